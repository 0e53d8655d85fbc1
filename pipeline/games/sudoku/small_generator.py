"""Makes a 4×4 or 6×6: fill a random grid, then remove clues in symmetric pairs while it is unique.

Such boards are made in a few milliseconds, so they need no kernel.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from pipeline.games.plans import Want
from pipeline.games.sudoku.board import DIGITS, Layout, layout_of
from pipeline.games.sudoku.plan import SudokuWant, clue_counts
from pipeline.logic.model import Model, members
from pipeline.support.hashing import shuffled

TOO_MANY_CLUES = "could not spare enough clues"
UNKIND = "would leave a child with no row, column or box to finish"
FOR_CHILDREN = 4


def generate_small(want: Want, key: int) -> tuple[str, Counter[str]]:
    """The puzzle for a random key, and why the attempts before it were dropped.

    Only its number of clues aims at the level.
    """
    random, rejected, size = Random(key), Counter[str](), want.kind.size
    layout, asked = layout_of("." * size**2), isinstance(want, SudokuWant) and want.clues
    clues = asked or shuffled(random, clue_counts(want.kind))[0]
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
    for cell in shuffled(random, cells[: len(cells) // 2]):
        fewer = {at: one for at, one in givens.items() if at not in (cell, cells[-1] - cell)}
        if len(fewer) < floor:
            break
        if count_solutions(layout, fewer.values()) == 1:
            givens = fewer
    return givens


def suits_a_child(layout: Layout, givens: Iterable[int]) -> bool:
    """Whether these cells leave every house a clue, and always one house with a single blank."""
    houses = list(map(set, layout.every_house))
    filled = set(givens)
    if not all(house & filled for house in houses):
        return False
    while last := next((left for house in houses if len(left := house - filled) == 1), None):
        filled |= last
    return len(filled) == layout.size**2


def count_solutions(layout: Layout, givens: Collection[int]) -> int:
    """Up to two, for givens that do not clash."""
    model, filled = layout.model, {given // layout.size for given in givens}
    blanks = [cell for cell in range(layout.size**2) if cell not in filled]
    return len(list(islice(_completions(model, model.start(givens).open, blanks), 2)))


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
    for candidate in shuffled(random, options) if random else options:
        for rest in _completions(model, still_open & ~model.rivals[candidate], others, random):
            yield [candidate, *rest]
