"""Makes a board by repair: plant cats, grow regions from them, then break every second solution.

Throughout, `regions[square]` is a square's region and `cats[region]` its planted cat. Every region
stays connected and keeps its cat, so the planted solution always holds.
"""

from collections import Counter

import numpy as np

from pipeline.games.cats.board import write_board
from pipeline.games.cats.search import (
    FOUND,
    UNIQUE,
    Geometry,
    find_second_solution,
    geometry_of,
)
from pipeline.games.kernels import NONE, Ints, Words, kernel, new_random, random_below, shuffle

# Regions grow at rates from 1 to this, squared: small regions are a solver's way in.
FASTEST_GROWTH = 3
# How often a region grows from its newest square, which makes it wind, rather than from any.
WINDING_PERCENT = 90
# How often a region may take a square that it already touches twice, which makes it plump.
FILLING_PERCENT = 5

# A repair is chosen by cost: move few squares, add little bulk, and make no single squares.
COST_PER_SQUARE_MOVED = 20
COST_PER_CONTACT = 20
COST_OF_SINGLE_SQUARE = 200
COST_NOISE = 40

# The shape rule keeps out boards that are one blob with a few crumbs.
SMALLEST_JUDGED = 5
LARGEST_REGION_PERCENT = 55
MOST_SINGLE_SQUARES = 1
# Boards look plain below 30. Asking for more costs little and brings the median to about 41.
LEAST_BORDER_PERCENT = 37

REJECTIONS = ("repair did not reach one solution", "failed the shape rule")
UNREPAIRED, BAD_SHAPE = 0, 1


def generate_board(size: int, key: int) -> tuple[str, Counter[str]]:
    """The board for a random key, and why the attempts before it were dropped."""
    rejected = np.zeros(len(REJECTIONS), np.int64)
    regions = _first_good_board(geometry_of(size), size, new_random(key), rejected)
    reasons = Counter(dict(zip(REJECTIONS, rejected.tolist(), strict=True)))
    return write_board(regions.tolist()), +reasons


@kernel
def _first_good_board(geometry: Geometry, size: int, random: Words, rejected: Ints) -> Ints:
    while True:
        cats = _plant_cats(size, random)
        regions = _grow_regions(geometry.neighbours, cats, random)
        if not _repair(geometry, regions, cats, random):
            rejected[UNREPAIRED] += 1
        elif not passes_shape_rule(regions, size):
            rejected[BAD_SHAPE] += 1
        else:
            return regions


@kernel
def _plant_cats(size: int, random: Words) -> Ints:
    columns = np.arange(size)
    touching = True
    while touching:
        shuffle(random, columns)
        touching = False
        for row in range(1, size):
            touching |= abs(columns[row] - columns[row - 1]) == 1
    for row in range(size):
        columns[row] += row * size
    return columns


@kernel
def _grow_regions(neighbours: Ints, cats: Ints, random: Words) -> Ints:
    """`tips[region]` lists, oldest first, the region's squares that may still have room beside."""
    size, squares = len(cats), len(neighbours)
    regions = np.full(squares, NONE)
    tips = np.empty((size, squares), np.int64)
    tip_counts = np.ones(size, np.int64)
    rates = np.empty(size, np.int64)
    for region in range(size):
        regions[cats[region]] = region
        tips[region, 0] = cats[region]
        rates[region] = (1 + random_below(random, FASTEST_GROWTH)) ** 2
    claimed = size
    while claimed < squares:
        # All regions but one get a turn first, because single squares give the puzzle away.
        region = claimed - size if claimed < 2 * size - 1 else NONE
        if region == NONE or not rates[region]:
            region = pick_weighted(rates, random)
        count = tip_counts[region]
        winds = random_below(random, 100) < WINDING_PERCENT
        tip = count - 1 if winds else random_below(random, count)
        square = _random_neighbour(neighbours, regions, tips[region, tip], random, NONE)
        if square == NONE:
            for later in range(tip + 1, count):
                tips[region, later - 1] = tips[region, later]
            tip_counts[region] -= 1
            if count == 1:
                rates[region] = 0
        elif (
            contacts(neighbours, regions, square, region) == 1
            or random_below(random, 100) < FILLING_PERCENT
        ):
            regions[square] = region
            tips[region, count] = square
            tip_counts[region] += 1
            claimed += 1
    return regions


