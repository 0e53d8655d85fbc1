"""The formats of a cat board. cats/editor/reading.js has the same ones."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt
from urllib.parse import unquote

from pipeline.games.cats import grids
from pipeline.games.cats.addresses import CODE, is_address, read_address, read_code
from pipeline.games.cats.board import MAX_SIZE, board_from_rows, need_of
from pipeline.games.cats.grids import if_board, labels_of
from pipeline.games.cats.star_counts import STAR_FIELDS, counted_as, prefixed_as, with_star_counts
from pipeline.reading.notation import DATE, Notation, cells_of, on_one_line
from pipeline.support.errors import InputError

LINKED_BOARD = re.compile(r"[?&](?:board|edit)=([^&#]*)")
COLOURS_IN_A_ROW = re.compile(r"#[0-9a-f]{6}[,;\s]+#", re.I)
SIZE_LINE = re.compile(r"(\d\d?)[ x]\1(?: (\d))? *\n")
# "2:" or "10x2."
PREFIX = re.compile(r"(?:(\d\d?):|\d\d?x(\d)\.)?")
RUN = re.compile(rf"""(?<![^\s,;.:"']){PREFIX.pattern}([^\s,;.:"']{{16,}})""")


def from_field(text: str) -> str:
    text = text.strip()
    if linked := LINKED_BOARD.search(text):
        text = unquote(linked[1])
    elif (code := CODE.fullmatch(text)) or is_address(text):
        board = read_code(code) if code else read_address(text)
        return counted_as(board, str(need_of(board)))
    elif (header := SIZE_LINE.match(text)) and text.count("\n") == int(header[1]):
        return counted_as(_from_squares(text[header.end() :]), header[2])
    _, number, stars, squares = PREFIX.split(text, maxsplit=1)
    return counted_as(prefixed_as(_from_squares(squares), number), stars)


def _from_squares(text: str) -> str:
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


def codes(text: str) -> list[str]:
    return [from_field(word) for word in re.split(r"[\s,;\"']+", text) if CODE.fullmatch(word)]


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
    runs = RUN.findall(text) or [("", "", labels_of(text))]
    boards = []
    for number, stars, run in runs:
        rows = run.split("|") if isinstance(run, str) and "|" in run else _in_rows(run)
        if len(rows) > 3 and (board := if_board(rows)):
            boards.append(counted_as(prefixed_as(board, number), stars))
    return boards


def rows_as_words(text: str) -> list[str]:
    """n words of n squares. A row of one colour's name is not one."""
    _, number, stars, rest = PREFIX.split(re.sub(r"^\d+:\s", "", text), maxsplit=1)
    runs = [list(words) for _, words in groupby(" ".join(cells_of(rest)).split(), key=len)]
    squares = (rows for rows in runs if len(rows) == len(rows[0]) > 3 and len(set(rows)) > 1)
    return [
        counted_as(prefixed_as(board_from_rows(rows), number), stars)
        for rows in squares
        if len(set("".join(rows).upper())) <= len(rows) + 1
    ]


def broken_run(text: str) -> list[str]:
    run = PREFIX.sub("", text, count=1)
    return [from_field(text)] if run.isalnum() and len(run) > MAX_SIZE else []


class CatsNotation(Notation):
    title = "Cat Sudoku"
    advice = "rows of letters, on lines or joined by '/', such as AABB/ACBB/CCDB/CDDD"
    setup_fields = (*STAR_FIELDS, "colours")
    formats = (
        grids.pzpr_file,
        grids.size_line,
        grids.prefixed_grid,
        grids.grid,
        *map(on_one_line, (links, slashed_rows, run_of_squares, codes, rows_as_words, broken_run)),
        grids.broken_grid,
    )
    from_rows = staticmethod(board_from_rows)
    from_field = staticmethod(from_field)
    with_remarks = staticmethod(with_star_counts)

    def is_comment(self, text: str) -> bool:
        return super().is_comment(text) and not COLOURS_IN_A_ROW.match(text)
