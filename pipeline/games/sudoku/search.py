"""The generator's solver. CP-SAT checks its verdicts later.

A *grid* is one array: each cell's digit as a bit, or 0; then the digits used in each house.
"""

import numpy as np

from pipeline.games.kernels import NONE, Ints, Words, count_bits, kernel, lowest_bit, random_below
from pipeline.games.sudoku.board import ALL_DIGITS, CLASSIC, Layout

CELL_COUNT, GRID_LENGTH = 81, 81 + 27
SOLVED, BROKEN = -1, -2

# By cell: where its three houses are in a grid.
HOUSES_OF = np.array(
    [
        [CELL_COUNT + n for n, cells in enumerate(Layout(CLASSIC).every_house) if cell in cells]
        for cell in range(CELL_COUNT)
    ]
)

# The rows of a workspace that follow its one grid for each depth of search.
ONCE, TWICE, BLANKS, BRANCH_CELLS, UNTRIED = range(CELL_COUNT + 1, CELL_COUNT + 6)


@kernel
def new_workspace() -> Ints:
    return np.zeros((UNTRIED + 1, GRID_LENGTH), np.int64)


@kernel
def toggle(space: Ints, depth: int, cell: int, digit: int) -> None:
    """Write a digit into a blank cell, or take the same digit out again."""
    space[depth, cell] ^= digit
    for kind in range(3):
        space[depth, HOUSES_OF[cell, kind]] ^= digit


@kernel
def options(space: Ints, depth: int, cell: int) -> int:
    used = 0
    for kind in range(3):
        used |= space[depth, HOUSES_OF[cell, kind]]
    return ALL_DIGITS & ~used


@kernel
def copy_grid(space: Ints, source: int, target: int) -> None:
    for index in range(GRID_LENGTH):
        space[target, index] = space[source, index]


@kernel
def settle(space: Ints, depth: int, with_hidden: bool) -> int:
    """Fill singles until none is left. Returns SOLVED, BROKEN, or the cell with fewest options."""
    blanks = 0
    for cell in range(CELL_COUNT):
        space[BLANKS, blanks] = cell
        blanks += space[depth, cell] == 0
    while True:
        left, tightest, fewest = 0, SOLVED, 10
        for index in range(blanks):
            cell = space[BLANKS, index]
            if space[depth, cell]:
                continue
            digits = options(space, depth, cell)
            count = count_bits(digits)
            if count == 0:
                return BROKEN
            if count == 1:
                toggle(space, depth, cell, digits)
                continue
            space[BLANKS, left] = cell
            left += 1
            if count < fewest:
                tightest, fewest = cell, count
        if left == blanks:
            filled = _fill_hidden_singles(space, depth, blanks) if with_hidden else 0
            if filled <= 0:
                return BROKEN if filled else tightest
        blanks = left


@kernel
def _fill_hidden_singles(space: Ints, depth: int, blanks: int) -> int:
    """How many were filled, or BROKEN if some digit has no place."""
    for house in range(CELL_COUNT, GRID_LENGTH):
        space[ONCE, house] = space[TWICE, house] = space[depth, house]
    for index in range(blanks):
        cell = space[BLANKS, index]
        digits = options(space, depth, cell)
        for kind in range(3):
            house = HOUSES_OF[cell, kind]
            space[TWICE, house] |= space[ONCE, house] & digits
            space[ONCE, house] |= digits
    for house in range(CELL_COUNT, GRID_LENGTH):
        if space[ONCE, house] != ALL_DIGITS:
            return BROKEN
    filled = 0
    for index in range(blanks):
        cell = space[BLANKS, index]
        lone = options(space, depth, cell) & ~_common(space, TWICE, cell)
        if lone:
            toggle(space, depth, cell, lone & -lone)
            filled += 1
    return filled


@kernel
def _common(space: Ints, row: int, cell: int) -> int:
    digits = ALL_DIGITS
    for kind in range(3):
        digits &= space[row, HOUSES_OF[cell, kind]]
    return digits


@kernel
def search(space: Ints, cell: int, digits: int, random: Words) -> int:
    """Solve grid 0 with one of `digits` in `cell`. Returns the solution's depth, or NONE."""
    depth = 0
    space[BRANCH_CELLS, 0], space[UNTRIED, 0] = cell, digits
    while depth >= 0:
        untried = space[UNTRIED, depth]
        if not untried:
            depth -= 1
            continue
        for _ in range(random_below(random, count_bits(untried))):
            untried &= untried - 1
        digit = 1 << lowest_bit(untried)
        space[UNTRIED, depth] ^= digit
        copy_grid(space, depth, depth + 1)
        toggle(space, depth + 1, space[BRANCH_CELLS, depth], digit)
        tightest = settle(space, depth + 1, True)
        if tightest == SOLVED:
            return depth + 1
        if tightest != BROKEN:
            depth += 1
            space[BRANCH_CELLS, depth] = tightest
            space[UNTRIED, depth] = options(space, depth, tightest)
    return NONE