@kernel
def pick_weighted(weights: Ints, random: Words) -> int:
    ticket = random_below(random, weights.sum())
    index = 0
    while ticket >= weights[index]:
        ticket -= weights[index]
        index += 1
    return index


@kernel
def _random_neighbour(
    neighbours: Ints, regions: Ints, square: int, random: Words, region: int
) -> int:
    """A square of `region` beside `square`, or NONE."""
    count = contacts(neighbours, regions, square, region)
    skip = random_below(random, count)
    for side in range(4):
        other: int = neighbours[square, side]
        if other != NONE and regions[other] == region:
            if not skip:
                return other
            skip -= 1
    return NONE


@kernel
def contacts(neighbours: Ints, regions: Ints, square: int, region: int) -> int:
    count = 0
    for side in range(4):
        other = neighbours[square, side]
        count += other != NONE and regions[other] == region
    return count


@kernel
def _repair(geometry: Geometry, regions: Ints, cats: Ints, random: Words) -> bool:
    second = np.empty(len(cats), np.int64)
    for _ in range(len(regions)):
        outcome = find_second_solution(geometry, regions, cats, second)
        if outcome != FOUND:
            return outcome == UNIQUE
        if not _break_second(geometry.neighbours, regions, cats, second, random):
            return False
    return False


@kernel
def _break_second(neighbours: Ints, regions: Ints, cats: Ints, second: Ints, random: Words) -> bool:
    """Hand a square of the second solution to the region next door, which then has two cats.

    Whatever hung on that square goes with it, so both regions stay connected.
    """
    sizes = areas_of(regions, len(cats))
    kept = np.empty(len(regions), np.int64)
    best_square, best_taker, best_cost = NONE, NONE, 1 << 30
    for region in range(len(cats)):
        square = second[region]
        if square == cats[region]:
            continue
        keeps = still_attached(neighbours, regions, cats[region], square, kept)
        for side in range(4):
            other = neighbours[square, side]
            if other == NONE or regions[other] == region:
                continue
            taker = regions[other]
            cost = (
                COST_PER_SQUARE_MOVED * (sizes[region] - keeps)
                + COST_PER_CONTACT * contacts(neighbours, regions, square, taker)
                + COST_OF_SINGLE_SQUARE * (keeps == 1)
                + random_below(random, COST_NOISE)
            )
            if cost < best_cost:
                best_square, best_taker, best_cost = square, taker, cost
    if best_square == NONE:
        return False
    giver = regions[best_square]
    keeps = still_attached(neighbours, regions, cats[giver], best_square, kept)
    for square in range(len(regions)):
        if regions[square] == giver:
            regions[square] = best_taker
    for index in range(keeps):
        regions[kept[index]] = giver
    return True


@kernel
def still_attached(neighbours: Ints, regions: Ints, cat: int, lost: int, kept: Ints) -> int:
    """List in `kept` the squares that the cat's region keeps without `lost`, and count them."""
    region = regions[cat]
    regions[lost] = regions[cat] = NONE
    kept[0] = cat
    visited, count = 0, 1
    while visited < count:
        for side in range(4):
            other = neighbours[kept[visited], side]
            if other != NONE and regions[other] == region:
                regions[other] = NONE
                kept[count] = other
                count += 1
        visited += 1
    regions[lost] = region
    for index in range(count):
        regions[kept[index]] = region
    return count


@kernel
def passes_shape_rule(regions: Ints, size: int) -> bool:
    """Whether a board passes. Its regions are taken to be connected, as the generator's are."""
    if size < SMALLEST_JUDGED:
        return True
    single_squares = 0
    for area in areas_of(regions, size):
        if 100 * area > LARGEST_REGION_PERCENT * size * size:
            return False
        single_squares += area == 1
    inner_edges = 2 * size * (size - 1)
    return (
        single_squares <= MOST_SINGLE_SQUARES
        and 100 * border_length(regions, size) >= LEAST_BORDER_PERCENT * inner_edges
    )


@kernel
def areas_of(regions: Ints, size: int) -> Ints:
    areas = np.zeros(size, np.int64)
    for region in regions:
        areas[region] += 1
    return areas


@kernel
def border_length(regions: Ints, size: int) -> int:
    """The inner edges that have a different region on each side."""
    length = 0
    for square in range(size, size * size):
        length += regions[square] != regions[square - size]
    for row in range(size):
        for square in range(row * size + 1, row * size + size):
            length += regions[square] != regions[square - 1]
    return length
