"""The `[trap]` table of the config, and the banks that it describes."""

from dataclasses import dataclass
from typing import Literal, get_args

from pipeline.games.plans import BankPlan, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection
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


class TrapSection(GameSection[TrapLevel]):
    free: Free

    def undated_banks(self) -> list[BankPlan]:
        free = [(TrapWant(SIZE, level), self.free.count) for level in get_args(TrapLevel)]
        return [free_plan("trap", free)]

    def want(self, day: TrapLevel) -> Want:
        return DailyTrapWant(SIZE, day)
