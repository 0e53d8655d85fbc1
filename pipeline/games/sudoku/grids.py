"""A Sudoku written a row to a line, where dashes and empty rows may be blanks or only ruling."""

import re
from collections.abc import Callable, Sequence

from pipeline.games.sudoku.board import BLANKS, DIGITS, parse_board
from pipeline.reading.notation import DATE, Found, Lines, cells_of, is_spreadsheet_row
from pipeline.reading.places import LineError, at
from pipeline.reading.text import Line
from pipeline.support.errors import InputError

MARKS = frozenset(DIGITS + BLANKS)
RULING = re.compile(r"[-=+*|:!\s\u2500-\u257f]+|\s*[.']-[-.'+]*\s*")
SPACING = re.compile(r"[\s|:!\"'\[\]/\u2500-\u257f]")


def take_grids(lines: Lines, is_whole_board: Callable[[str], object]) -> list[Found]:
    block: list[Line] = []
    while (ahead := lines.peek()) and is_grid_line(ahead[0].text):
        if is_whole_board(ahead[0].text):
            break
        (line,) = lines.take()
        if not _is_ruling(line.text):
            block.append(line)
        # With no empty row in doubt, nine rows are a board whatever follows.
        rows = _certain_rows(block)
        if len(rows) == 9 and (len(block) == 9 or not _may_be_rows(block)):
            return [_read_grid(rows)]
    return [_read_grid(rows) for rows in _boards_in(block)]


def board_from_rows(rows: Sequence[Sequence[str]]) -> str:
    for number, row in enumerate(rows, start=1):
        _check_row(number, row)
    if len(rows) != 9:
        raise InputError(f"the grid has {len(rows)} rows, expected 9")
    return parse_board("".join(cell or "." for row in rows for cell in row))


def _check_row(number: int, row: Sequence[str]) -> None:
    if len(row) != 9:
        raise InputError(f"row {number} has {len(row)} cells, expected 9")
    if stray := next((cell for cell in row if cell and cell not in MARKS), None):
        raise InputError(f"row {number} holds {stray!r}, which is neither a digit nor a blank")


def _read_grid(lines: list[Line]) -> Found:
    rows = [row_of(line.text) for line in lines]
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), start=1):
        with at(f"line {line.number}"):
            _check_row(number, row)
    with at(f"line {lines[0].number}"):
        return Found(lines[0].number, board_from_rows(rows))


def row_of(text: str) -> list[str]:
    """A spreadsheet's cells, where an empty one is a blank, or else the line's marks."""
    cells = cells_of(text.partition(" #")[0])
    if len(cells) < 9 or not is_spreadsheet_row(cells):
        return list(SPACING.sub("", "".join(cells)))
    while len(cells) not in (9, 81) and len(cells) > 9 and not cells[-1]:
        cells.pop()
    return cells


def is_grid_line(text: str) -> bool:
    marks = "".join(row_of(text))
    if not marks or RULING.fullmatch(text):
        return not text.lstrip().startswith("#")
    if len(cells := cells_of(text)) >= 9 and is_spreadsheet_row(cells):
        return 2 * sum(cell in MARKS for cell in cells) > sum(map(bool, cells))
    is_mostly_marks = sum(mark in MARKS for mark in marks) >= 0.75 * len(marks)
    # A row such as 12.3.1978 only looks like a date.
    is_date = len(marks) != 9 and DATE.fullmatch(marks)
    return is_mostly_marks and len(marks) > 5 and not is_date


def _is_ruling(text: str) -> bool:
    return bool(RULING.fullmatch(text)) and not (len(row_of(text)) == 9 and _is_in_doubt(text))


def _is_in_doubt(text: str) -> bool:
    """Nine dashes, or a spreadsheet row with nothing in it: an empty row, or only a divider."""
    return set(row_of(text)) in ({""}, {"-"}, {"*"}, set())


def _certain_rows(block: list[Line]) -> list[Line]:
    return [line for line in block if not _is_in_doubt(line.text)]


def _may_be_rows(block: list[Line]) -> bool:
    """Lines in doubt can be rows only if the other rows write their blanks in the same way."""
    doubtful = {cell for line in block if _is_in_doubt(line.text) for cell in row_of(line.text)}
    return any(doubtful & set(row_of(line.text)) for line in _certain_rows(block))


def _boards_in(block: list[Line]) -> list[list[Line]]:
    """Cut lines into boards, in the only way that works."""
    certain = _certain_rows(block)
    if not certain:
        return []
    if not _may_be_rows(block):
        return [certain]
    readings = [certain, block]
    if all(_is_in_doubt(line.text) for line in block[9::10]):
        readings.append([line for index, line in enumerate(block) if index % 10 < 9])
    whole = {tuple(rows) for rows in readings if len(rows) % 9 == 0}
    # Nine rows with digits are a board: a Sudoku with one solution has at most three empty rows.
    if len(certain) == 9:
        whole = {tuple(certain)}
    if len(whole) != 1:
        raise LineError(
            block[0].number,
            f"these {len(block)} rows, {len(block) - len(certain)} of them empty, do not clearly "
            "make grids of 9; write a dot in each blank cell",
        )
    rows = list(whole.pop())
    return [rows[start : start + 9] for start in range(0, len(rows), 9)]
