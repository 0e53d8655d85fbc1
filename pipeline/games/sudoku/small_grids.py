"""Reads 4×4 and 6×6 boards, and tells them from what is left of a 9×9.

Rows, or a stated size, show that a board is small. A run of 16 or 36 cells shows nothing, so it has
to be a sound puzzle, or else something that no 9×9 starts with.
"""

import re
from math import isqrt

from pipeline.games.sudoku.board import (
    BLANKS,
    CLASSIC,
    DIGITS,
    count_clues,
    givens_of,
    layout_of,
    parse_board,
)
from pipeline.games.sudoku.grids import BARS, MARKS, SPACING, only_reading, read_grid, row_of
from pipeline.games.sudoku.small_generator import count_solutions
from pipeline.logic.model import bit_set, members
from pipeline.reading.notation import Lines, cells_of, without_comment
from pipeline.reading.text import Line
from pipeline.support.errors import InputError

SIZES = (4, 6)
CELL_COUNTS = tuple(size**2 for size in SIZES)
TOO_LONG = re.compile(r"[\d.]{37}")
YEAR = re.compile(r"\s*(19|20)\d\d\s*")
TALL_BOXES = re.compile(r"\|?[^|]{2}\|[^|]{2}\|[^|]{2}\|?")


def _has_clash(board: str) -> bool:
    rivals, givens = layout_of(board).model.rivals, bit_set(givens_of(board))
    return any(rivals[given] & givens for given in members(givens))


def _count_solutions(board: str) -> int:
    return 0 if _has_clash(board) else count_solutions(layout_of(board), givens_of(board))


def from_run(marks: str) -> str:
    size = isqrt(len(marks))
    board = parse_board(marks, size)
    if (solutions := _count_solutions(board)) == 1:
        return board
    if marks.isdecimal() or len(set(marks) & set(BLANKS)) > 1:
        other = "a number or a date"
    elif not _has_clash(board.ljust(CLASSIC**2, ".")):
        other = "a 9×9 that was cut off"
    else:
        return board
    raise InputError(
        f"these {len(marks)} cells may be {other}, and as a {size}×{size} they have "
        f"{'several solutions' if solutions else 'no solution'}; "
        f"if a {size}×{size} is meant, write it in {size} rows"
    )


def spaced_cells(text: str) -> list[str]:
    """A text that is nothing but a small board's cells, perhaps grouped into boxes or rows."""
    if TOO_LONG.search(text):
        return []
    cells = [cell or "." for cell in cells_of(text)]
    groups = re.split(f"(?:{SPACING.pattern}|[,;])+", " ".join(cells))
    marks = "".join(groups)
    if len(marks) not in CELL_COUNTS or not set(marks) <= MARKS:
        return []
    size = isqrt(len(marks))
    rows = [SPACING.sub("", "".join(cells_of(row))) for row in re.split("[/\n]", text.strip())]
    for parts in (rows, groups):
        widths = [len(part) for part in parts if part]
        if widths == [size] * size:
            return [parse_board(marks, size)]
        if CLASSIC in widths:
            raise InputError(f"the board has rows of 9, but only {len(marks)} cells of 81")
    return [from_run(marks)]


def among_words(words: list[str]) -> list[str]:
    """Beside other words, a run that is only digits is a number unless it is a sound puzzle."""
    boards = []
    for word in words:
        size = isqrt(len(word))
        if len(word) in CELL_COUNTS and set(word) <= set(DIGITS[:size] + BLANKS):
            board = parse_board(word, size)
            is_number = len(set(word) - set(DIGITS + "0-")) == 0
            is_meant = _count_solutions(board) == 1 if is_number else count_clues(board) > 2
            boards += [from_run(word)] if is_meant and "." in board else []
    return boards


def small_row(text: str) -> list[str]:
    """As `row_of`, where there are too few cells for a 9×9."""
    text = without_comment(text)
    boxes = [box.strip() for box in BARS.split(text.strip())[1:-1]]
    cells = boxes if len(boxes) in SIZES else cells_of(text)
    if not min(SIZES) <= len(cells) < CLASSIC or max(map(len, cells)) > 1:
        return row_of(text)
    has_written_blanks = set(cells) & set(BLANKS)
    while not cells[-1] and (has_written_blanks or len(cells) - 1 in SIZES):
        cells.pop()
    return cells


def _is_row(text: str, size: int) -> bool:
    return len(cells := small_row(text)) == size and set(cells) <= MARKS | {""}


def grid(lines: Lines) -> list[str]:
    if len(small_row(*lines.texts(1))) >= CLASSIC - 1:
        return []
    for size in SIZES:
        texts = lines.texts(size + 1)
        fits = [_is_row(text, size) for text in texts]
        if sum(fits[:size]) < size // 2 or all(map(YEAR.fullmatch, texts[: size // 2 + 1])):
            continue
        if not fits[0] and (fits[1:] == [True] * size or not _is_slip(texts[0], size)):
            continue
        if boards := _take_grids(lines, size):
            return boards
    return []


def _is_slip(text: str, size: int) -> bool:
    """A row with one cell too many, too few or wrong. "4x4" is a title."""
    cells = small_row(text)
    faults = abs(len(cells) - size) + sum(cell not in MARKS for cell in cells if cell)
    return faults == 1 and "x" not in cells[1:2]


def _take_grids(lines: Lines, size: int) -> list[str]:
    certain: list[Line] = []
    while ahead := lines.peek(1, skip=len(certain)):
        is_inside = len(certain) % size or not certain
        if not (_is_row(ahead[0].text, size) or (is_inside and _is_slip(ahead[0].text, size))):
            break
        certain += ahead
    written = {cell for line in certain for cell in small_row(line.text)} & {"", "-", "*"}
    in_doubt = [
        line
        for line in lines.fillers_around(len(certain))
        if any(small_row(line.text) == [blank] * size for blank in written)
    ]
    if len(certain) + len(in_doubt) < size - 1:
        return []
    is_below_text = lines.last.number > 0
    lines.take(len(certain))
    block = sorted(certain + in_doubt)
    rows = only_reading(block, certain, size) if in_doubt else certain
    if is_below_text and not any(small_row(rows[0].text)):
        raise InputError("the empty line above may be a gap or a row; write a dot in each blank")
    if len(rows) == CLASSIC:
        raise InputError(f"these 9 rows have {size} cells each, expected 9")
    return [_read(rows[start : start + size], size) for start in range(0, len(rows), size)]


def _read(rows: list[Line], size: int) -> str:
    if all(TALL_BOXES.fullmatch("".join(BARS.sub("|", row.text).split())) for row in rows):
        raise InputError("the boxes are 2 cells wide, and ours are 3; swap the rows and columns")
    board = read_grid(rows, size, small_row)
    if size > min(SIZES) and all(small_row(row.text)[-2:] == ["", ""] for row in rows):
        raise InputError("the last two columns are empty; write a dot in each blank cell")
    return board
