"""The generators' searches for solutions. CP-SAT checks their verdicts later.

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
    lines_through: Ints  # By square: the bits of its row and its column, as `unfilled` has them.


class Scratch(NamedTuple):
    """A depth-first search, which always branches on the unit with fewest open squares."""

    units: Words  # Every region, then every row, then every column.
    open_at: Words  # By depth: the squares that the cats chosen so far allow.
    untried: Words  # By depth: the squares still to try there.
    unfilled: Ints  # By depth: a bit for each unit that has no cat yet.


@cache
def geometry_of(size: int) -> Geometry:
    squares = range(size * size)
    # With each row for a region, the model's rivals are those that every board has.
    model = model_of(write_board([square // size for square in squares]))
    padded = np.pad(np.array(squares).reshape(size, size), 1, constant_values=NONE)
    beside = [padded[:-2, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:], padded[2:, 1:-1]]
    return Geometry(
        np.stack(beside, axis=-1).reshape(-1, 4).astype(np.int64),
        to_words([model.rivals[square] | 1 << square for square in squares]),
        to_words([unit.bits for unit in model.units if unit.kind != "region"]),
        np.array([1 << size + at // size | 1 << 2 * size + at % size for at in squares], np.int64),
    )


def to_words(sets: list[int]) -> Words:
    words = [[bits >> 64 * word & 2**64 - 1 for word in range(WORDS)] for bits in sets]
    return np.array(words, dtype=np.uint64)


@kernel
def find_second_solution(geometry: Geometry, regions: Ints, cats: Ints, second: Ints) -> int:
    """Look for a solution other than `cats`, and leave it in `second`. Both go by region."""
    size = len(cats)
    scratch = new_scratch(geometry, regions, size)
    _branch(scratch, 0)
    depth = 0
    for _ in range(NODE_BUDGET):
        square = _take_first(scratch.untried, depth)
        if square == NONE:
            depth -= 1
            if depth < 0:
                return UNIQUE
            continue
        second[regions[square]] = square
        if depth + 1 < size:
            _descend(geometry, scratch, regions[square], square, depth)
            depth += 1
        elif _differ(second, cats):
            return FOUND
    return UNDECIDED


@kernel
def count_solutions(
    geometry: Geometry, scratch: Scratch, regions: Ints, cat: int, most: int
) -> int:
    """Those with a cat on the square `cat`, or all if that is NONE. It stops at `most`."""
    size, top, found = len(scratch.untried), 0 if cat == NONE else 1, 0
    if cat == NONE:
        _branch(scratch, 0)
    else:
        _descend(geometry, scratch, regions[cat], cat, 0)
    depth = top
    while depth >= top and found < most:
        square = _take_first(scratch.untried, depth)
        if square == NONE:
            depth -= 1
        elif depth + 1 == size:
            found += 1
        else:
            _descend(geometry, scratch, regions[square], square, depth)
            depth += 1
    return found


@kernel
def new_scratch(geometry: Geometry, regions: Ints, size: int) -> Scratch:
    units = np.zeros((3 * size, WORDS), np.uint64)
    open_at = np.zeros((size + 1, WORDS), np.uint64)
    for square in range(len(regions)):
        flip(units, regions[square], square)
        flip(open_at, 0, square)
    for line in range(2 * size):
        for word in range(WORDS):
            units[size + line, word] = geometry.lines[line, word]
    unfilled = np.full(size + 1, (1 << 3 * size) - 1)
    return Scratch(units, open_at, np.zeros((size, WORDS), np.uint64), unfilled)


@kernel
def flip(sets: Words, which: int, square: int) -> None:
    sets[which, square >> 6] ^= np.uint64(1) << np.uint64(square & 63)


@kernel
def _descend(geometry: Geometry, scratch: Scratch, region: int, square: int, depth: int) -> None:
    """Put a cat on the square, and queue the choices at the next depth."""
    for word in range(WORDS):
        ruled_out = geometry.attacks[square, word] | scratch.units[region, word]
        scratch.open_at[depth + 1, word] = scratch.open_at[depth, word] & ~ruled_out
    filled = 1 << region | geometry.lines_through[square]
    scratch.unfilled[depth + 1] = scratch.unfilled[depth] & ~filled
    _branch(scratch, depth + 1)


@kernel
def _branch(scratch: Scratch, depth: int) -> None:
    """Queue the open squares of the tightest unfilled unit: none, at a dead end."""
    units, open_at, untried, _ = scratch
    unfilled = scratch.unfilled[depth]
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
