"""A board's notation and its rules.

A board is 16, 36 or 81 characters, with `.` for a blank. A Killer is `CLUES:CAGES:SUMS`. With n
digits, candidate `n * cell + d` is the digit d + 1 in that cell. A *house* is a row, column or box,
and its unit for that digit is numbered `n * house + d`.
"""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import isqrt
from string import ascii_letters
from typing import NamedTuple

from pipeline.logic.model import Model, Unit, bit_set
from pipeline.support.errors import InputError

DIGITS = "123456789"
BLANKS = ".0-*_xX?·"
# By size: how many rows high a box is.
BOX_HEIGHTS = {4: 2, 6: 2, 9: 3}
CLASSIC = 9
# A 9×9's digits as a set, with bit d for the digit d + 1.
ALL_DIGITS = (1 << CLASSIC) - 1
CAGE_LETTERS = ascii_letters


class Cage(NamedTuple):
    """Its digits all differ, and add up to `total`."""

    cells: tuple[int, ...]
    total: int


@dataclass(frozen=True, eq=False)
class Layout:
    """All of a board's rules, and none of its clues."""

    size: int
    cages: tuple[Cage, ...] = ()

    @property
    def box(self) -> tuple[int, int]:
        """Its height and width."""
        return BOX_HEIGHTS[self.size], self.size // BOX_HEIGHTS[self.size]

    @property
    def houses(self) -> dict[str, list[list[int]]]:
        return _houses(self.size, *self.box)

    @property
    def every_house(self) -> list[list[int]]:
        return [cells for own in self.houses.values() for cells in own]

    @cached_property
    def model(self) -> Model:
        """A cage's sum is no part of it: killer/fillings.py adds that for the proof."""
        size = self.size
        clashes = (
            bit_set(size * cell + digit for cell in cage.cells)
            for cage in self.cages
            for digit in range(size)
        )
        return Model(size**3, _units(size), tuple(clashes))


@cache
def _houses(size: int, high: int, wide: int) -> dict[str, list[list[int]]]:
    places = [divmod(cell, size) for cell in range(size * size)]
    numbers = {
        "box": [row // high * high + column // wide for row, column in places],
        "row": [row for row, _ in places],
        "column": [column for _, column in places],
    }
    return {
        kind: [[cell for cell, one in enumerate(own) if one == house] for house in range(size)]
        for kind, own in numbers.items()
    }


@cache
def _units(size: int) -> tuple[Unit, ...]:
    digits = range(size)
    return (
        *(
            Unit("cell", at, bit_set(size * at + digit for digit in digits))
            for at in range(size**2)
        ),
        *(
            Unit(kind, size * house + digit, bit_set(size * cell + digit for cell in cells))
            for kind, houses in Layout(size).houses.items()
            for house, cells in enumerate(houses)
            for digit in digits
        ),
    )


def clues_of(board: str) -> str:
    return board.partition(":")[0]


def size_of(board: str) -> int:
    return isqrt(len(clues_of(board)))


def layout_of(board: str) -> Layout:
    return _layout(size_of(board), board.partition(":")[2])


@lru_cache(maxsize=16)
def _layout(size: int, cages: str) -> Layout:
    letters, _, sums = cages.partition(":")
    totals = zip(CAGE_LETTERS, sums.split("-") if sums else (), strict=False)
    found = (
        Cage(tuple(at for at, one in enumerate(letters) if one == letter), int(total))
        for letter, total in totals
    )
    return Layout(size, tuple(found))


def write_killer(clues: str, cages: list[Cage]) -> str:
    """The cages are lettered in the order of their first cells."""
    if len(cages) > len(CAGE_LETTERS):
        raise InputError(f"the board has {len(cages)} cages, and the limit is {len(CAGE_LETTERS)}")
    ordered = sorted(cages, key=lambda cage: min(cage.cells))
    letters = {at: CAGE_LETTERS[n] for n, cage in enumerate(ordered) for at in cage.cells}
    sums = "-".join(str(cage.total) for cage in ordered)
    return f"{clues}:{''.join(letters[at] for at in range(len(clues)))}:{sums}"


def parse_board(text: str, size: int = CLASSIC) -> str:
    marks = "".join(text.split())
    if stray := next((mark for mark in marks if mark not in DIGITS + BLANKS), None):
        raise InputError(f"{stray!r} is neither a digit nor a blank")
    if len(marks) != size**2:
        raise InputError(f"the board has {len(marks)} cells, expected {size**2}")
    if high := next((mark for mark in marks if mark in DIGITS[size:]), None):
        raise InputError(
            f"the board has the {size**2} cells of a {size}×{size}, but holds the digit {high}; "
            "a 9×9 has 81"
        )
    return "".join(mark if mark in DIGITS else "." for mark in marks)


def givens_of(board: str) -> list[int]:
    size, marks = size_of(board), enumerate(clues_of(board))
    return [size * cell + int(mark) - 1 for cell, mark in marks if mark in DIGITS]


def count_clues(board: str) -> int:
    return len(clues := clues_of(board)) - clues.count(".")
