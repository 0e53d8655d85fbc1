"""The vocabulary of a logic puzzle.

A *candidate* is something that may hold: a cat on a square, a digit in a cell. A *unit* needs
exactly so many of its candidates, and usually one. *Rivals* cannot both hold. Sets of candidates
are integers, with bit i for candidate i.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple


def bit_set(candidates: Iterable[int]) -> int:
    bits = 0
    for candidate in candidates:
        bits |= 1 << candidate
    return bits


def members(bits: int) -> Iterator[int]:
    """The candidates in a set, in ascending order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@lru_cache(maxsize=4096)
def listed_members(bits: int) -> tuple[int, ...]:
    """For the sets that come again and again, such as a row."""
    return tuple(members(bits))


class Unit(NamedTuple):
    kind: str
    number: int
    bits: int
    need: int = 1

    def lacks(self, placed: int) -> int:
        return self.need - (self.bits & placed).bit_count()


class Position(NamedTuple):
    """What is known so far. A candidate in neither set has been ruled out."""

    open: int
    placed: int


class Step(NamedTuple):
    """One deduction: what it places or removes, and what its reason rests on."""

    technique: str
    place: int | None = None
    remove: int = 0
    base: tuple[Unit, ...] = ()
    cover: tuple[Unit, ...] = ()
    path: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Model:
    """The rules. At most one candidate of each set in `clashes` may hold."""

    candidates: int
    units: tuple[Unit, ...]
    clashes: tuple[int, ...] = ()

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        rivals = [0] * self.candidates
        for group in (*(unit.bits for unit in self.units if unit.need == 1), *self.clashes):
            for candidate in listed_members(group):
                rivals[candidate] |= group
        return tuple([bits ^ (1 << candidate) for candidate, bits in enumerate(rivals)])

    @cached_property
    def roomy_units(self) -> dict[int, list[Unit]]:
        """By candidate, its units that need more than one, and so close only when they are full."""
        found: dict[int, list[Unit]] = {}
        for unit in self.units:
            for candidate in listed_members(unit.bits) if unit.need > 1 else ():
                found.setdefault(candidate, []).append(unit)
        return found

    def units_of(self, kind: str) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if unit.kind == kind)

    def start(self, givens: Iterable[int] = ()) -> Position:
        position = Position(open=(1 << self.candidates) - 1, placed=0)
        for given in givens:
            position = self.place(position, given)
        return position

    def place(self, position: Position, candidate: int) -> Position:
        bit = 1 << candidate
        closed, placed = self.rivals[candidate] | bit, position.placed | bit
        for unit in self.roomy_units.get(candidate, ()):
            if (unit.bits & placed).bit_count() == unit.need:
                closed |= unit.bits
        return Position(position.open & ~closed, placed)

    def apply(self, position: Position, step: Step) -> Position:
        if step.place is not None:
            return self.place(position, step.place)
        return Position(position.open & ~step.remove, position.placed)

    def is_solution(self, held: int) -> bool:
        """By the rules alone: every unit has what it needs, and no clash has two."""
        fills_units = self.is_solved(Position(0, held))
        return fills_units and all((clash & held).bit_count() < 2 for clash in self.clashes)

    def is_solved(self, position: Position) -> bool:
        return all((unit.bits & position.placed).bit_count() == unit.need for unit in self.units)
