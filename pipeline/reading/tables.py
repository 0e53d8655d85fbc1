"""Reads a table that has a header, with a board and its other fields in each row."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from pipeline.reading.notation import Lines, Notation, cells_of, delimiter_of
from pipeline.reading.places import LineError, at
from pipeline.reading.text import Line, as_typed
from pipeline.support.errors import InputError

# What a table or a JSON object may call its boards, the likeliest first.
BOARD_NAMES = ("board", "puzzle", "quizzes", "quiz", "regions", "grid", "boards", "puzzles")
# The squares of a 4×4 board.
SHORTEST_BOARD = 16
BOARD_LIKE = re.compile(rf"[^\s,;]{{{SHORTEST_BOARD}}}|/.*/|\dE\+\d|(^|[,;\t])\s*\"")

# Where a board is, the board, and its table's other fields.
Entry = tuple[str, str, Mapping[str, str]]


def as_field(value: object) -> str:
    """A value of JSON or Parquet as a table's cell. Names, in a list or by key, take commas."""
    if isinstance(value, dict | list):
        names = value.values() if isinstance(value, dict) else value
        if not all(isinstance(name, str) for name in names):
            return ""
        return ",".join(map("=".join, value.items()) if isinstance(value, dict) else value)
    return "" if value is None else str(value)


def is_lone_header(text: str) -> bool:
    """A table of one column reads as plain lines do."""
    first, *rest = _names(cells_of(text))
    return first in BOARD_NAMES and not any(rest)


def is_header(lines: Lines) -> bool:
    """A title such as "Puzzle, 12 March" is not one, because no board on a line follows it."""
    header, *row = lines.texts(2)
    names = _names(cells_of(header))
    is_named = any(name in BOARD_NAMES for name in names) and any(names[1:])
    return is_named and not re.match("#.|//", names[0]) and all(map(BOARD_LIKE.search, row))


def read_table(
    notation: Notation, lines: Lines, on_skip: Callable[[Line, bool], None]
) -> Iterator[Entry]:
    (header,) = lines.take()
    delimiter, names = delimiter_of(header.text), _names(cells_of(header.text))
    columns = [name for name in BOARD_NAMES if name in names]
    if any(names.count(name) > 1 for name in columns):
        raise LineError(header.number, "the table needs exactly one column named board")
    column = ""
    rest = lines.as_written()
    for line in rest:
        # A quoted cell may run on over the following lines.
        texts = (re.sub(r'" +(?=[,;\t]|$)', '"', more.text) + "\n" for more in chain([line], rest))
        try:
            cells = next(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            raise LineError(line.number, "a quotation mark is out of place") from None
        is_alone = not any(cells[1:])
        if _names(cells) == names or (is_alone and notation.is_comment(cells[0].strip())):
            continue
        # A sentence under the table, such as "5 puzzles generated in 2 seconds."
        if is_alone and re.search(r"[a-z]{3} .*[a-z]{3}", cells[0]) and "/" not in cells[0]:
            on_skip(line, False)
            continue
        fields = dict(zip(names, cells, strict=False))
        # A column named Puzzle may hold only a number, beside the boards' own.
        column = column or max(
            columns, key=lambda name: len(fields.get(name, "")) >= SHORTEST_BOARD
        )
        with at(f"line {line.number}"):
            if column not in fields:
                raise InputError(f"the row stops before the {column} column")
            if not fields[column].strip():
                raise InputError(f"the {column} column is empty")
            if any(BOARD_LIKE.search(cell) for cell in cells[len(names) :]):
                raise InputError(f"the row has {len(cells)} cells, and the header {len(names)}")
            board = notation.from_field(as_typed(fields[column]).strip().removeprefix("'"))
        yield f"line {line.number}", board, fields


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
