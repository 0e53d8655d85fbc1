"""Makes a 4×4 or 6×6: fill a random grid, then remove clues in symmetric pairs while it is unique.

Such boards are made in a few milliseconds, so they need no kernel.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from pipeline.games.plans import Want
from pipeline.games.sudoku.board import DIGITS, Layout, layout_of
from pipeline.games.sudoku.plan import SudokuWant, clue_counts
from pipeline.logic.model import Model, members

TOO_MANY_CLUES = "could not spare enough clues"
UNKIND = "would leave a child with no row, column or box to finish"
FOR_CHILDREN = 4

Item = TypeVar("Item")


def generate_small(want: Want, key: int) -> tuple[str, Counter[str]]:
    """The puzzle for a random key, and why the attempts before it were dropped.

    Only its number of clues aims at the level.
    """
    random, rejected, size = Random(key), Counter[str](), want.kind.size
    layout, asked = layout_of("." * size**2), isinstance(want, SudokuWant) and want.clues
    clues = asked or _shuffled(clue_counts(want.kind), random)[0]
    while True:
        givens = dig_puzzle(layout, clues, random)
        if len(givens) > clues:
            rejected[TOO_MANY_CLUES] += 1
        elif size == FOR_CHILDREN and not suits_a_child(layout, givens):
            rejected[UNKIND] += 1
        else:
            marks = (DIGITS[givens[at] % size] if at in givens else "." for at in range(size**2))
            return "".join(marks), rejected


def dig_puzzle(layout: Layout, floor: int, random: Random) -> dict[int, int]:
    """By cell, the givens of a puzzle with one solution and no fewer than `floor` of them."""
    model, cells = layout.model, range(layout.size**2)
    grid = next(_completions(model, model.start().open, cells, random))
    givens = {candidate // layout.size: candidate for candidate in grid}
    for cell in _shuffled(cells[: len(cells) // 2], random):
        fewer = {at: one for at, one in givens.items() if at not in (cell, cells[-1] - cell)}
        if len(fewer) < floor:
            break
        blanks = [at for at in cells if at not in fewer]
        solutions = _completions(model, model.start(fewer.values()).open, blanks)
        next(solutions)
        if next(solutions, None) is None:
            givens = fewer
    return givens


def suits_a_child(layout: Layout, givens: Iterable[int]) -> bool:
    """Whether these cells leave every house a clue, and always one house with a single blank."""
    houses = [set(cells) for houses in layout.houses.values() for cells in houses]
    filled = set(givens)
    if not all(house & filled for house in houses):
        return False
    while last := next((left for house in houses if len(left := house - filled) == 1), None):
        filled |= last
    return len(filled) == layout.size**2


def _completions(
    model: Model, still_open: int, blanks: Sequence[int], random: Random | None = None
) -> Iterator[list[int]]:
    """Every way to fill the blank cells. The model's first units are its cells."""
    if not blanks:
        yield []
        return
    tightest = min(blanks, key=lambda cell: (still_open & model.units[cell].bits).bit_count())
    others = [cell for cell in blanks if cell != tightest]
    options = members(still_open & model.units[tightest].bits)
    for candidate in _shuffled(options, random) if random else options:
        for rest in _completions(model, still_open & ~model.rivals[candidate], others, random):
            yield [candidate, *rest]


def _shuffled(items: Iterable[Item], random: Random) -> list[Item]:
    """Python promises that `random` stays the same in later versions, but not `shuffle`."""
    return sorted(items, key=lambda _: random.random())
