"""The generator's search for a second solution. CP-SAT checks its verdicts later.

A set of squares is a row of 64-bit words, with bit `square % 64` of word `square // 64`.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pipeline.games.cats.board import model_of, write_board
from pipeline.games.kernels import NONE, Ints, Words, count_bits, kernel, lowest_bit

WORDS = 3  # Room for 13×13.
NODE_BUDGET = 20_000
UNIQUE, FOUND, UNDECIDED = 0, 1, 2


class Geometry(NamedTuple):
    """What all boards of one size share."""

    neighbours: Ints  # By square: the four beside it, or NONE off the edge.
    attacks: Words  # By square: itself, its row, its column and the squares that it touches.
    lines: Words  # Every row, then every column.


@cache
def geometry_of(size: int) -> Geometry:
    squares = range(size * size)
    # With each row for a region, the model's rivals are those that every board has.
    model = model_of(write_board([square // size for square in squares]))
    padded = np.pad(np.array(squares).reshape(size, size), 1, constant_values=NONE)
    beside = [padded[:-2, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:], padded[2:, 1:-1]]
    return Geometry(
        np.stack(beside, axis=-1).reshape(-1, 4).astype(np.int64),
        _to_words([model.rivals[square] | 1 << square for square in squares]),
        _to_words([unit.bits for unit in model.units if unit.kind != "region"]),
    )


def _to_words(sets: list[int]) -> Words:
    words = [[bits >> 64 * word & 2**64 - 1 for word in range(WORDS)] for bits in sets]
    return np.array(words, dtype=np.uint64)


@kernel
def find_second_solution(geometry: Geometry, regions: Ints, cats: Ints, second: Ints) -> int:
    """Look for a solution other than `cats`, and leave it in `second`. Both are listed by region.

    Depth first, always on the unit with fewest open squares. `open_at[depth]` holds the squares
    that the cats chosen so far allow, and `untried[depth]` those still to try at that depth.
    """
    size = len(cats)
    units = _units(geometry, regions, size)
    open_at = np.zeros((size + 1, WORDS), np.uint64)
    untried = np.zeros((size, WORDS), np.uint64)
    unfilled = np.zeros(size + 1, np.int64)
    for region in range(size):
        for word in range(WORDS):
            open_at[0, word] |= units[region, word]
    unfilled[0] = (1 << len(units)) - 1
    _branch(units, unfilled[0], open_at, untried, 0)
    depth = 0
    for _ in range(NODE_BUDGET):
        square = _take_first(untried, depth)
        if square == NONE:
            depth -= 1
            if depth < 0:
                return UNIQUE
            continue
        region = regions[square]
        second[region] = square
        if depth + 1 == size:
            if _differ(second, cats):
                return FOUND
            continue
        for word in range(WORDS):
            ruled_out = geometry.attacks[square, word] | units[region, word]
            open_at[depth + 1, word] = open_at[depth, word] & ~ruled_out
        filled = 1 << region | 1 << size + square // size | 1 << 2 * size + square % size
        unfilled[depth + 1] = unfilled[depth] & ~filled
        depth += 1
        _branch(units, unfilled[depth], open_at, untried, depth)
    return UNDECIDED


@kernel
def _units(geometry: Geometry, regions: Ints, size: int) -> Words:
    """Every region, then every row, then every column."""
    units = np.zeros((3 * size, WORDS), np.uint64)
    for square in range(len(regions)):
        units[regions[square], square >> 6] |= np.uint64(1) << np.uint64(square & 63)
    for line in range(2 * size):
        for word in range(WORDS):
            units[size + line, word] = geometry.lines[line, word]
    return units


@kernel
def _branch(units: Words, unfilled: int, open_at: Words, untried: Words, depth: int) -> None:
    """Queue the open squares of the tightest unfilled unit: none, at a dead end."""
    tightest, fewest = 0, 64 * WORDS
    while unfilled and fewest > 1:
        unit = lowest_bit(unfilled)
        unfilled &= unfilled - 1
        count = 0
        for word in range(WORDS):
            count += count_bits(units[unit, word] & open_at[depth, word])
        if count < fewest:
            tightest, fewest = unit, count
    for word in range(WORDS):
        untried[depth, word] = units[tightest, word] & open_at[depth, word]


@kernel
def _take_first(untried: Words, depth: int) -> int:
    for word in range(WORDS):
        bits = untried[depth, word]
        if bits:
            untried[depth, word] = bits & (bits - np.uint64(1))
            return 64 * word + lowest_bit(bits)
    return NONE


@kernel
def _differ(first: Ints, second: Ints) -> bool:
    differences = 0
    for index in range(len(first)):
        differences += first[index] != second[index]
    return differences > 0
