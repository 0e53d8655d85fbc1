"""The `[trap]` table of the config, and the banks that it describes."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from pipeline.games.plans import BankPlan, Kind, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection, Section, Weekday
from pipeline.games.trap.rules import SIZE

TrapLevel = Literal["easy", "normal", "hard"]
# A cat that starts all but walled in is no game.
LEAST_GUARANTEE = 6
MOST_STARTER_WALLS = 20
BOARDS_PER_STEP, LAST_STEP, SCORE_PER_STEP = 10, 5, 1


@dataclass(frozen=True)
class TrapWant(Want):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and row.get("guarantee", LEAST_GUARANTEE) >= LEAST_GUARANTEE


@dataclass(frozen=True)
class DailyTrapWant(TrapWant):
    def matches(self, row: Row) -> bool:
        return super().matches(row) and ("par" not in row or row["par"] is not None)


@dataclass(frozen=True)
class StarterWant(TrapWant):
    """With each step, a board has fewer walls to begin with, and the grader loses more often."""

    step: int

    @property
    def walls(self) -> int:
        return MOST_STARTER_WALLS - self.step

    def matches(self, row: Row) -> bool:
        least = SCORE_PER_STEP * self.step
        return super().matches(row) and least <= row["score"] <= 2 * least + SCORE_PER_STEP


class Starter(Section):
    count: Annotated[int, Field(ge=0, le=1000)]


class TrapDay(Weekday):
    level: TrapLevel


class TrapSection(GameSection[TrapDay]):
    free: Free
    starter: Starter

    def undated_banks(self) -> list[BankPlan]:
        free = [(TrapWant(Kind(SIZE, level)), self.free.count) for level in get_args(TrapLevel)]
        steps = (min(slot // BOARDS_PER_STEP, LAST_STEP) for slot in range(self.starter.count))
        starter = [StarterWant(Kind(SIZE, "easy"), step) for step in steps]
        return [free_plan("trap", free), *([BankPlan("trap-starter", starter)] if starter else [])]

    def daily_size(self) -> int:
        return SIZE

    def want(self, kind: Kind) -> Want:
        return DailyTrapWant(kind)
