"""The generator's search for solutions with two cats. CP-SAT checks its verdicts later.

A set of squares is a row of two 64-bit words, which is room for 11×11.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pipeline.games.cats.board import model_of, with_need, write_board
from pipeline.games.cats.search import FOUND, UNDECIDED, UNIQUE, flip, geometry_of, to_words
from pipeline.games.kernels import NONE, Ints, Words, count_bits, kernel, lowest_bit, random_below

NEED = 2
WORDS = 2
NODE_BUDGET = 20_000
OPEN, CATS = 0, 1


class Geometry(NamedTuple):
    """What all boards of one size share."""

    neighbours: Ints  # By square: the four beside it, or NONE off the edge.
    touched: Words  # By square: itself and the eight around it.
    lines: Words  # Every row, then every column.


@cache
def two_geometry_of(size: int) -> Geometry:
    squares, usual = range(size * size), geometry_of(size)
    model = model_of(with_need(write_board([square // size for square in squares]), NEED))
    touched = to_words([model.rivals[square] | 1 << square for square in squares])
    return Geometry(usual.neighbours, touched[:, :WORDS].copy(), usual.lines[:, :WORDS].copy())


@kernel
def find_other_solution(
    geometry: Geometry, regions: Ints, cats: Ints, start: int, random: Words, other: Ints
) -> int:
    """Look for a solution with a cat on `start`, unless that is NONE, and leave it in `other`.

    It must differ from `cats`. Both hold a 1 for each square with a cat, and a 0 for the rest.
    """
    size = len(geometry.lines) // 2
    units = np.zeros((3 * size, WORDS), np.uint64)
    # By depth, which is the count of cats: the squares still open, and those with a cat.
    open_at = np.zeros((NEED * size + 1, WORDS), np.uint64)
    needs = np.full((NEED * size + 1, 3 * size), NEED)
    path = np.empty(NEED * size, np.int64)
    for square in range(len(regions)):
        flip(units, regions[square], square)
        flip(open_at, np.int64(0), square)
    for line in range(2 * size):
        for word in range(WORDS):
            units[size + line, word] = geometry.lines[line, word]
    depth, top, square = 0, 0 if start == NONE else 1, start
    for _ in range(NODE_BUDGET):
        if square != NONE:
            path[depth] = square
            flip(open_at, depth, square)
            for word in range(WORDS):
                open_at[depth + 1, word] = open_at[depth, word] & ~geometry.touched[square, word]
            for unit in range(3 * size):
                needs[depth + 1, unit] = needs[depth, unit]
            depth += 1
            for unit in (regions[square], size + square // size, 2 * size + square % size):
                needs[depth, unit] -= 1
                if not needs[depth, unit]:
                    for word in range(WORDS):
                        open_at[depth, word] &= ~units[unit, word]
            if depth == len(path) and _record(path, cats, other):
                return FOUND
        square = _next_square(units, open_at, needs, depth, random)
        if square == NONE:
            depth -= 1
            if depth < top:
                return UNIQUE
    return UNDECIDED


@kernel
def _next_square(units: Words, open_at: Words, needs: Ints, depth: int, random: Words) -> int:
    """An open square of the unit with fewest to spare, or NONE at a dead end."""
    low, high = open_at[depth, 0], open_at[depth, 1]
    least = 1 << 20
    for unit in range(len(units)):
        need = needs[depth, unit]
        spare = count_bits(units[unit, 0] & low) + count_bits(units[unit, 1] & high) - need * need
        if need:
            least = min(least, spare << 6 | unit)
    if least == 1 << 20:
        return NONE
    unit = least & 63
    low, high = low & units[unit, 0], high & units[unit, 1]
    count = count_bits(low) + count_bits(high)
    if count < needs[depth, unit]:
        return NONE
    for _ in range(random_below(random, count)):
        if low:
            low &= low - np.uint64(1)
        else:
            high &= high - np.uint64(1)
    return lowest_bit(low) if low else 64 + lowest_bit(high)


@kernel
def _record(path: Ints, cats: Ints, other: Ints) -> bool:
    """Write a solution to `other`, and say whether it differs from `cats`."""
    other.fill(0)
    shared = 0
    for square in path:
        other[square] = 1
        shared += cats[square]
    return shared < len(path)
