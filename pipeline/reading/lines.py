"""Reads a text file: boards on single lines, grids and tables, with titles in between."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from pipeline.reading.notation import (
    DELIMITERS,
    SHORTEST_BOARD,
    Found,
    Lines,
    Notation,
    cells_of,
    may_hold_board,
)
from pipeline.reading.places import LineError, at
from pipeline.reading.text import Line
from pipeline.support.errors import InputError

# What a table or a JSON object may call its boards, the likeliest first.
BOARD_NAMES = ("board", "puzzle", "quizzes", "quiz", "regions", "grid", "boards", "puzzles")
LONGEST_LINE = 100_000
# Such as "#12", which numbers a board and starts no comment.
NUMBERED = re.compile(r"\s*#\d")
BOARD_LIKE = re.compile(rf"[^\s,;]{{{SHORTEST_BOARD}}}|/.*/|(^|[,;\t])\s*\"")

# Where a board is, the board, and its table's other fields.
Entry = tuple[str, str, Mapping[str, str]]


def read_text_boards(
    notation: Notation, every_line: Iterator[Line], on_title: Callable[[Line], None]
) -> Iterator[Entry]:
    lines, before = Lines(_with_content(notation, every_line)), ""
    while ahead := lines.peek(2):
        line = ahead[0]
        if _is_comment(notation, ahead):
            lines.take()
            if may_hold_board(line.text):
                on_title(line)
        elif _is_lone_header(line):
            lines.take()
        elif _is_header(ahead):
            yield from _read_table(notation, lines)
        else:
            found = _take_boards(notation, lines, line)
            if lines.peek() == [line]:
                on_title(lines.take()[0])
            for number, board in found:
                if not notation.is_answer(board, before):
                    yield f"line {number}", board, {}
                before = board


def _with_content(notation: Notation, lines: Iterator[Line]) -> Iterator[Line]:
    for line in lines:
        if len(line.text) > LONGEST_LINE:
            raise LineError(line.number, f"the line is over {LONGEST_LINE:,} characters long")
        cells = cells_of(line.text)
        if any(cells) or (notation.has_empty_rows and len(cells) > 2):
            yield line._replace(text=line.text.replace("\u200b", "").replace("\xa0", " "))


def _take_boards(notation: Notation, lines: Lines, line: Line) -> list[Found]:
    with at(f"line {line.number}"):
        boards = notation.in_line(line.text)
        if not boards:
            return notation.take_grids(lines)
    lines.take()
    return [Found(line.number, board) for board in boards]


def _is_comment(notation: Notation, ahead: list[Line]) -> bool:
    text = ahead[0].text.strip()
    if NUMBERED.match(text) and may_hold_board(text):
        return False
    return notation.is_comment(text) and not _is_header(ahead, commented=True)


def _is_lone_header(line: Line) -> bool:
    """A table of one column reads as plain lines do."""
    first, *rest = _names(cells_of(line.text))
    return first in BOARD_NAMES and not any(rest)


def _is_header(ahead: list[Line], commented: bool = False) -> bool:
    """A title such as "Puzzle, 12 March" is not one, because no board on a line follows it."""
    names = _names(cells_of(ahead[0].text))
    if commented and names[0] != "#":
        return False
    is_named = any(name in BOARD_NAMES for name in names) and any(names[1:])
    return is_named and all(
        BOARD_LIKE.search(line.text) or not any(cells_of(line.text)) for line in ahead[1:]
    )


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]


def _read_table(notation: Notation, lines: Lines) -> Iterator[Entry]:
    (header,) = lines.take()
    delimiter = max(DELIMITERS, key=header.text.count)
    names = _names(next(csv.reader([header.text], delimiter=delimiter, skipinitialspace=True)))
    columns = [name for name in BOARD_NAMES if name in names]
    if not columns or any(names.count(name) > 1 for name in columns):
        raise LineError(header.number, "the table needs exactly one column named board")
    column = ""
    for line in lines:
        # A quoted cell may run on over the following lines.
        texts = (re.sub(r'" +(?=[,;\t]|$)', '"', more.text) + "\n" for more in chain([line], lines))
        try:
            cells = next(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            raise LineError(line.number, "a quotation mark is out of place") from None
        is_note = notation.is_comment(cells[0].strip()) and not any(cells[1:])
        if is_note or _names(cells) == names or not "".join(cells).strip():
            continue
        fields = dict(zip(names, cells, strict=False))
        # A column named Puzzle may hold only a number, beside the boards' own.
        held = (name for name in columns if _holds_board(notation, fields.get(name)))
        column = column or next(held, columns[0])
        with at(f"line {line.number}"):
            if not fields.get(column, "").strip():
                raise InputError(f"the {column} column is empty")
            if any(BOARD_LIKE.search(cell) for cell in cells[len(names) :]):
                raise InputError(f"the row has {len(cells)} cells, and the header {len(names)}")
            board = notation.from_field(fields[column].strip().removeprefix("'"))
        yield f"line {line.number}", board, fields


def _holds_board(notation: Notation, field: str | None) -> bool:
    try:
        return bool(notation.from_field(field or ""))
    except InputError:
        return False
