"""Makes a two-cat board: plant cats, pair them into regions, break every second solution, smooth.

Throughout, `regions[square]` is a square's region, `cats[square]` is 1 if a cat is planted there,
and `pairs[region]` holds a region's two. Every region stays connected and keeps its pair, so the
planted solution always holds. The outer loops are plain Python, which is quicker to compile.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from pipeline.games.cats.board import with_need, write_board
from pipeline.games.cats.generator import (
    BAD_SHAPE,
    REJECTIONS,
    UNREPAIRED,
    areas_of,
    border_length,
    contacts,
    pick_weighted,
    still_attached,
)
from pipeline.games.cats.search import FOUND, UNIQUE
from pipeline.games.cats.two.search import NEED, Geometry, find_other_solution, two_geometry_of
from pipeline.games.kernels import (
    NONE,
    Ints,
    Words,
    kernel,
    new_random,
    number,
    random_below,
    shuffle,
)
from pipeline.logic.grader import LEVELS

# A longer path between a region's cats would stay on the board as a tendril.
LONGEST_PATH = 7
PAIRING_TRIES = 20
# A small region grows at a rate of 1, and the others at 5 to 15.
SLOWEST_GROWTH, GROWTH_SPREAD = 5, 11
MOST_REPAIRS = 40

# Repairs and smoothing go by cost: short borders, no giant, and no region under the aim's area.
COST_PER_BORDER = 10
COST_PER_SQUARE_LACKING = 30
COST_NOISE = 15
NO_MOVE = 1 << 30

# The shape rule.
LARGEST_REGION_PERCENT = 22
MOST_TINY_REGIONS = 1
TINY_AREA = 3
# For each 100 squares. With less, a board is a few plain boxes, and with more it is ragged.
LEAST_BORDER, MOST_BORDER = 54, 62


class Aim(NamedTuple):
    """Small regions are a solver's way in. An aim only steers: the grader decides the level."""

    large_regions: int  # The rest hardly grow.
    least_area: int  # A region with less is charged for it.


AIM_FOR_LEVEL = {"easy": Aim(5, 3), "normal": Aim(6, 4), "hard": Aim(7, 5), "expert": Aim(8, 5)}


def generate_board(size: int, key: int, level: str = "") -> tuple[str, Counter[str]]:
    """The board for a random key, and why the attempts before it were dropped.

    With no level to aim at, the key chooses one.
    """
    aim = AIM_FOR_LEVEL[level or LEVELS[key % len(LEVELS)]]
    geometry, random = two_geometry_of(size), new_random(key)
    rejected: Counter[str] = Counter()
    while True:
        regions, cats, pairs = _plant_pairs(geometry, size, random)
        _grow_regions(geometry.neighbours, regions, size, size - aim.large_regions, random)
        if not _repair(geometry, regions, cats, pairs, aim.least_area, random):
            rejected[REJECTIONS[UNREPAIRED]] += 1
            continue
        _smooth(geometry, regions, cats, pairs, aim.least_area, random)
        if passes_shape_rule(regions, size):
            return with_need(write_board(regions.tolist()), NEED), rejected
        rejected[REJECTIONS[BAD_SHAPE]] += 1


def passes_shape_rule(regions: Ints, size: int) -> bool:
    """Whether a board is calm. Its regions are taken to be connected, as the generator's are."""
    areas, squares = areas_of(regions, size).tolist(), size * size
    return bool(
        100 * max(areas) <= LARGEST_REGION_PERCENT * squares
        and areas.count(TINY_AREA) <= MOST_TINY_REGIONS
        and LEAST_BORDER * squares <= 100 * border_length(regions, size) <= MOST_BORDER * squares
    )


def _plant_pairs(geometry: Geometry, size: int, random: Words) -> tuple[Ints, Ints, Ints]:
    """Regions that are only paths so far, their cats and their pairs."""
    rows = np.arange(size * size) // size
    regions, cats, pairs = (
        np.empty_like(rows),
        np.empty_like(rows),
        np.empty((size, NEED), np.int64),
    )
    while True:
        # With each row for a region, only the lines and touching count.
        if find_other_solution(geometry, rows, np.zeros_like(rows), NONE, random, cats) == FOUND:
            for _ in range(PAIRING_TRIES):
                if _pair_cats(geometry.neighbours, cats, random, regions, pairs):
                    return regions, cats, pairs


@kernel
def _pair_cats(neighbours: Ints, cats: Ints, random: Words, regions: Ints, pairs: Ints) -> bool:
    """Join each cat to the nearest lone one by a shortest path. False if one has none in reach."""
    order, came_from = np.arange(len(cats)), np.empty(len(cats), np.int64)
    shuffle(random, order)
    regions.fill(NONE)
    region = 0
    for index in range(len(order)):
        first: int = order[index]
        if not cats[first] or regions[first] != NONE:
            continue
        square = _nearest_lone_cat(neighbours, regions, cats, first, random, came_from)
        if square == NONE:
            return False
        pairs[region, 0], pairs[region, 1] = first, square
        for _ in range(LONGEST_PATH):
            regions[square] = region
            square = came_from[square]
        if regions[first] != region:
            return False
        region += 1
    return True


