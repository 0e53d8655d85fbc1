"""The ways in which people write a cat board: letters, digits, coloured squares or an address."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from math import isqrt
from urllib.parse import unquote

from pipeline.games.cats.addresses import is_address, read_address, refuse_other_stars
from pipeline.games.cats.board import MAX_SIZE, board_from_rows
from pipeline.games.cats.grids import board_from_run, labels_of, take_grid
from pipeline.reading.notation import (
    DATE,
    Found,
    Lines,
    Notation,
    cells_of,
    without_comment,
)

DIVIDER = re.compile(r"([-=*~])\1{2,}[,;]*")
LINKED_BOARD = re.compile(r"[?&]board=([^&#]*)")


class CatsNotation(Notation):
    title = "Cat Sudoku"
    setup_fields = ("stars",)

    def read_setup(self, fields: Mapping[str, str]) -> dict[str, int]:
        refuse_other_stars(fields.get("stars", ""))
        return {}

    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        return board_from_rows(rows)

    def from_field(self, text: str) -> str:
        text = text.strip()
        if linked := LINKED_BOARD.search(text):
            text = unquote(linked[1])
        elif is_address(text):
            return read_address(text)
        rows = [labels_of(row) for row in re.split(r"[/\n]", text) if row.strip()]
        if len(rows) == 1 and len(rows[0]) > 1:
            return board_from_run(rows[0])
        return board_from_rows(rows)

    def in_line(self, text: str) -> list[str]:
        cells = cells_of(without_comment(text))
        boards = [board for cell in cells for board in _boards_in(cell)]
        return [self.from_field(board) for board in boards or _rows_in(" ".join(cells))]

    def is_comment(self, text: str) -> bool:
        return super().is_comment(text) or bool(DIVIDER.fullmatch(text))

    def take_grids(self, lines: Lines) -> list[Found]:
        return take_grid(lines)


def _boards_in(field: str) -> list[str]:
    """The words that are boards, or the whole field if it is one board with spaces in it."""
    words = [word for word in field.split() if _is_whole_board(word)]
    slashes = field.count("/")
    # Up to two slashes outside the boards may be a date.
    has_loose_slashes = words and slashes > sum(word.count("/") for word in words) + 2
    is_spaced = " /" in field or "/ " in field or has_loose_slashes
    return [field] if is_spaced and slashes > 2 and not is_address(field) else words


def _rows_in(text: str) -> list[str]:
    """Boards written as n words of n squares. Prose has many more letters than regions."""
    runs = [(size, list(words)) for size, words in groupby(text.split(), key=len)]
    return [
        "/".join(rows)
        for size, rows in runs
        if size == len(rows) > 3 and len(set("".join(rows).upper())) <= size + 2
    ]


def _is_whole_board(word: str) -> bool:
    if "://" in word or is_address(word):
        return is_address(word) or bool(LINKED_BOARD.search(word))
    is_slashed = word.count("/") > 1 or (
        word.count("/") == 1 and re.fullmatch(r"[A-Z]{2}/[A-Z]{2}", word)
    )
    is_run = word.isalnum() and len(word) > MAX_SIZE and isqrt(len(word)) ** 2 == len(word)
    return bool(is_slashed and not DATE.fullmatch(word)) or is_run
