"""The `[sudoku]` table of the config, and the banks that it describes."""

from dataclasses import dataclass

from pipeline.games.plans import BankPlan, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection
from pipeline.games.sudoku.board import count_clues
from pipeline.logic.levels import LEVELS, Level

# With fewer, an Easy takes people nearly as long as a Normal.
FEWEST_EASY_CLUES = 36


@dataclass(frozen=True)
class SudokuWant(Want):
    def matches(self, row: Row) -> bool:
        is_too_bare = self.level == "easy" and count_clues(row["board"]) < FEWEST_EASY_CLUES
        return super().matches(row) and not is_too_bare


class SudokuSection(GameSection[Level]):
    free: Free

    def undated_banks(self) -> list[BankPlan]:
        return [free_plan("sudoku", [(self.want(level), self.free.count) for level in LEVELS])]

    def want(self, day: Level) -> Want:
        return SudokuWant(9, day)
