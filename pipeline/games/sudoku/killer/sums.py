"""The rule of 45: every row, column and box adds up to 45.

An *area* is one of them, or a few side by side. The cages that cross its edge leave a known sum in
their empty cells inside it, and another in those outside. In these steps `base` is the area's
houses and `cover` is those cells.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from pipeline.games.sudoku.board import ALL_DIGITS, CLASSIC, Layout
from pipeline.games.sudoku.killer.cages import Cages, candidates_in, total_of
from pipeline.logic.model import Model, Position, Step, Unit, bit_set, listed_members, members

HOUSE_TOTAL, MOST_LINES = 45, 4
BOXES_ACROSS = 3


class Area(NamedTuple):
    houses: tuple[Unit, ...]
    bits: int


class Rest(NamedTuple):
    """Empty cells, all inside an area or all outside it, and their sum."""

    area: Area
    cells: tuple[int, ...]
    total: int


@cache
def areas() -> list[Area]:
    """The smallest first."""
    houses = {
        kind: [Unit(kind, number, candidates_in(cells)) for number, cells in enumerate(own)]
        for kind, own in Layout(CLASSIC).houses.items()
    }
    boxes = houses["box"]
    groups: list[tuple[Unit, ...]] = [(box,) for box in boxes]
    groups += [(boxes[at], boxes[at + 1]) for at in range(CLASSIC) if (at + 1) % BOXES_ACROSS]
    groups += zip(boxes, boxes[BOXES_ACROSS:], strict=False)
    for kind, width in product(("row", "column"), range(1, MOST_LINES + 1)):
        groups += [(*houses[kind][at : at + width],) for at in range(CLASSIC - width + 1)]
    return [Area(group, sum(one.bits for one in group)) for group in sorted(groups, key=len)]


class Sums:
    def __init__(self, cages: Cages) -> None:
        self.cages, self.model = cages, cages.model
        self.rests = lru_cache(maxsize=1)(self._rests)

    def _rests(self, placed: int, most: int) -> list[Rest]:
        """Those of up to `most` cells. They depend on the digits alone."""
        lacking = [
            (empty, total - total_of(placed & unit.bits))
            for unit, (cells, total) in zip(self.cages.units, self.cages.layout.cages, strict=True)
            if (empty := bit_set(at for at in cells if not placed >> CLASSIC * at & ALL_DIGITS))
        ]
        found = []
        for area, within in zip(areas(), cells_of_areas(), strict=True):
            touching = [cage for cage in lacking if cage[0] & within]
            crossing = [cage for cage in touching if cage[0] & ~within]
            cut = sum(cells for cells, _ in crossing)
            sides = (cut & within, cut & ~within)
            if cut and min(side.bit_count() for side in sides) <= most:
                known = total_of(placed & area.bits) + sum(total for _, total in touching)
                outside = known - HOUSE_TOTAL * len(area.houses)
                totals = (sum(total for _, total in crossing) - outside, outside)
                found += [
                    Rest(area, (*members(side),), total)
                    for side, total in zip(sides, totals, strict=True)
                    if side.bit_count() <= most
                ]
        return found

    def rule_of_45(self, name: str, sizes: range, position: Position) -> Step | None:
        rests = [
            rest for rest in self.rests(position.placed, sizes[-1]) if len(rest.cells) in sizes
        ]
        for area, cells, total in sorted(rests, key=lambda rest: len(rest.cells)):
            open_bits = position.open & candidates_in(cells)
            used = _used(self.model, cells, total, open_bits)
            why = Step(name, base=area.houses, cover=(*(self.model.units[at] for at in cells),))
            if used and len(cells) == 1:
                return why._replace(place=used.bit_length() - 1)
            if used != open_bits:
                return why._replace(remove=open_bits ^ used)
        return None


@cache
def cells_of_areas() -> list[int]:
    return [bit_set(candidate // CLASSIC for candidate in members(area.bits)) for area in areas()]


@lru_cache(maxsize=4096)
def _used(model: Model, cells: tuple[int, ...], total: int, open_bits: int) -> int:
    """The candidates of every way to make the total. Cells that are no rivals may share a digit."""
    first, used = CLASSIC * cells[0], 0
    if len(cells) == 1:
        return open_bits & 1 << first + total - 1 if 0 < total <= CLASSIC else 0
    for digit in listed_members(open_bits >> first & ALL_DIGITS):
        later = open_bits & ~(model.rivals[first + digit] | 1 << first + digit)
        if rest := _used(model, cells[1:], total - digit - 1, later):
            used |= rest | 1 << first + digit
    return used
