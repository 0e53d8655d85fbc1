"""A cat board written a row to a line. Any word could be a row, so titles take some telling."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from pipeline.games.cats.board import MAX_SIZE, board_from_rows, size_of
from pipeline.reading.notation import Found, Lines, cells_of, is_prose, is_spreadsheet_row
from pipeline.reading.places import LineError
from pipeline.reading.text import Line
from pipeline.support.errors import InputError

# One mark among blanks, as in the answer that may follow a board.
ANSWER_ROW = re.compile(r"[._-]*[^._-][._-]*")


def take_grid(lines: Lines) -> list[Found]:
    ahead = lines.peek(MAX_SIZE + 2)
    first = ahead[0]
    if board := _grid_at(ahead):
        size = size_of(board)
        lines.take(size)
        answer = ["".join(labels_of(line.text)) for line in lines.peek(size)]
        if len(answer) == size and all(ANSWER_ROW.fullmatch(row) for row in answer):
            lines.take(size)
        return [Found(first.number, board)]
    labels = labels_of(first.text)
    # A longer run is known for a whole board by its length alone.
    if len(labels) in (16, 25) and len(set(labels)) == isqrt(len(labels)):
        return [Found(lines.take()[0].number, board_from_run(labels))]
    if not labels or is_prose(first.text) or _is_heading(ahead):
        return []
    raise _fault_in_grid(ahead)


def board_from_run(squares: Sequence[str]) -> str:
    """A board whose rows follow each other with nothing between."""
    size = isqrt(len(squares))
    if size * size != len(squares) or size < 3:
        raise InputError("expected rows of letters joined by '/', such as AABB/ACBB/CCDB/CDDD")
    return board_from_rows([squares[at : at + size] for at in range(0, len(squares), size)])


def labels_of(text: str) -> list[str]:
    """A row's squares: its cells or words if they are short, or else its characters."""
    if is_spreadsheet_row(cells := cells_of(text.replace("\ufe0f", ""))):
        return [cell for cell in cells if cell]
    words = " ".join(cells_of(text.replace("\ufe0f", "").replace("|", " "))).split()
    is_numbered = all(re.fullmatch(r"\d\d?|.", word) for word in words)
    return words if len(words) > 2 and is_numbered else list("".join(words))


def _grid_at(lines: Sequence[Line]) -> str | None:
    size = len(labels_of(lines[0].text)) if lines else 0
    if size < 2 or len(lines) < size:
        return None
    try:
        return board_from_rows([labels_of(line.text) for line in lines[:size]])
    except InputError:
        return None


def _is_heading(lines: list[Line]) -> bool:
    """One word, as opposed to a row of a grid that is one too many or cut short."""
    own = labels_of(lines[0].text)
    if below := _grid_at(lines[1:]):
        return not _could_be_row_of(own, lines[1 : size_of(below) + 1])
    is_like_next = any(
        not is_prose(line.text) and abs(len(labels_of(line.text)) - len(own)) <= 1
        for line in lines[1:2]
    )
    return "".join(own).istitle() and not is_like_next


def _could_be_row_of(labels: list[str], grid: list[Line]) -> bool:
    """It is nearly long enough, and has at most one label that the grid lacks."""
    known = {label for line in grid for label in labels_of(line.text)}
    if len(set(labels) - known) > 1 or len(labels) < len(grid) - 1:
        return False
    return len(labels) == len(grid) or not known.isdisjoint(labels)


def _fault_in_grid(lines: list[Line]) -> InputError:
    """Why the lines that follow each other from here are not a board."""
    block = [lines[0]]
    for line in lines[1:]:
        if line.number != block[-1].number + 1 or is_prose(line.text):
            break
        block.append(line)
    rows = [labels_of(line.text) for line in block]
    size = Counter(map(len, rows)).most_common(1)[0][0]
    if size > MAX_SIZE:
        return InputError(f"a row has {size} squares, and the limit is {MAX_SIZE}")
    for number, (line, row) in enumerate(zip(block[:size], rows, strict=False), start=1):
        if len(row) != size:
            return LineError(line.number, f"row {number} has {len(row)} squares, expected {size}")
    if len(rows) < size or (len(rows) % size and _grid_at(block[1:])):
        return InputError(f"the grid here is {size} squares wide, but its rows number {len(rows)}")
    try:
        board_from_rows(rows[:size])
    except InputError as fault:
        return fault
    return InputError("this is neither a board nor a title")