@kernel
def _nearest_lone_cat(
    neighbours: Ints, regions: Ints, cats: Ints, first: int, random: Words, came_from: Ints
) -> int:
    """Over free squares, or NONE. `came_from` leads back to `first`, and stays there."""
    queue = np.empty(len(cats), np.int64)
    came_from.fill(NONE)
    queue[0] = came_from[first] = first
    visited, count, turn = 0, 1, random_below(random, number(4))
    while visited < count:
        square: int = queue[visited]
        if cats[square] and square != first:
            return square
        for side in range(4):
            other = neighbours[square, (side + turn) % 4]
            if other != NONE and regions[other] == NONE and came_from[other] == NONE:
                queue[count], came_from[other] = other, square
                count += 1
        visited += 1
    return NONE


@kernel
def _grow_regions(neighbours: Ints, regions: Ints, size: int, small: int, random: Words) -> None:
    """Regions take the free squares at uneven rates, nooks first, so that they come out plump."""
    rates = np.ones(size, np.int64)
    for region in range(small, size):
        rates[region] = SLOWEST_GROWTH + random_below(random, number(GROWTH_SPREAD))
    while rates.sum():
        region = pick_weighted(rates, random)
        best, best_fit = NONE, 0
        for square in range(len(regions)):
            sides = contacts(neighbours, regions, square, region) if regions[square] == NONE else 0
            if sides:
                fit = sides * len(regions) + random_below(random, len(regions))
                if fit > best_fit:
                    best, best_fit = square, fit
        if best == NONE:
            rates[region] = 0
        else:
            regions[best] = region


def _repair(
    geometry: Geometry, regions: Ints, cats: Ints, pairs: Ints, least_area: int, random: Words
) -> bool:
    second = np.empty_like(cats)
    for _ in range(MOST_REPAIRS):
        outcome = find_other_solution(geometry, regions, cats, NONE, random, second)
        if outcome != FOUND:
            return outcome == UNIQUE
        if not _break_second(
            geometry.neighbours, regions, second & ~cats, pairs, least_area, random
        ):
            return False
    return False


@kernel
def _break_second(
    neighbours: Ints, regions: Ints, strays: Ints, pairs: Ints, least_area: int, random: Words
) -> bool:
    """Make the cheapest move of a square where only the second solution has a cat."""
    trial, kept = np.empty(len(regions), np.int64), np.empty(len(regions), np.int64)
    best_square, best_side, best_cost = number(NONE), number(NONE), NO_MOVE
    for square in range(len(regions)):
        for side in range(4 if strays[square] else 0):
            if _hand_over(neighbours, regions, pairs, square, side, kept, trial):
                cost = _cost(trial, len(pairs), least_area) + random_below(
                    random, number(COST_NOISE)
                )
                if cost < best_cost:
                    best_square, best_side, best_cost = square, side, cost
    if best_square == NONE:
        return False
    _hand_over(neighbours, regions, pairs, best_square, best_side, kept, trial)
    _copy(trial, regions)
    return True


@kernel
def _smooth(
    geometry: Geometry, regions: Ints, cats: Ints, pairs: Ints, least_area: int, random: Words
) -> None:
    """Move each lone square that lowers the cost and lets in no second solution.

    The board has one solution, so a new one would need a cat on the square that moved.
    """
    trial, kept = np.empty(len(regions), np.int64), np.empty(len(regions), np.int64)
    second = np.empty(len(regions), np.int64)
    cost = _cost(regions, len(pairs), least_area)
    for square in range(len(regions)):
        for side in range(0 if cats[square] else 4):
            if _hand_over(geometry.neighbours, regions, pairs, square, side, kept, trial) != 1:
                continue
            new_cost = _cost(trial, len(pairs), least_area)
            if new_cost >= cost:
                continue
            if find_other_solution(geometry, trial, cats, square, random, second) == UNIQUE:
                cost = new_cost
                _copy(trial, regions)


@kernel
def _hand_over(
    neighbours: Ints, regions: Ints, pairs: Ints, square: int, side: int, kept: Ints, trial: Ints
) -> int:
    """Write to `trial` the board where a square, and what hangs on it, joins the region at a side.

    Returns how many squares moved: 0 if no other region is there, or a pair would be parted.
    """
    giver, beside = regions[square], neighbours[square, side]
    if beside == NONE or regions[beside] == giver:
        return 0
    keeps = still_attached(neighbours, regions, pairs[giver, 0], square, kept)
    area, taker = 0, regions[beside]
    for other in range(len(regions)):
        area += regions[other] == giver
        trial[other] = taker if regions[other] == giver else regions[other]
    for index in range(keeps):
        trial[kept[index]] = giver
    return area - keeps if trial[pairs[giver, 1]] == giver else 0


@kernel
def _cost(regions: Ints, size: int, least_area: int) -> int:
    cost = COST_PER_BORDER * border_length(regions, size)
    for area in areas_of(regions, size):
        # The mean area is `size`, and a region is large from half as much again.
        excess = max(0, area - 3 * size // 2)
        cost += excess * excess + COST_PER_SQUARE_LACKING * max(0, least_area - area)
    return cost


@kernel
def _copy(source: Ints, target: Ints) -> None:
    """A slice assignment would take seconds to compile."""
    for index in range(len(source)):
        target[index] = source[index]
