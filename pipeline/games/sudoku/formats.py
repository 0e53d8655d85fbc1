"""The ways in which people write a Sudoku: in one line, or as a grid with or without ruling."""

import re
from collections.abc import Sequence

from pipeline.errors import InputError
from pipeline.games.sudoku.board import BLANKS, DIGITS, parse_board
from pipeline.reading.notation import DATE, Found, Lines, Notation, cells_of, is_spreadsheet_row
from pipeline.reading.text import Line, LineError

MARKS = frozenset(DIGITS + BLANKS)
RULING = re.compile(r"[-=+*|:!\s\u2500-\u257f]+|\s*[.']-[-.'+]*\s*")
SPACING = re.compile(r"[\s|:!\"'\[\]/\u2500-\u257f]")
# Sections of a saved game that follow its puzzle.
PROGRESS = re.compile(r"\[(state|pencilmarks|colou?rs|solution)\]", re.I)
# So many marks in a run can only have been meant as a whole board.
SHORTEST_ATTEMPT = 28


class SudokuNotation(Notation):
    has_empty_rows = True

    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        for number, row in enumerate(rows, start=1):
            if len(row) != 9:
                raise InputError(f"row {number} has {len(row)} cells, expected 9")
            if stray := next((cell for cell in row if cell and cell not in MARKS), None):
                raise InputError(
                    f"row {number} holds {stray!r}, which is neither a digit nor a blank"
                )
        if len(rows) != 9:
            raise InputError(f"the grid has {len(rows)} rows, expected 9")
        return parse_board("".join(cell or "." for row in rows for cell in row))

    def from_field(self, text: str) -> str:
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.I):
            raise InputError(
                f"a spreadsheet has rounded the board to {text}; keep that column as text"
            )
        return parse_board(SPACING.sub("", text.rpartition("board=")[2]))

    def in_line(self, text: str) -> list[str]:
        text = text.partition(" #")[0].rpartition("board=")[2]
        if RULING.fullmatch(text):
            return []
        words = [word for word in re.split(r"[\s,;|\"']+", text) if _is_attempt(word)]
        if (
            not words
            and len(cells := _row_of(text)) >= SHORTEST_ATTEMPT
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
            while (ahead := lines.peek()) and _is_grid_line(ahead[0].text):
                lines.take()
            return []
        block: list[Line] = []
        while (
            (ahead := lines.peek())
            and _is_grid_line(ahead[0].text)
            and not self.in_line(ahead[0].text)
        ):
            (line,) = lines.take()
            if not _is_ruling(line.text):
                block.append(line)
            # With no empty row in doubt, nine rows are a board whatever follows.
            rows = _certain_rows(block)
            if len(rows) == 9 and (len(block) == 9 or not _may_be_rows(block)):
                return [self._grid(rows)]
        return [self._grid(rows) for rows in _boards_in(block)]

    def _grid(self, lines: list[Line]) -> Found:
        rows = [_row_of(line.text) for line in lines]
        try:
            return Found(lines[0].number, self.from_rows(rows))
        except InputError as cause:
            named = re.match(r"row (\d+)", str(cause))
            raise LineError(lines[int(named[1]) - 1 if named else 0].number, str(cause)) from None


def _is_attempt(word: str) -> bool:
    is_rounded = bool(re.fullmatch(r"\d[.,]\d+E\+\d\d", word, re.I))
    return is_rounded or (
        len(word) >= SHORTEST_ATTEMPT and sum(mark in MARKS for mark in word) > 0.8 * len(word)
    )


def _row_of(text: str) -> list[str]:
    """A spreadsheet's cells, where an empty one is a blank, or else the line's marks."""
    cells = cells_of(text.partition(" #")[0])
    if len(cells) < 9 or not is_spreadsheet_row(cells):
        return list(SPACING.sub("", "".join(cells)))
    while len(cells) not in (9, 81) and len(cells) > 9 and not cells[-1]:
        cells.pop()
    return cells


def _is_grid_line(text: str) -> bool:
    marks = "".join(_row_of(text))
    if not marks or RULING.fullmatch(text):
        return not text.lstrip().startswith("#")
    if len(cells := cells_of(text)) >= 9 and is_spreadsheet_row(cells):
        return 2 * sum(cell in MARKS for cell in cells) > sum(map(bool, cells))
    is_mostly_marks = sum(mark in MARKS for mark in marks) >= 0.75 * len(marks)
    # A row such as 12.3.1978 only looks like a date.
    is_date = len(marks) != 9 and DATE.fullmatch(marks)
    return is_mostly_marks and len(marks) > 5 and not is_date


def _is_ruling(text: str) -> bool:
    return bool(RULING.fullmatch(text)) and not (len(_row_of(text)) == 9 and _is_in_doubt(text))


def _is_in_doubt(text: str) -> bool:
    """Nine dashes, or a spreadsheet row with nothing in it: an empty row, or only a divider."""
    return set(_row_of(text)) in ({""}, {"-"}, {"*"}, set())


def _certain_rows(block: list[Line]) -> list[Line]:
    return [line for line in block if not _is_in_doubt(line.text)]


def _may_be_rows(block: list[Line]) -> bool:
    """Lines in doubt can be rows only if the other rows write their blanks in the same way."""
    doubtful = {cell for line in block if _is_in_doubt(line.text) for cell in _row_of(line.text)}
    return any(doubtful & set(_row_of(line.text)) for line in _certain_rows(block))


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
