"""A *filling* is a set of digits that could fill a cage. As candidates, they stand for its sum."""

from functools import cache, lru_cache
from itertools import combinations

from pipeline.games.sudoku.board import Layout
from pipeline.logic.model import Model, Unit, bit_set


@cache
def fillings(cells: int, total: int) -> tuple[int, ...]:
    """Each is a set, with bit d for the digit d + 1."""
    sets = combinations(range(9), cells)
    return tuple(bit_set(digits) for digits in sets if sum(digits) + cells == total)


@lru_cache(maxsize=1)
def model_with_sums(layout: Layout) -> Model:
    """A cage has one filling, and each digit is either in one of its cells or not in that."""
    plain, units = layout.model, list[Unit]()
    first = plain.candidates
    for number, (cells, total) in enumerate(layout.cages):
        own = dict(enumerate(fillings(len(cells), total), start=first))
        units.append(Unit("cage", number, bit_set(own)))
        for digit in range(layout.size):
            lacking = (candidate for candidate, digits in own.items() if not digits >> digit & 1)
            places = (layout.size * cell + digit for cell in cells)
            units.append(Unit("cage", number, bit_set(lacking) | bit_set(places)))
        first += len(own)
    return Model(first, (*plain.units, *units))


def with_fillings(layout: Layout, held: list[int]) -> list[int]:
    """A solution's candidates, and those of the fillings that it gives its cages."""
    digits = dict(divmod(candidate, layout.size) for candidate in held)
    chosen, first = [], layout.model.candidates
    for cells, total in layout.cages:
        own, used = fillings(len(cells), total), bit_set(digits.get(cell, 0) for cell in cells)
        chosen += [first + own.index(used)] if used in own else []
        first += len(own)
    return [*held, *chosen]
