"""The generator's search for solutions with two cats. CP-SAT checks its verdicts later.

A set of squares is a row of two 64-bit words, which is room for 11×11. A solution is an array
with a 1 for each square that has a cat, and a 0 for the rest.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pipeline.games.cats.board import model_of, with_need, write_board
from pipeline.games.cats.search import FOUND, UNDECIDED, UNIQUE, flip, geometry_of, to_words
from pipeline.games.kernels import (
    NONE,
    Ints,
    Words,
    count_bits,
    kernel,
    lowest_bit,
    number,
    random_below,
)

NEED = 2
WORDS = 2
# A board that takes longer is far too hard for the ladder, and a fresh one is cheaper.
NODE_BUDGET = 20_000
NO_UNIT = 1 << 30


class Geometry(NamedTuple):
    """What all boards of one size share."""

    neighbours: Ints  # By square: the four beside it, or NONE off the edge.
    touched: Words  # By square: itself and the eight around it.
    lines: Words  # Every row, then every column.


class Scratch(NamedTuple):
    """A depth-first search. Its depth is the number of cats placed."""

    units: Words  # Every region, then every row, then every column.
    open_at: Words  # By depth: the squares that the cats allow, less those already tried there.
    needs: Ints  # By depth and unit: the cats that it still needs.


@cache
def two_geometry_of(size: int) -> Geometry:
    squares, one_cat = range(size * size), geometry_of(size)
    model = model_of(with_need(write_board([square // size for square in squares]), NEED))
    touched = to_words([model.rivals[square] | 1 << square for square in squares])
    return Geometry(one_cat.neighbours, touched[:, :WORDS].copy(), one_cat.lines[:, :WORDS].copy())


@kernel
def find_other_solution(
    geometry: Geometry, regions: Ints, cats: Ints, start: int, random: Words, other: Ints
) -> int:
    """Leave in `other` a solution that is not `cats`, with a cat on `start` unless NONE."""
    scratch = _new_scratch(geometry, regions)
    path = np.empty(len(geometry.lines), np.int64)
    depth, top, square = number(0), 0 if start == NONE else 1, start
    for _ in range(NODE_BUDGET):
        if square != NONE:
            path[depth] = square
            _descend(geometry, scratch, regions[square], square, depth)
            depth += 1
            if depth == len(path) and _record(path, cats, other):
                return FOUND
        square = _next_square(scratch, depth, random)
        if square == NONE:
            depth -= 1
            if depth < top:
                return UNIQUE
    return UNDECIDED


@kernel
def _new_scratch(geometry: Geometry, regions: Ints) -> Scratch:
    size = len(geometry.lines) // 2
    units = np.zeros((3 * size, WORDS), np.uint64)
    open_at = np.zeros((NEED * size + 1, WORDS), np.uint64)
    for square in range(len(regions)):
        flip(units, regions[square], square)
        flip(open_at, number(0), square)
    for line in range(2 * size):
        for word in range(WORDS):
            units[size + line, word] = geometry.lines[line, word]
    return Scratch(units, open_at, np.full((len(open_at), len(units)), NEED))


@kernel
def _descend(geometry: Geometry, scratch: Scratch, region: int, square: int, depth: int) -> None:
    """Put a cat on the square at the next depth, and cross the square off at this one."""
    units, open_at, needs = scratch
    size = len(geometry.lines) // 2
    flip(open_at, depth, square)
    for word in range(WORDS):
        open_at[depth + 1, word] = open_at[depth, word] & ~geometry.touched[square, word]
    for unit in range(len(units)):
        needs[depth + 1, unit] = needs[depth, unit]
    for unit in (region, size + square // size, 2 * size + square % size):
        needs[depth + 1, unit] -= 1
        if not needs[depth + 1, unit]:
            for word in range(WORDS):
                open_at[depth + 1, word] &= ~units[unit, word]


@kernel
def _next_square(scratch: Scratch, depth: int, random: Words) -> int:
    """Any open square of the unit that has fewest to spare, or NONE at a dead end."""
    units, open_at, needs = scratch
    low, high = open_at[depth, 0], open_at[depth, 1]
    tightest, fewest = 0, NO_UNIT
    for unit in range(len(units)):
        need = needs[depth, unit]
        # A first cat also closes the squares that it touches, so two cats take about four.
        spare = count_bits(units[unit, 0] & low) + count_bits(units[unit, 1] & high) - need * need
        if need and spare < fewest:
            tightest, fewest = unit, spare
    low, high = low & units[tightest, 0], high & units[tightest, 1]
    count = count_bits(low) + count_bits(high)
    if fewest == NO_UNIT or count < needs[depth, tightest]:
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
