"""The vocabulary of a logic puzzle.

A *candidate* is something that may hold: a cat on a square, a digit in a cell. A *unit* needs
exactly one of its candidates. *Rivals* cannot both hold. Sets of candidates are integers, with
bit i for candidate i.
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
        for group in (*(unit.bits for unit in self.units), *self.clashes):
            for candidate in listed_members(group):
                rivals[candidate] |= group
        return tuple([bits ^ (1 << candidate) for candidate, bits in enumerate(rivals)])

    def units_of(self, kind: str) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if unit.kind == kind)

    def start(self, givens: Iterable[int] = ()) -> Position:
        position = Position(open=(1 << self.candidates) - 1, placed=0)
        for given in givens:
            position = self.place(position, given)
        return position

    def place(self, position: Position, candidate: int) -> Position:
        bit = 1 << candidate
        return Position(position.open & ~(self.rivals[candidate] | bit), position.placed | bit)

    def apply(self, position: Position, step: Step) -> Position:
        if step.place is not None:
            return self.place(position, step.place)
        return Position(position.open & ~step.remove, position.placed)

    def is_solution(self, held: int) -> bool:
        """By the rules alone: one candidate of every unit, and no two of any clash."""
        fills_units = all((unit.bits & held).bit_count() == 1 for unit in self.units)
        return fills_units and all((clash & held).bit_count() < 2 for clash in self.clashes)

    def is_solved(self, position: Position) -> bool:
        return all(unit.bits & position.placed for unit in self.units)
