"""The `[trap]` table of the config, and the two banks that it describes."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Literal, get_args

from pipeline.games.plans import BankPlan, Free, Row, Section, Want, Week, daily_plan, free_plan
from pipeline.games.trap.rules import SIZE

TrapLevel = Literal["easy", "normal", "hard"]
# A cat that starts all but walled in is no game.
LEAST_GUARANTEE = 6


@dataclass(frozen=True)
class TrapWant(Want):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and row["guarantee"] >= LEAST_GUARANTEE


class Daily(Section):
    weekdays: Week[TrapLevel]


class TrapPlan(Section):
    daily: Daily
    free: Free

    def banks(self, until: date) -> list[BankPlan]:
        want = partial(TrapWant, SIZE)
        return [
            free_plan("trap", [(want(level), self.free.count) for level in get_args(TrapLevel)]),
            daily_plan("trap", want, self.daily.weekdays, until),
        ]
