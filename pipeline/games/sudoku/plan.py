"""The `[sudoku]` table of the config, and the two banks that it describes."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from pipeline.games.plans import BankPlan, Want, daily_plan, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection, Section, Week
from pipeline.games.sudoku.board import count_clues
from pipeline.logic.levels import LEVELS, Level

# With fewer, an Easy takes people nearly as long as a Normal.
FEWEST_EASY_CLUES = 36


@dataclass(frozen=True)
class SudokuWant(Want):
    def matches(self, row: Row) -> bool:
        is_too_bare = self.level == "easy" and count_clues(row["board"]) < FEWEST_EASY_CLUES
        return super().matches(row) and not is_too_bare


class Daily(Section):
    weekdays: Week[Level]


class SudokuSection(GameSection):
    daily: Daily
    free: Free

    def banks(self, until: date) -> list[BankPlan]:
        want = partial(SudokuWant, 9)
        return [
            free_plan("sudoku", [(want(level), self.free.count) for level in LEVELS]),
            daily_plan("sudoku", want, self.daily.weekdays, until),
        ]
