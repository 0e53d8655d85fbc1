"""The `[sudoku]` table of the config, and the banks that it describes."""

from dataclasses import dataclass

from pipeline.games.plans import BankPlan, Kind, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Free, GameSection, Weekday
from pipeline.games.sudoku.board import count_clues
from pipeline.logic.grader import LEVELS

# With fewer, an Easy takes people nearly as long as a Normal.
FEWEST_EASY_CLUES = 36


@dataclass(frozen=True)
class SudokuWant(Want):
    def matches(self, row: Row) -> bool:
        is_too_bare = self.kind.level == "easy" and count_clues(row["board"]) < FEWEST_EASY_CLUES
        return super().matches(row) and not is_too_bare


class SudokuSection(GameSection[Weekday]):
    free: Free

    def undated_banks(self) -> list[BankPlan]:
        free = [(self.want(Kind(9, level)), self.free.count) for level in LEVELS]
        return [free_plan("sudoku", free)]

    def daily_size(self) -> int:
        return 9

    def want(self, kind: Kind) -> Want:
        return SudokuWant(kind)
