"""Deductions about one cage. In these steps, `base` is the cage."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.games.sudoku.board import ALL_DIGITS, CLASSIC, Layout
from pipeline.games.sudoku.killer.fillings import fillings
from pipeline.logic.model import Position, Step, Unit, listed_members, members

# Multiplying a set of digits by this gives them in every cell.
EVERY_CELL = sum(1 << CLASSIC * cell for cell in range(CLASSIC**2))


def candidates_in(cells: Sequence[int]) -> int:
    return sum(ALL_DIGITS << CLASSIC * cell for cell in cells)


def total_of(placed: int) -> int:
    return sum(candidate % CLASSIC + 1 for candidate in members(placed))


class Choices(NamedTuple):
    """For a cage's empty cells: the fillings that fit, and the candidates that those use."""

    empty: tuple[int, ...]
    lacking: int
    fitting: tuple[int, ...]
    used: int
    # The digits that some filling has, and those that all have.
    some: int
    every: int


@lru_cache(maxsize=65_536)
def _fits(options: tuple[int, ...], digits: int) -> tuple[int, ...] | None:
    """By cell, the digits that it takes in some arrangement of just these, if there is one."""
    if not options:
        return ()
    used = [0] * len(options)
    for digit in listed_members(options[0] & digits):
        left = digits ^ 1 << digit
        if (rest := _fits(tuple([one & left for one in options[1:]]), left)) is not None:
            used = [one | more for one, more in zip(used, (1 << digit, *rest), strict=True)]
    return tuple(used) if used[0] else None


@lru_cache(maxsize=4096)
def choices_of(
    cells: tuple[int, ...], total: int, open_bits: int, placed: int, needed: int = 0
) -> Choices:
    """Both sets are cut down to the cage. With `needed`, only fillings that have those digits."""
    empty = tuple([cell for cell in cells if not placed >> CLASSIC * cell & ALL_DIGITS])
    options = [open_bits >> CLASSIC * cell & ALL_DIGITS for cell in empty]
    lacking, fitting, used, some, every = total - total_of(placed), [], 0, 0, ALL_DIGITS
    for digits in fillings(len(empty), lacking):
        if not needed & ~digits and (fit := _fits(tuple([o & digits for o in options]), digits)):
            fitting.append(digits)
            some, every = some | digits, every & digits
            for cell, taken in zip(empty, fit, strict=True):
                used |= taken << CLASSIC * cell
    return Choices(empty, lacking, tuple(fitting), used, some, every & some)


class Cages:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.model = layout, layout.model
        self.units = [
            Unit("cage", number, candidates_in(cage.cells))
            for number, cage in enumerate(layout.cages)
        ]

    def choices(self, unit: Unit, position: Position, needed: int = 0) -> Choices:
        known = (position.open & unit.bits, position.placed & unit.bits)
        return choices_of(*self.layout.cages[unit.number], *known, needed)

    def _unfilled(self, position: Position) -> Iterator[tuple[Unit, int, Choices]]:
        for unit in self.units:
            if open_bits := unit.bits & position.open:
                yield unit, open_bits, self.choices(unit, position)

    def last_cell(self, position: Position) -> Step | None:
        for unit, (cells, _) in zip(self.units, self.layout.cages, strict=True):
            is_last = (position.placed & unit.bits).bit_count() == len(cells) - 1
            if is_last and (used := self.choices(unit, position).used):
                return Step("cage-last", place=used.bit_length() - 1, base=(unit,))
        return None

    def unused_digits(self, position: Position) -> Step | None:
        """No filling has them. The cage with fewest fillings is the easiest."""
        best, fewest = None, ALL_DIGITS
        for unit, open_bits, choices in self._unfilled(position):
            is_fewer = len(choices.fitting) < fewest
            if is_fewer and (out := open_bits & ~(choices.some * EVERY_CELL)):
                best, fewest = Step("cage-sets", remove=out, base=(unit,)), len(choices.fitting)
        return best

    def unused_places(self, position: Position) -> Step | None:
        """With that digit in that cell, the cage's other cells could not make up the rest."""
        best, fewest = None, ALL_DIGITS
        for unit, open_bits, choices in self._unfilled(position):
            if len(choices.empty) < fewest and (out := open_bits & ~choices.used):
                best, fewest = Step("cage-fit", remove=out, base=(unit,)), len(choices.empty)
        return best

    def sure_digit(self, position: Position) -> Step | None:
        """Every filling has it, so it is out of all that sees its places, which are the `path`."""
        for unit, open_bits, choices in self._unfilled(position):
            for digit in listed_members(choices.every):
                places, out = (*members(open_bits & EVERY_CELL << digit),), position.open
                for place in places:
                    out &= self.model.rivals[place]
                if len(places) == 1:
                    return Step("cage-must", place=places[0], base=(unit,), path=places)
                if out:
                    return Step("cage-must", remove=out, base=(unit,), path=places)
        return None

    def needed_digit(self, position: Position) -> Step | None:
        """A house, the `cover`, can have a digit only in one cage, whose filling must have it."""
        cage_of = {cell: unit for unit in self.units for cell in self.layout.cages[unit.number][0]}
        for house in self.model.units[CLASSIC**2 :]:
            if places := house.bits & position.open:
                unit, digit = cage_of[(places.bit_length() - 1) // CLASSIC], house.number % CLASSIC
                if not places & ~unit.bits:
                    used = self.choices(unit, position, 1 << digit).used
                    elsewhere = EVERY_CELL << digit & ~places
                    if out := unit.bits & position.open & (~used | elsewhere):
                        return Step("cage-needs", remove=out, base=(unit,), cover=(house,))
        return None
