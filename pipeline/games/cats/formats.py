"""The formats of a cat board. cats/editor/reading.js has the same ones."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from math import isqrt
from urllib.parse import unquote

from pipeline.games.cats.addresses import is_address, read_address, refuse_other_stars
from pipeline.games.cats.board import MAX_SIZE, board_from_rows
from pipeline.games.cats.grids import broken_grid, grid, if_board, labels_of, sized_grid
from pipeline.reading.notation import DATE, Notation, cells_of, on_one_line
from pipeline.support.errors import InputError

LINKED_BOARD = re.compile(r"[?&](?:board|edit)=([^&#]*)")
COLOURS_IN_A_ROW = re.compile(r"#[0-9a-f]{6}[,;\s]+#", re.I)
SIZE_LINE = re.compile(r"(\d\d?)[ x]\1(?: (\d))? *\n")
STARS = re.compile(r"stars\W{0,3}[:=]\s*(\d+)|^\d\d?x(\d)\.|^(\w)\3(\d)[We]\S{8,}$", re.I)


def from_field(text: str) -> str:
    text = text.strip()
    if linked := LINKED_BOARD.search(text):
        text = unquote(linked[1])
    elif is_address(text):
        return read_address(text)
    elif (header := SIZE_LINE.match(text)) and text.count("\n") == int(header[1]):
        refuse_other_stars(header[2] or "")
        text = text[header.end() :]
    rows = [labels_of(row) for row in re.split(r"[/\n]", text) if row.strip()]
    if len(rows) != 1 or len(rows[0]) < 2:
        return board_from_rows(rows)
    if board := if_board(text.split("|")):
        return board
    if isqrt(len(rows[0])) ** 2 != len(rows[0]) or len(rows[0]) < 9:
        raise InputError(f"expected {CatsNotation.advice}")
    return board_from_rows(_in_rows(rows[0]))


def _in_rows(squares: Sequence[str]) -> list[Sequence[str]]:
    size = isqrt(len(squares))
    return [squares[at : at + size] for at in range(0, len(squares), size or 1)]


def stars(text: str) -> list[str]:
    """It takes nothing, but refuses a line that says that its puzzle has several."""
    if said := STARS.search(text):
        refuse_other_stars(said[1] or said[2] or said[4])
    return []


def links(text: str) -> list[str]:
    words = re.split(r"[\s,;\"'<>()]+", text)
    return [from_field(word) for word in words if is_address(word) or LINKED_BOARD.search(word)]


def slashed_rows(text: str) -> list[str]:
    """AB/AB, with or without spaces. Neither a date nor a web address is one."""
    boards = []
    for cell in cells_of(text):
        words = [word for word in cell.split() if "://" not in word and not DATE.fullmatch(word)]
        slashed = [one for one in words if re.search(r"/.*/|^[A-Z]{2}/[A-Z]{2}$", one)]
        is_spaced = sum(word.count("/") for word in words if word not in slashed) > 2
        boards += [from_field(board) for board in ([cell] if is_spaced else slashed)]
    return boards


def run_of_squares(text: str) -> list[str]:
    """A word, or all of a line's cells, with every square in order and at most bars between."""
    words = [word for word in re.split(r"[\s,;.:\"']+", text) if len(word) >= 16]
    runs: Sequence[Sequence[str]] = words or [labels_of(text)]
    grids = [
        run.split("|") if isinstance(run, str) and "|" in run else _in_rows(run) for run in runs
    ]
    return [board for rows in grids if len(rows) > 3 and (board := if_board(rows))]


def rows_as_words(text: str) -> list[str]:
    """n words of n squares. A row of one colour's name is not one."""
    runs = [list(words) for _, words in groupby(" ".join(cells_of(text)).split(), key=len)]
    squares = (rows for rows in runs if len(rows) == len(rows[0]) > 3 and len(set(rows)) > 1)
    return [
        board_from_rows(rows)
        for rows in squares
        if len(set("".join(rows).upper())) <= len(rows) + 1
    ]


def broken_run(text: str) -> list[str]:
    return [from_field(text)] if text.isalnum() and len(text) > MAX_SIZE else []


class CatsNotation(Notation):
    title = "Cat Sudoku"
    advice = "rows of letters, on lines or joined by '/', such as AABB/ACBB/CCDB/CDDD"
    setup_fields = ("stars", "colours")
    formats = (
        sized_grid,
        grid,
        *map(on_one_line, (stars, links, slashed_rows, run_of_squares, rows_as_words, broken_run)),
        broken_grid,
    )
    from_rows = staticmethod(board_from_rows)
    from_field = staticmethod(from_field)

    def read_setup(self, fields: Mapping[str, str]) -> dict[str, int]:
        refuse_other_stars(fields.get("stars", ""))
        return {}

    def is_comment(self, text: str) -> bool:
        return super().is_comment(text) and not COLOURS_IN_A_ROW.match(text)
