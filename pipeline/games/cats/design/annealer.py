"""Grows the free regions of a layout, then reshapes them until the board has one solution.

A move hands a square to the region next door, and its twin likewise. It is taken if it lowers the
energy, log(solutions) + corner_cost × corners, or else by chance. No solution is ever planted.
Throughout, every free region is connected and has at least `smallest` squares.
"""

from math import log

import numpy as np

from pipeline.games.cats.design.layout import Layout, grow_regions
from pipeline.games.cats.search import Geometry, Scratch, count_solutions, flip, new_scratch
from pipeline.games.kernels import NONE, Ints, Words, kernel, number, random_below, shuffle

# Once the shapes are calm, a last solution is worth a few more corners.
LATE_SHARE = 0.6
TEMPERATURE = 0.25
# In moves that keep the regions whole. The first ones calm the shapes, so none stops it sooner.
FEWEST_MOVES, MOST_MOVES = 250, 700
# A start with more solutions than this is too slow to count, and too far from one.
MOST_SOLUTIONS = 3000
DIE = 1 << 30


@kernel
def anneal(geometry: Geometry, layout: Layout, may_break: bool, random: Words) -> Ints:
    """Each square's region, or nothing if this start came to no board.

    A mirrored board's solutions come in pairs, so with `may_break` one square may spoil the mirror.
    """
    size, regions = len(layout.twin_regions), layout.regions.copy()
    failure = regions[:0]
    if not grow_regions(geometry.neighbours, layout, regions, random):
        return failure
    scratch = new_scratch(geometry, regions, size)
    solutions = count_solutions(geometry, scratch, regions, number(NONE), number(MOST_SOLUTIONS))
    if not 0 < solutions < MOST_SOLUTIONS:
        return failure
    corners, moves, queue = _corners(regions, size), 0, np.empty_like(regions)
    for _ in range(40 * MOST_MOVES):
        square = random_below(random, len(regions))
        beside = geometry.neighbours[square, random_below(random, number(4))]
        giver, taker, twin = regions[square], regions[beside], layout.twins[square]
        if beside == NONE or giver == taker or min(giver, taker) < layout.fixed:
            continue
        if twin == square and layout.twin_regions[taker] != taker:
            continue
        _paint(layout, regions, square, taker)
        # The taker can only come apart if it is the giver's twin, and then they break together.
        is_whole = _has_good_size(layout, regions, taker) and _is_whole(
            geometry, layout, regions, giver, queue
        )
        new_corners = _corners(regions, size) if is_whole else corners
        _paint(layout, regions, square, giver)
        if not is_whole:
            continue
        corner_cost = layout.corner_cost * (1 if moves < FEWEST_MOVES else LATE_SHARE)
        luck = -TEMPERATURE * log((1 + random_below(random, number(DIE))) / DIE)
        most = solutions * np.exp(luck - corner_cost * (new_corners - corners))
        if most >= 1:
            most, after, last, last_taker = min(most, MOST_SOLUTIONS), solutions, square, taker
            if twin != square:
                after += _hand_over(geometry, scratch, regions, square, taker, number(DIE))
                last, last_taker = twin, layout.twin_regions[taker]
            after += _hand_over(geometry, scratch, regions, last, last_taker, int(most) - after)
            if 0 < after <= most:
                solutions, corners = after, new_corners
            else:
                _assign(scratch, regions, twin, layout.twin_regions[giver])
                _assign(scratch, regions, square, giver)
        moves += 1
        if moves >= MOST_MOVES or (moves >= FEWEST_MOVES and solutions <= 1 + may_break):
            break
    if solutions == 2 and may_break and _break_mirror(geometry, layout, scratch, regions, random):
        return regions
    return regions if solutions == 1 else failure


@kernel
def _break_mirror(
    geometry: Geometry, layout: Layout, scratch: Scratch, regions: Ints, random: Words
) -> bool:
    """Move one square so that one of the two solutions goes, with as few corners as can be."""
    size, queue = len(layout.twin_regions), np.empty_like(regions)
    order: Ints = np.arange(len(regions))
    shuffle(random, order)
    best_square, best_taker, fewest = NONE, NONE, len(regions)
    for turn in range(len(order)):
        square: int = order[turn]
        giver = regions[square]
        for beside in geometry.neighbours[square]:
            taker = regions[beside]
            if beside == NONE or giver == taker or min(giver, taker) < layout.fixed:
                continue
            change = _hand_over(geometry, scratch, regions, square, taker, number(0))
            if (
                change == -1
                and _corners(regions, size) < fewest
                and _is_whole(geometry, layout, regions, giver, queue)
                and _has_good_size(layout, regions, taker)
            ):
                best_square, best_taker, fewest = square, taker, _corners(regions, size)
            _assign(scratch, regions, square, giver)
    if best_square != NONE:
        regions[best_square] = best_taker
    return best_square != NONE


@kernel
def _hand_over(
    geometry: Geometry, scratch: Scratch, regions: Ints, square: int, taker: int, room: int
) -> int:
    """Give the square away, and say how many solutions that gains, or `room` + 1 if it is more.

    Only those with a cat on this very square can come or go, so no others are counted.
    """
    lost = count_solutions(geometry, scratch, regions, square, number(DIE))
    _assign(scratch, regions, square, taker)
    return count_solutions(geometry, scratch, regions, square, lost + room + 1) - lost


@kernel
def _assign(scratch: Scratch, regions: Ints, square: int, region: int) -> None:
    flip(scratch.units, regions[square], square)
    flip(scratch.units, region, square)
    regions[square] = region


@kernel
def _paint(layout: Layout, regions: Ints, square: int, region: int) -> None:
    """Only for a look at the shapes: the search does not hear of it."""
    regions[layout.twins[square]] = layout.twin_regions[region]
    regions[square] = region


@kernel
def _has_good_size(layout: Layout, regions: Ints, region: int) -> bool:
    return layout.smallest <= _area(regions, region) <= layout.largest


@kernel
def _area(regions: Ints, region: int) -> int:
    area = 0
    for square in range(len(regions)):
        area += regions[square] == region
    return area


@kernel
def _is_whole(geometry: Geometry, layout: Layout, regions: Ints, region: int, queue: Ints) -> bool:
    """Whether the region is in one piece, and of a size that it may have."""
    if not _has_good_size(layout, regions, region):
        return False
    queue[0] = 0
    while regions[queue[0]] != region:
        queue[0] += 1
    regions[queue[0]] = NONE
    visited, reached = 0, 1
    while visited < reached:
        for side in range(4):
            other = geometry.neighbours[queue[visited], side]
            if other != NONE and regions[other] == region:
                regions[other] = NONE
                queue[reached] = other
                reached += 1
        visited += 1
    for index in range(reached):
        regions[queue[index]] = region
    return reached == _area(regions, region)


@kernel
def _corners(regions: Ints, size: int) -> int:
    """The points at which a border running across meets one running down."""
    corners = 0
    for row in range(size - 1):
        for at in range(row * size, row * size + size - 1):
            a, b, c, d = regions[at], regions[at + 1], regions[at + size], regions[at + size + 1]
            corners += ((a != b) | (c != d)) & ((a != c) | (b != d))
    return corners
