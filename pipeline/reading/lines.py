"""Reads a text file, by offering its lines to one format after another."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from string import ascii_lowercase

from pipeline.reading.notation import Lines, Notation, cells_of
from pipeline.reading.places import LineError, at
from pipeline.reading.tables import Entry, is_header, is_lone_header, read_table
from pipeline.reading.text import Line, as_typed
from pipeline.support.errors import InputError

LONGEST_LINE = 100_000
COUNTING = [list(ascii_lowercase), *([str(first + step) for step in range(26)] for first in (0, 1))]
# Told of each line that is passed over, and whether it has a board in it.
OnSkip = Callable[[Line, bool], None]


def read_text_boards(
    notation: Notation, source: Iterator[Line], on_skip: OnSkip
) -> Iterator[Entry]:
    lines, before = Lines(_with_content(notation, source)), ""
    while lines.peek(1):
        (line,) = lines.peek(1)
        if is_header(lines):
            yield from read_table(notation, lines, on_skip)
        elif notation.is_comment(lines.first) or is_lone_header(lines.first):
            if _hides_board(notation, *lines.take()):
                on_skip(line, True)
        else:
            with at(f"line {line.number}"):
                boards = _take_boards(notation, lines)
            if lines.peek(1) == [line]:
                on_skip(lines.take()[0], False)
            for board in boards:
                if not notation.is_answer(board, before):
                    yield f"line {line.number}", board, {"line": line.text}
                before = board


def _with_content(notation: Notation, lines: Iterator[Line]) -> Iterator[Line]:
    for number, text in lines:
        if len(text) > LONGEST_LINE:
            raise LineError(number, f"the line is over {LONGEST_LINE:,} characters long")
        text = re.sub("[\u200b\ufe0f]", "", text).replace("\xa0", " ")
        if not notation.is_filler(as_typed(text)):
            yield Line(number, text)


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
