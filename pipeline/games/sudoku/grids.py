"""The formats that have a row of a Sudoku on each line."""

import re
from collections.abc import Callable, Sequence

from pipeline.games.sudoku.board import BLANKS, BOX_HEIGHTS, CLASSIC, DIGITS, parse_board
from pipeline.reading.notation import DATE, Lines, cells_of, without_comment
from pipeline.reading.text import Line, LineError, at
from pipeline.support.errors import InputError
from pipeline.support.words import counted

MARKS = frozenset(DIGITS + BLANKS)
SPACING = re.compile(r"[\s|:!\"'\[\]/\u2500-\u257f]")
BARS = re.compile("[|!│┃║]")
# Sections of a saved game that follow its puzzle.
PROGRESS = re.compile(r"\[(state|pencilmarks|colou?rs|solution)\]", re.I)


def row_of(text: str) -> list[str]:
    """Cells between bars or a spreadsheet's, where an empty one is a blank; or else the marks."""
    text = without_comment(text)
    if len(boxes := BARS.split(text.strip())[1:-1]) == 9:
        return [box.strip() for box in boxes]
    if len(cells := cells_of(text)) < 9 or sum(len(cell) > 2 for cell in cells) > 1:
        return list(SPACING.sub("", "".join(cells)))
    while len(cells) > 9 and len(cells) != 81 and not cells[-1]:
        cells.pop()
    return cells


def is_in_doubt(text: str) -> bool:
    """Nine dashes, or nine cells with nothing in them: an empty row, or only a divider."""
    return row_of(text) in ([""] * 9, ["-"] * 9, ["*"] * 9)


def _is_row(text: str) -> bool:
    """But for a slip or two. A row such as 12.3.1978 only looks like a date."""
    cells = row_of(text)
    strays = sum(cell not in MARKS for cell in cells if cell)
    is_label = len(cells) != 9 and (strays or DATE.fullmatch(text.strip()))
    is_title = strays and max(map(len, cells)) > 3 and not set(cells) & MARKS
    is_near = 5 < len(cells) < 28 and strays <= 2 and strays < len(set(cells))
    return is_near and not is_label and not is_title


def board_from_rows(rows: Sequence[Sequence[str]], size: int = 0) -> str:
    """Without a size, it is small only if it is square, but for a slip."""
    is_square = len(rows) in BOX_HEIGHTS and abs(max(map(len, rows)) - len(rows)) <= 1
    size = size or (len(rows) if is_square else CLASSIC)
    for number, row in enumerate(rows, start=1):
        _check_row(number, row, size)
    if len(rows) != size:
        raise InputError(f"the grid has {counted(len(rows), 'row')}, expected {size}")
    return parse_board("".join(cell or "." for row in rows for cell in row), size)


def _check_row(number: int, row: Sequence[str], size: int) -> None:
    if len(row) != size:
        raise InputError(f"row {number} has {counted(len(row), 'cell')}, expected {size}")
    if stray := next((cell for cell in row if cell and cell not in MARKS), None):
        raise InputError(f"row {number} holds {stray!r}, which is neither a digit nor a blank")


def pzprv3(lines: Lines) -> list[str]:
    """Its second layer is the player's digits."""
    if not lines.first.startswith("pzprv3"):
        return []
    size = {"4": 4, "6": 6}.get(lines.texts(3)[-1].strip(), CLASSIC)
    return [read_grid(lines.take(3 + 2 * size)[3 : 3 + size], size)]


def saved_progress(lines: Lines) -> list[str]:
    if PROGRESS.fullmatch(lines.first):
        lines.take()
        while lines.first and not re.search(r"[a-wyzA-WYZ]", lines.first):
            lines.take()
    return []


def pencil_marks(lines: Lines) -> list[str]:
    """Nine rows of nine lists of candidates. They do not say what was given, and hold no puzzle."""
    if re.fullmatch(r"(\W*[1-9]{1,9}\b){9}\W*", lines.first):
        cells = re.sub(r"[|!:]", " ", " ".join(lines.texts(9))).split()
        lists = sum(len(cell) > 1 for cell in cells)
        if len(cells) == 81 and all(map(str.isdecimal, cells)) and lists > 1:
            lines.take(9)
    return []


def grid(lines: Lines) -> list[str]:
    block: list[Line] = []
    certain: list[Line] = []
    while lines.peek(1) and _is_row(*lines.texts(1)):
        block += lines.take()
        certain += [] if is_in_doubt(block[-1].text) else block[-1:]
        # With no empty row in doubt, nine rows are a board whatever follows.
        if len(certain) == 9 and not _may_be_rows(block, certain):
            break
    rows = only_reading(block, certain, CLASSIC) if _may_be_rows(block, certain) else certain
    return [read_grid(rows[start : start + 9]) for start in range(0, len(rows), 9)]


def _may_be_rows(block: list[Line], certain: list[Line]) -> bool:
    """Lines in doubt can be rows only if the other rows write their blanks in the same way."""
    blanks = {row_of(line.text)[0] for line in set(block) - set(certain)}
    return bool(blanks) and any(blanks & set(row_of(line.text)) for line in certain)


def only_reading(block: list[Line], certain: list[Line], size: int) -> list[Line]:
    """The lines in doubt are all dividers, or all rows, or there is a divider after each grid."""
    readings = [certain, block]
    if set(certain).isdisjoint(block[size :: size + 1]):
        readings.append([line for index, line in enumerate(block) if index % (size + 1) < size])
    whole = {tuple(rows) for rows in readings if len(rows) % size == 0}
    # Nine rows with digits are a board: a Sudoku with one solution has at most three empty rows.
    # Half the rows of a small one may be empty.
    is_board = len(certain) == size and (size == CLASSIC or len(block) < 2 * size)
    if not is_board and len(whole) != 1:
        raise LineError(
            block[0].number,
            f"these {len(block)} rows, {len(block) - len(certain)} of them empty, do not clearly "
            f"make grids of {size}; write a dot in each blank cell",
        )
    return certain if is_board else list(whole.pop())


def read_grid(
    lines: list[Line], size: int = CLASSIC, cells_in: Callable[[str], list[str]] = row_of
) -> str:
    for number, line in enumerate(lines, start=1):
        with at(f"line {line.number}"):
            _check_row(number, cells_in(line.text), size)
    return board_from_rows([cells_in(line.text) for line in lines], size)
