"""The `[trap]` table of the config, and the two banks that it describes."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Literal, get_args

from pipeline.games.plans import BankPlan, Want, daily_plan, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection, Section, Week
from pipeline.games.trap.rules import SIZE

TrapLevel = Literal["easy", "normal", "hard"]
# A cat that starts all but walled in is no game.
LEAST_GUARANTEE = 6


@dataclass(frozen=True)
class TrapWant(Want):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and row.get("guarantee", LEAST_GUARANTEE) >= LEAST_GUARANTEE


@dataclass(frozen=True)
class DailyTrapWant(TrapWant):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and ("par" not in row or row["par"] is not None)


class Daily(Section):
    weekdays: Week[TrapLevel]


class TrapSection(GameSection):
    daily: Daily
    free: Free

    def banks(self, until: date) -> list[BankPlan]:
        free = [(TrapWant(SIZE, level), self.free.count) for level in get_args(TrapLevel)]
        return [
            free_plan("trap", free),
            daily_plan("trap", partial(DailyTrapWant, SIZE), self.daily.weekdays, until),
        ]
