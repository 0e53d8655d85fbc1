"""The `[trap]` table of the config, and the two banks that it describes."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, get_args

from pydantic import Field

from pipeline.games.trap.rules import SIZE
from pipeline.plans import BankPlan, Free, Row, Section, Want, daily_levels

TrapLevel = Literal["easy", "normal", "hard"]
# A cat that starts all but walled in is no game.
LEAST_GUARANTEE = 6


@dataclass(frozen=True)
class TrapWant(Want):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and row["guarantee"] >= LEAST_GUARANTEE


class Daily(Section):
    weekdays: Annotated[list[TrapLevel], Field(min_length=7, max_length=7)]


class TrapPlan(Section):
    daily: Daily
    free: Free

    def banks(self, until: date) -> list[BankPlan]:
        free = [
            TrapWant(SIZE, level) for level in get_args(TrapLevel) for _ in range(self.free.count)
        ]
        dailies = [TrapWant(SIZE, level) for level in daily_levels(self.daily.weekdays, until)]
        return [BankPlan("trap-free", free, ordered=False), BankPlan("trap-daily", dailies)]
