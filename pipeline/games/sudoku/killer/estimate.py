"""A quick stand-in for the ladder, by which the generator steers. The grader decides the level.

`options[cell]` is the digits that a cell may still take, and `cage_of[cell]` its cage's number. It
knows every technique up to normal, and of the later ones only those about cages and sums.
"""

import numpy as np

from pipeline.games.kernels import Ints, count_bits, kernel, lowest_bit, number
from pipeline.games.sudoku.board import ALL_DIGITS, CLASSIC, Layout
from pipeline.games.sudoku.killer.sums import HOUSE_TOTAL, cells_of_areas

CELLS = CLASSIC**2
EASY, NORMAL, HARD = 0, 1, 2
# By level: the most cells that the rule of 45 may leave.
MOST_LEFT = np.array([0, 1, 2, 4])
HOUSES = np.array(Layout(CLASSIC).every_house)
IN_HOUSE = np.array([[cell in house for cell in range(CELLS)] for house in HOUSES.tolist()])
SHARE_A_HOUSE = (IN_HOUSE[:, :, None] & IN_HOUSE[:, None, :]).any(axis=0)
IN_AREA = np.array([[area >> cell & 1 for cell in range(CELLS)] for area in cells_of_areas()])
# The rows of a workspace. A group is cells with a known sum.
GROUP, UNTRIED, CHOSEN, USED = range(4)


@kernel
def narrow(options: Ints, cage_of: Ints, totals: Ints, level: int) -> None:
    """Rule out all that the techniques of this level can, taking the cheap ones first."""
    space, left = np.zeros((4, CELLS), np.int64), 0
    last_seen = np.zeros(len(totals), np.int64)
    while left != options.sum():
        left = options.sum()
        _scan_houses(options, cage_of, level)
        _scan_cages(options, cage_of, totals, level, space, last_seen)
        if left == options.sum() and level > EASY:
            _scan_areas(options, cage_of, totals, MOST_LEFT[level], space)


@kernel
def _are_rivals(cage_of: Ints, cell: int, other: int) -> bool:
    return bool(cell != other and (SHARE_A_HOUSE[cell, other] or cage_of[cell] == cage_of[other]))


@kernel
def _confine(options: Ints, cage_of: Ints, cells: Ints, digit: int, most: int) -> None:
    """One of these cells has the digit. If few can, it is out of every cell that sees them all."""
    places, count = np.empty(CLASSIC, np.int64), 0
    for cell in cells:
        places[count] = cell
        count += options[cell] & digit != 0
    if count == 1:
        options[places[0]] = digit
    for other in range(CELLS if 0 < count <= most else 0):
        sees_all = options[other] & digit != 0
        for at in range(count):
            sees_all = sees_all and _are_rivals(cage_of, places[at], other)
        options[other] ^= digit * sees_all


@kernel
def _scan_houses(options: Ints, cage_of: Ints, level: int) -> None:
    for cell in range(CELLS):
        for other in range(CELLS if count_bits(options[cell]) == 1 else 0):
            options[other] &= ~(options[cell] * _are_rivals(cage_of, cell, other))
    no_cages = np.arange(CELLS)
    for house in HOUSES:
        unsolved = 0
        for cell in house:
            unsolved |= options[cell] * (count_bits(options[cell]) > 1)
        while unsolved:
            _confine(options, no_cages, house, unsolved & -unsolved, 3 if level > EASY else 1)
            unsolved &= unsolved - 1


@kernel
def _scan_cages(
    options: Ints, cage_of: Ints, totals: Ints, level: int, space: Ints, last_seen: Ints
) -> None:
    for cage in range(len(totals)):
        count = seen = 0
        for cell in range(CELLS):
            if cage_of[cell] == cage:
                space[GROUP, count] = cell
                count, seen = count + 1, seen << CLASSIC | options[cell]
        needed = _needed(options, cage_of, cage, space[GROUP, 0]) if level >= HARD else 0
        seen = seen << CLASSIC | needed
        if last_seen[cage] != seen:
            last_seen[cage] = seen
            some, every = _make_total(options, cage_of, space, count, totals[cage], needed)
            for at in range(count):
                options[space[GROUP, at]] &= space[USED, at] if level > EASY else some
            while every and level > EASY:
                _confine(options, cage_of, space[GROUP, :count], every & -every, number(CLASSIC))
                every &= every - 1


@kernel
def _needed(options: Ints, cage_of: Ints, cage: int, first: int) -> int:
    """The digits that a house through the cage's first cell can have only in the cage."""
    needed = 0
    for house in range(len(HOUSES)):
        if IN_HOUSE[house, first]:
            elsewhere = 0
            for cell in HOUSES[house]:
                elsewhere |= options[cell] * (cage_of[cell] != cage)
            needed |= ALL_DIGITS & ~elsewhere
    return needed


@kernel
def _scan_areas(options: Ints, cage_of: Ints, totals: Ints, most: int, space: Ints) -> None:
    # By cage: bit 0 if it has an unsolved cell outside the area, and bit 1 if inside.
    sides, lacking = np.empty(len(totals), np.int64), np.empty(len(totals), np.int64)
    for inside in IN_AREA:
        inner = HOUSE_TOTAL * inside.sum() // CLASSIC
        for cage in range(len(totals)):
            sides[cage], lacking[cage] = 0, totals[cage]
        for cell in range(CELLS):
            if count_bits(options[cell]) > 1:
                sides[cage_of[cell]] |= 1 << inside[cell]
            else:
                lacking[cage_of[cell]] -= lowest_bit(options[cell]) + 1
                inner -= (lowest_bit(options[cell]) + 1) * inside[cell]
        crossing = 0
        for cage in range(len(totals)):
            inner -= lacking[cage] * (sides[cage] == 2)
            crossing += lacking[cage] * (sides[cage] == 3)
        for side in range(2):
            count = 0
            for cell in range(CELLS):
                is_cut = sides[cage_of[cell]] == 3 and count_bits(options[cell]) > 1
                space[GROUP, count] = cell
                count += is_cut and inside[cell] == side
            if 0 < count <= most:
                total = inner if side else crossing - inner
                _make_total(options, cage_of, space, count, total, number(0))
                for at in range(count):
                    options[space[GROUP, at]] &= space[USED, at]


@kernel
def _make_total(
    options: Ints, cage_of: Ints, space: Ints, count: int, total: int, needed: int
) -> tuple[int, int]:
    """Leave in USED what each of the group takes in some way. Gives the digits of some, and all."""
    some, every = 0, ALL_DIGITS
    depth = 0
    for at in range(count):
        space[USED, at] = 0
    space[UNTRIED, 0] = options[space[GROUP, 0]]
    while depth >= 0:
        untried = space[UNTRIED, depth]
        if not untried:
            depth -= 1
            continue
        space[CHOSEN, depth] = untried & -untried
        space[UNTRIED, depth] = untried & untried - 1
        cell = space[GROUP, min(depth + 1, count - 1)]
        allowed = options[cell]
        left, digits = total, 0
        for at in range(depth + 1):
            left -= lowest_bit(space[CHOSEN, at]) + 1
            digits |= space[CHOSEN, at]
            if _are_rivals(cage_of, cell, space[GROUP, at]):
                allowed &= ~space[CHOSEN, at]
        if 0 < left <= CLASSIC * (count - 1 - depth):
            depth += 1
            if depth == count - 1:
                allowed &= 1 << left - 1
            space[UNTRIED, depth] = allowed
        elif left == 0 and depth == count - 1 and not needed & ~digits:
            some, every = some | digits, every & digits
            for at in range(count):
                space[USED, at] |= space[CHOSEN, at]
    return some, every
