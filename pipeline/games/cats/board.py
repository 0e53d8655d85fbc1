"""A board's notation, its identity and its rules.

A board is written as rows of region letters joined by `/`, after `2:` if it takes two cats in
each row, column and region. Squares count from 0, row by row.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from math import isqrt
from string import ascii_uppercase
from unicodedata import category

from pipeline.games.plans import TWO_PREFIX
from pipeline.logic.model import Model, Unit, bit_set
from pipeline.logic.words import named_units
from pipeline.support.errors import InputError
from pipeline.support.words import counted

MAX_SIZE = len(ascii_uppercase)
# Those that can be generated.
SIZES, TWO_SIZES = range(4, 13), range(9, 12)
USUAL_TWO_SIZE, MAX_TWO_SIZE = 10, 14


def size_of(board: str) -> int:
    return board.count("/") + 1


def need_of(board: str) -> int:
    """The cats in each row, column and region."""
    return 2 if board.startswith(TWO_PREFIX) else 1


def grid_of(board: str) -> str:
    return board.removeprefix(TWO_PREFIX)


def letters_of(board: str) -> str:
    """One a square."""
    return grid_of(board).replace("/", "")


def with_need(board: str, need: int) -> str:
    """The same regions, for one cat or two. Or InputError."""
    if need == 2 and (size := size_of(board)) > MAX_TWO_SIZE:
        raise InputError(f"the board has {size} rows, and the limit for two cats is {MAX_TWO_SIZE}")
    return TWO_PREFIX * (need == 2) + grid_of(board)


def in_rows(squares: str) -> str:
    """One letter a square, with `/` between the rows."""
    size = isqrt(len(squares))
    return "/".join([squares[size * row : size * row + size] for row in range(size)])


def write_board(labels: Sequence[Hashable]) -> str:
    """The notation for one label a square, with regions lettered in order of appearance."""
    letters = dict(zip(dict.fromkeys(labels), ascii_uppercase, strict=False))
    return in_rows("".join(map(letters.__getitem__, labels)))


def board_from_rows(rows: Sequence[Sequence[str]]) -> str:
    """Check rows of labels, and return the board in the bank's notation."""
    size = len(rows)
    if size < 2:
        raise InputError("a board has at least two rows")
    if size > MAX_SIZE:
        raise InputError(f"the board has {size} rows, and the limit is {MAX_SIZE}")
    for number, row in enumerate(rows, start=1):
        if len(row) != size:
            raise InputError(f"row {number} has {counted(len(row), 'square')}, expected {size}")
    labels = [label for row in rows for label in row]
    for label in dict.fromkeys(labels):
        # Letters, numbers and pictures name regions. Punctuation is a slip, or a blank.
        if not (
            label.isalnum() or (len(label) == 1 and category(label) == "So" and label != "\ufffd")
        ):
            raise InputError(
                f"row {labels.index(label) // size + 1} holds {label!r}, which names no region"
            )
    # Some sources use W and w for two regions, while people who type mix cases freely.
    capitals = [label.upper() for label in labels]
    if len(set(capitals)) == size and set(capitals) <= set(ascii_uppercase):
        return in_rows("".join(capitals))
    for reading in (capitals, labels):
        if len(set(reading)) == size:
            return write_board(reading)
    raise InputError(f"the board has {len(set(capitals))} regions, expected {size}")


def symmetries(board: str) -> Iterator[str]:
    """The board's eight turns and mirror images, each lettered afresh."""
    rows = grid_of(board).split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield write_board("".join(rows))
        yield write_board("".join(reversed(rows)))


def canonical(board: str) -> str:
    """One spelling for all boards that differ only by turning, mirroring or relabelling."""
    return with_need(min(symmetries(board)), need_of(board))


def named(units: Sequence[Unit]) -> str:
    """Such as "region C" or "rows 3 and 4"."""
    is_region = bool(units) and units[0].kind == "region"
    return named_units(
        units, lambda u: ascii_uppercase[u.number] if is_region else str(u.number + 1)
    )


def model_of(board: str) -> Model:
    """Each square is a candidate. A region's number is its letter's place in the alphabet."""
    size, need = size_of(board), need_of(board)
    squares_of: dict[str, int] = {}
    for square, letter in enumerate(letters_of(board)):
        squares_of[letter] = squares_of.get(letter, 0) | 1 << square
    regions = [
        Unit("region", ascii_uppercase.index(letter), squares_of[letter], need)
        for letter in sorted(squares_of)
    ]
    return Model(size * size, (*regions, *_lines(size, need)), _blocks(size))


@cache
def _lines(size: int, need: int) -> tuple[Unit, ...]:
    first_row, first_column = bit_set(range(size)), bit_set(range(0, size * size, size))
    return (
        *(Unit("row", row, first_row << row * size, need) for row in range(size)),
        *(Unit("column", column, first_column << column, need) for column in range(size)),
    )


@cache
def _blocks(size: int) -> tuple[int, ...]:
    """Two squares touch exactly when they share a 2×2 block."""
    block = bit_set((0, 1, size, size + 1))
    corners = (row * size + column for row in range(size - 1) for column in range(size - 1))
    return tuple(block << corner for corner in corners)
