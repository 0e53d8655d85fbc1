"""Makes a puzzle: fill a random grid, then remove clues in symmetric pairs while it stays unique.

Each candidate has an aim, and puzzles that plainly miss it are dropped before the costlier stages
see them. The aim only steers: the grader decides the level.
"""

from collections import Counter

import numpy as np

from pipeline.games.kernels import (
    NONE,
    Ints,
    Words,
    kernel,
    lowest_bit,
    new_random,
    random_below,
    shuffle,
)
from pipeline.games.sudoku.board import ALL_DIGITS
from pipeline.games.sudoku.plan import FEWEST_EASY_CLUES
from pipeline.games.sudoku.search import (
    CELL_COUNT,
    SOLVED,
    copy_grid,
    new_workspace,
    options,
    search,
    settle,
    toggle,
)

# What the solver's own propagation can tell apart.
NAKED_SINGLES, HIDDEN_SINGLES, PAST_SINGLES = 0, 1, 2
# In these shares, because only one puzzle in four past singles turns out Hard.
AIMS = (NAKED_SINGLES, HIDDEN_SINGLES, *[PAST_SINGLES] * 4)
AIM_FOR_LEVEL = {
    "easy": NAKED_SINGLES,
    "normal": HIDDEN_SINGLES,
    "hard": PAST_SINGLES,
    "expert": PAST_SINGLES,
}
# The range that each aim draws its clue floor from.
FLOORS = ((FEWEST_EASY_CLUES, 42), (24, 32), (0, 1))
MISSED = "missed the difficulty that it aimed at"


def generate_board(key: int, aim: int | None = None) -> tuple[str, Counter[str]]:
    """The puzzle for a random key, and why the attempts before it were dropped."""
    aim = AIMS[key % len(AIMS)] if aim is None else aim
    digits, misses = _first_hit(aim, *FLOORS[aim], new_random(key))
    return "".join([".123456789"[digit] for digit in digits.tolist()]), +Counter({MISSED: misses})


@kernel
def _first_hit(aim: int, lowest_floor: int, floor_limit: int, random: Words) -> tuple[Ints, int]:
    misses = 0
    while True:
        space = dig_puzzle(lowest_floor + random_below(random, floor_limit - lowest_floor), random)
        if _needs(space) == aim:
            break
        misses += 1
    digits = np.zeros(CELL_COUNT, np.int64)
    for cell in range(CELL_COUNT):
        if space[0, cell]:
            digits[cell] = lowest_bit(space[0, cell]) + 1
    return digits, misses


@kernel
def dig_puzzle(floor: int, random: Words) -> Ints:
    """A workspace whose grid 0 has one solution, and no fewer than `floor` clues."""
    space = new_workspace()
    copy_grid(space, search(space, 0, ALL_DIGITS, random), 0)
    first_half = np.arange(CELL_COUNT // 2 + 1)
    shuffle(random, first_half)
    clues = CELL_COUNT
    for turn in range(len(first_half)):
        cell = first_half[turn]
        mirror = CELL_COUNT - 1 - cell
        removed = 1 if mirror == cell else 2
        if clues - removed < floor:
            continue
        digit = space[0, cell]
        if _remove_if_forced(space, cell, random):
            if mirror == cell or _remove_if_forced(space, mirror, random):
                clues -= removed
            else:
                toggle(space, 0, cell, digit)
    return space


@kernel
def _remove_if_forced(space: Ints, cell: int, random: Words) -> bool:
    """A clue may go if no solution has another digit there: any new one would have to."""
    digit = space[0, cell]
    toggle(space, 0, cell, digit)
    if search(space, cell, options(space, 0, cell) & ~digit, random) == NONE:
        return True
    toggle(space, 0, cell, digit)
    return False


@kernel
def _needs(space: Ints) -> int:
    copy_grid(space, 0, 1)
    if settle(space, 1, False) == SOLVED:
        return NAKED_SINGLES
    return HIDDEN_SINGLES if settle(space, 1, True) == SOLVED else PAST_SINGLES
