"""Reads lines of text: a table under its header, or else by one format after another."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import chain, takewhile
from string import ascii_lowercase

from pipeline.reading.notation import Entry, Lines, Notation, cells_of, delimiter_of
from pipeline.reading.text import Line, LineError, as_typed, at
from pipeline.support.errors import InputError

LONGEST_LINE = 100_000
COUNTING = [list(ascii_lowercase), *([str(first + step) for step in range(26)] for first in (0, 1))]
# What a table or a JSON object may call its boards, the likeliest first.
BOARD_NAMES = (
    "board",
    "puzzle",
    "quizzes",
    "quiz",
    "regions",
    "grid",
    "boards",
    "puzzles",
    "problem",
)
# The squares of a 4×4 board.
SHORTEST_BOARD = 16
BOARD_LIKE = re.compile(rf"[^\s,;]{{{SHORTEST_BOARD}}}|/.*/|\dE\+\d|(^|[,;\t])\s*\"")


class Skip(Enum):
    """What may be passed over, and why a user would want to know."""

    TITLE = "title", ""
    DOUBTFUL = "line", " that may hold a board"
    PLAYED_ON = "board", " as a game in progress, for only adding to the puzzle before it"
    HIDDEN = "hidden sheet", ""
    ERROR = "cell", " with an error in place of a value"
    KEY = "JSON key", ' with no "board" inside'
    GUESS = "guess", ""


# Told of each thing that is passed over, and where it is.
OnSkip = Callable[[Skip, str], None]


def as_field(value: object) -> str:
    """A value of JSON or Parquet as a table's cell. Names, in a list or by key, take commas."""
    if isinstance(value, dict | list):
        names = value.values() if isinstance(value, dict) else value
        if not all(isinstance(name, str) for name in names):
            return ""
        return ",".join(map("=".join, value.items()) if isinstance(value, dict) else value)
    return "" if value is None else str(value)


def read_text_boards(
    notation: Notation, source: Iterator[Line], on_skip: OnSkip, before: str = ""
) -> Iterator[Entry]:
    lines = Lines(_tidied(source), notation.is_filler)
    while lines.peek(1):
        (line,) = lines.peek(1)
        if _is_header(lines):
            yield from _read_table(notation, lines, on_skip)
        elif notation.is_comment(lines.first) or _is_lone_header(lines.first):
            if _hides_board(notation, *lines.take()):
                on_skip(Skip.DOUBTFUL, _quoted(line))
            yield f"line {line.number}", "", {"line": line.text}
        else:
            with at(f"line {line.number}"):
                boards = _take_boards(notation, lines)
            if lines.peek(1) == [line]:
                yield (
                    f"line {line.number}",
                    "",
                    {"line": line.text, "title": _quoted(*lines.take())},
                )
            elif not boards:
                yield f"line {line.number}", "", {"line": line.text}
            for board in boards:
                if not notation.is_played_on(board, before):
                    yield f"line {line.number}", board, {"line": line.text}
                    before = board
                elif not notation.is_solved(board):
                    on_skip(Skip.PLAYED_ON, _quoted(line))


def _quoted(line: Line) -> str:
    return f"line {line.number} ({line.text.strip()[:30]!r})"


def _tidied(lines: Iterator[Line]) -> Iterator[Line]:
    for number, text in lines:
        if len(text) > LONGEST_LINE:
            raise LineError(number, f"the line is over {LONGEST_LINE:,} characters long")
        yield Line(number, re.sub("[\u200b\ufe0f]", "", text).replace("\xa0", " "))


def _take_boards(notation: Notation, lines: Lines) -> Sequence[str]:
    """By the first format that takes anything."""
    start = lines.peek(1)
    if rows := _take_labelled(lines):
        return [notation.from_rows(rows)]
    for take in notation.formats:
        if (boards := take(lines)) or lines.peek(1) != start:
            return boards
    return []


def _take_labelled(lines: Lines) -> list[list[str]]:
    """A grid whose columns and rows are headed 1, 2, 3… or a, b, c…, without those headings."""
    empty = len(list(takewhile(lambda text: not any(cells_of(text)), lines.texts(4))))
    columns = list(takewhile(bool, cells_of(lines.texts(empty + 1)[-1])[1:]))
    if len(columns) < 4 or not _counts(columns):
        return []
    rows = [cells_of(text) for text in lines.texts(empty + len(columns) + 1)[empty + 1 :]]
    if len(rows) < len(columns) or not _counts([row[0] for row in rows]):
        return []
    lines.take(empty + len(rows) + 1)
    end = len(columns) + 1
    return [[*row[1:end], *filter(None, row[end:])] for row in rows]


def _counts(cells: list[str]) -> bool:
    return any([cell.lower() for cell in cells] == run[: len(cells)] for run in COUNTING)


def _hides_board(notation: Notation, comment: Line) -> bool:
    with suppress(InputError):
        return bool(_take_boards(notation, Lines([Line(0, comment.text.strip().lstrip("#/ "))])))
    return False


def _is_lone_header(text: str) -> bool:
    """A table of one column reads as plain lines do."""
    first, *rest = _names(cells_of(text))
    return first in BOARD_NAMES and not any(rest)


def _is_header(lines: Lines) -> bool:
    """A title such as "Puzzle, 12 March" is not one, because no board on a line follows it."""
    header, *row = lines.texts(2)
    names = _names(cells_of(header))
    is_named = any(name in BOARD_NAMES for name in names) and any(names[1:])
    return is_named and not re.match("#.|//", names[0]) and all(map(BOARD_LIKE.search, row))


def _read_table(notation: Notation, lines: Lines, on_skip: OnSkip) -> Iterator[Entry]:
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
            on_skip(Skip.TITLE, _quoted(line))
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
            text = as_typed(fields[column]).strip().removeprefix("'")
            is_record = notation.is_record(fields)
            board = notation.from_record(fields) if is_record else notation.from_field(text)
        yield f"line {line.number}", board, fields


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
