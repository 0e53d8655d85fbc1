"""The `[sudoku]` table of the config, and the two banks that it describes."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field

from pipeline.games.sudoku.board import count_clues
from pipeline.levels import LEVELS, Level
from pipeline.plans import BankPlan, Free, Row, Section, Want, daily_levels

# With fewer, an Easy takes people nearly as long as a Normal.
FEWEST_EASY_CLUES = 36


@dataclass(frozen=True)
class SudokuWant(Want):
    def matches(self, row: Row) -> bool:
        is_too_bare = self.level == "easy" and count_clues(row["board"]) < FEWEST_EASY_CLUES
        return super().matches(row) and not is_too_bare


class Daily(Section):
    weekdays: Annotated[list[Level], Field(min_length=7, max_length=7)]


class SudokuPlan(Section):
    daily: Daily
    free: Free

    def banks(self, until: date) -> list[BankPlan]:
        free = [SudokuWant(9, level) for level in LEVELS for _ in range(self.free.count)]
        dailies = [SudokuWant(9, level) for level in daily_levels(self.daily.weekdays, until)]
        return [BankPlan("sudoku-free", free, ordered=False), BankPlan("sudoku-daily", dailies)]
