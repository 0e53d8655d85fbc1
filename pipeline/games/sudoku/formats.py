"""The ways in which people write a Sudoku: in one line, or as a grid with or without ruling."""

import re
from collections.abc import Sequence

from pipeline.games.sudoku.board import parse_board
from pipeline.games.sudoku.grids import (
    MARKS,
    RULING,
    SPACING,
    board_from_rows,
    is_grid_line,
    row_of,
    take_grids,
)
from pipeline.reading.notation import Found, Lines, Notation, without_comment
from pipeline.support.errors import InputError

# Sections of a saved game that follow its puzzle.
PROGRESS = re.compile(r"\[(state|pencilmarks|colou?rs|solution)\]", re.I)
# So many marks in a run can only have been meant as a whole board.
SHORTEST_ATTEMPT = 28


class SudokuNotation(Notation):
    title = "Sudoku"
    has_empty_rows = True

    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        return board_from_rows(rows)

    def from_field(self, text: str) -> str:
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.I):
            raise InputError(
                f"a spreadsheet has rounded the board to {text}; keep that column as text"
            )
        return parse_board(SPACING.sub("", text.rpartition("board=")[2]))

    def in_line(self, text: str) -> list[str]:
        text = without_comment(text).rpartition("board=")[2]
        if RULING.fullmatch(text):
            return []
        words = [word for word in re.split(r"[\s,;|\"']+", text) if _is_attempt(word)]
        if (
            not words
            and len(cells := row_of(text)) >= SHORTEST_ATTEMPT
            and _is_attempt("".join(cells))
        ):
            words = ["".join(cell or "." for cell in cells)]
        boards = [self.from_field(word) for word in words]
        return [one for one in boards if not any(self.is_answer(one, other) for other in boards)]

    def is_answer(self, board: str, before: str) -> bool:
        fits = all(clue in (".", digit) for clue, digit in zip(before, board, strict=False))
        return "." not in board and "." in before and fits

    def take_grids(self, lines: Lines) -> list[Found]:
        if PROGRESS.fullmatch(lines.peek()[0].text.strip()):
            lines.take()
            while (ahead := lines.peek()) and is_grid_line(ahead[0].text):
                lines.take()
            return []
        return take_grids(lines, is_whole_board=self.in_line)


def _is_attempt(word: str) -> bool:
    is_rounded = bool(re.fullmatch(r"\d[.,]\d+E\+\d\d", word, re.I))
    is_mostly_marks = sum(mark in MARKS for mark in word) > 0.8 * len(word)
    has_unknown_blank = abs(len(word) - 81) < 3 and len(set(word) - MARKS) == 1
    return is_rounded or has_unknown_blank or (len(word) >= SHORTEST_ATTEMPT and is_mostly_marks)
