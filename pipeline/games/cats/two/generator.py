"""Makes a two-cat board: plant cats, pair them into regions, break every second solution, smooth.

Throughout, `regions[square]` is a square's region, `cats[square]` is 1 if a cat is planted there,
and `pairs[region]` holds a region's two. Every region stays connected and keeps its pair.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from pipeline.games.cats.board import with_need, write_board
from pipeline.games.cats.generator import (
    BAD_SHAPE,
    REJECTIONS,
    UNREPAIRED,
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


class Dials(NamedTuple):
    small_regions: int = 3
    small_area: int = 5
    fastest: int = 3
    border: int = 10
    corner: int = 5
    bulk: int = 10
    crumb: int = 30
    noise: int = 20
    repairs: int = 60
    largest: int = 24
    most_border: int = 46
    smallest: int = 4
    passes: int = 1


USUAL = Dials()


def generate_board(size: int, key: int, dials: Dials = USUAL) -> tuple[str, Counter[str]]:
    """The board for a random key, and why the attempts before it were dropped."""
    rejected = np.zeros(len(REJECTIONS), np.int64)
    regions = _first_good_board(two_geometry_of(size), size, dials, new_random(key), rejected)
    reasons = Counter(dict(zip(REJECTIONS, rejected.tolist(), strict=True)))
    return with_need(write_board(regions.tolist()), NEED), +reasons


@kernel
def _first_good_board(
    geometry: Geometry, size: int, dials: Dials, random: Words, rejected: Ints
) -> Ints:
    regions, pairs = np.empty(size * size, np.int64), np.empty((size, NEED), np.int64)
    while True:
        cats = _plant_cats(geometry, size, random)
        if not _pair_cats(geometry.neighbours, cats, random, regions, pairs):
            continue
        _grow_regions(geometry.neighbours, regions, size, dials, random)
        if not _repair(geometry, regions, cats, pairs, dials, random):
            rejected[UNREPAIRED] += 1
            continue
        for _ in range(dials.passes):
            _smooth(geometry, regions, cats, pairs, dials, random)
        if passes_shape_rule(regions, size, dials):
            return regions
        rejected[BAD_SHAPE] += 1


@kernel
def _plant_cats(geometry: Geometry, size: int, random: Words) -> Ints:
    """Any solution of the board whose regions are its rows."""
    rows, none = np.empty(size * size, np.int64), np.zeros(size * size, np.int64)
    for square in range(size * size):
        rows[square] = square // size
    cats = np.empty(size * size, np.int64)
    while find_other_solution(geometry, rows, none, number(NONE), random, cats) != FOUND:
        pass
    return cats


@kernel
def _pair_cats(neighbours: Ints, cats: Ints, random: Words, regions: Ints, pairs: Ints) -> bool:
    """Join each cat to the nearest lone one by a shortest path. False if one is walled in."""
    regions.fill(NONE)
    order, queue = np.arange(len(cats)), np.empty(len(cats), np.int64)
    came_from = np.empty(len(cats), np.int64)
    shuffle(random, order)
    region = 0
    for first in order:
        if not cats[first] or regions[first] != NONE:
            continue
        came_from.fill(NONE)
        queue[0] = came_from[first] = square = first
        visited, count, turn = 0, 1, random_below(random, number(4))
        while square == first or not cats[square]:
            for side in range(4):
                other = neighbours[square, (side + turn) % 4]
                if other != NONE and regions[other] == NONE and came_from[other] == NONE:
                    queue[count], came_from[other] = other, square
                    count += 1
            visited += 1
            if visited == count:
                return False
            square = queue[visited]
        pairs[region, 0], pairs[region, 1] = first, square
        while regions[square] == NONE:
            regions[square] = region
            square = came_from[square]
        region += 1
    return True


@kernel
def _grow_regions(neighbours: Ints, regions: Ints, size: int, dials: Dials, random: Words) -> None:
    """Regions take the free squares at uneven rates, nooks first, so that they come out plump."""
    rates = np.empty(size, np.int64)
    for region in range(size):
        is_small = region < dials.small_regions
        rates[region] = (
            1 if is_small else dials.small_area * (1 + random_below(random, dials.fastest))
        )
    left = size
    while left:
        region = pick_weighted(rates, random)
        best, best_fit = NONE, 0
        for square in range(len(regions)):
            sides = contacts(neighbours, regions, square, region) if regions[square] == NONE else 0
            if sides:
                fit = 64 * sides + random_below(random, number(64))
                if fit > best_fit:
                    best, best_fit = square, fit
        if best == NONE:
            rates[region] = 0
            left -= 1
        else:
            regions[best] = region


@kernel
def _repair(
    geometry: Geometry, regions: Ints, cats: Ints, pairs: Ints, dials: Dials, random: Words
) -> bool:
    """Hand a square of each second solution to a region next door, which then has three cats."""
    second, best, trial = np.empty_like(regions), np.empty_like(regions), np.empty_like(regions)
    kept = np.empty_like(regions)
    for _ in range(dials.repairs):
        outcome = find_other_solution(geometry, regions, cats, number(NONE), random, second)
        if outcome != FOUND:
            return outcome == UNIQUE
        best_cost = 1 << 30
        for square in range(len(regions)):
            if second[square] and not cats[square]:
                for side in range(4):
                    if _hand_over(geometry.neighbours, regions, pairs, square, side, kept, trial):
                        cost = _ugliness(trial, len(pairs), dials) + random_below(
                            random, dials.noise
                        )
                        if cost < best_cost:
                            best, trial, best_cost = trial, best, cost
        if best_cost == 1 << 30:
            return False
        _copy(best, regions)
    return False


@kernel
def _smooth(
    geometry: Geometry, regions: Ints, cats: Ints, pairs: Ints, dials: Dials, random: Words
) -> None:
    """Move each square whose move makes the board calmer and lets in no second solution."""
    second, trial, kept = np.empty_like(regions), np.empty_like(regions), np.empty_like(regions)
    cost = _ugliness(regions, len(pairs), dials)
    for square in range(len(regions)):
        for side in range(4):
            if cats[square]:
                continue
            moved = _hand_over(geometry.neighbours, regions, pairs, square, side, kept, trial)
            if moved != 1:
                continue
            new_cost = _ugliness(trial, len(pairs), dials)
            if new_cost < cost and (
                find_other_solution(geometry, trial, cats, square, random, second) == UNIQUE
            ):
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
    area = 0
    for other in range(len(regions)):
        area += regions[other] == giver
        trial[other] = regions[beside] if regions[other] == giver else regions[other]
    for index in range(keeps):
        trial[kept[index]] = giver
    return area - keeps if trial[pairs[giver, 1]] == giver else 0


@kernel
def _copy(source: Ints, target: Ints) -> None:
    """A slice assignment would take seconds to compile."""
    for index in range(len(source)):
        target[index] = source[index]


@kernel
def _areas(regions: Ints, size: int) -> Ints:
    areas = np.zeros(size, np.int64)
    for region in regions:
        areas[region] += 1
    return areas


@kernel
def _outline(regions: Ints, size: int) -> tuple[int, int]:
    """The length of the borders, and the number of their bends."""
    length = bends = 0
    for row in range(size - 1):
        for at in range(row * size, row * size + size - 1):
            up, left = regions[at] != regions[at + 1], regions[at] != regions[at + size]
            down = regions[at + size] != regions[at + size + 1]
            right = regions[at + 1] != regions[at + size + 1]
            length += up + left
            bends += (up ^ down) & (left ^ right)
        length += regions[row * size + size - 1] != regions[row * size + 2 * size - 1]
        length += regions[size * size - size + row] != regions[size * size - size + row + 1]
    return length, bends


@kernel
def _ugliness(regions: Ints, size: int, dials: Dials) -> int:
    length, bends = _outline(regions, size)
    cost = dials.border * length + dials.corner * bends
    for area in _areas(regions, size):
        cost += dials.bulk * max(0, area - 3 * size // 2) ** 2 // 10
        cost += dials.crumb * max(0, dials.smallest - area)
    return cost


@kernel
def passes_shape_rule(regions: Ints, size: int, dials: Dials) -> bool:
    crumbs = 0
    for area in _areas(regions, size):
        if 10 * area > dials.largest * size:
            return False
        crumbs += area == 3
    return crumbs <= 2 and 100 * _outline(regions, size)[0] <= dials.most_border * 2 * size * (
        size - 1
    )
