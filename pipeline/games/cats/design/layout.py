"""A layout: what is settled about a board, and how the rest is grown for the annealer to start."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from pipeline.games.kernels import NONE, Ints, Words, kernel, number, random_below

LARGEST_REGION_PERCENT = 55
# Regions grow at rates from 1 to this, squared, so that a few small ones give a way in.
FASTEST_GROWTH = 4
# A region that is still too small grows faster than any other.
HURRY = FASTEST_GROWTH**2
# Tries for each square, with none that takes, after which the rest is out of reach.
PATIENCE = 300


class Layout(NamedTuple):
    """Regions are numbered from 0, and the first `fixed` never change."""

    regions: Ints  # By square: a fixed region, the first squares of a free one, or NONE.
    fixed: int
    twins: Ints  # By square: the one that the symmetry maps it to. Itself, if there is none.
    twin_regions: Ints  # By region, likewise.
    smallest: int  # The fewest squares, and the most, of a free region.
    largest: int
    corner_cost: float = 0.35  # The more it is, the calmer the shapes, and the fewer there are.


def layout_of(regions: Sequence[int], fixed: int, smallest: int) -> Layout:
    """One with no symmetry."""
    twins, twin_regions = np.arange(len(regions)), np.arange(isqrt(len(regions)))
    largest = len(regions) * LARGEST_REGION_PERCENT // 100
    return Layout(np.array(regions, np.int64), fixed, twins, twin_regions, smallest, largest)


@kernel
def grow_regions(neighbours: Ints, layout: Layout, regions: Ints, random: Words) -> bool:
    """Whether every square got a region, and every free region a size that it may have."""
    size = len(layout.twin_regions)
    areas, rates = np.zeros(size, np.int64), np.empty(size, np.int64)
    for region in regions:
        if region != NONE:
            areas[region] += 1
    for region in range(size):
        rates[region] = (1 + random_below(random, number(FASTEST_GROWTH))) ** 2
    left, stalled = len(regions) - areas.sum(), 0
    while left and stalled < PATIENCE * len(regions):
        stalled += 1
        square = random_below(random, len(regions))
        beside = neighbours[square, random_below(random, number(4))]
        region, twin = regions[beside], layout.twins[square]
        if beside == NONE or regions[square] != NONE or region < layout.fixed:
            continue
        twin_region = layout.twin_regions[region]
        rate = HURRY if areas[region] < layout.smallest else rates[min(region, twin_region)]
        may_grow = areas[region] + 2 <= layout.largest and (twin != square or twin_region == region)
        if may_grow and random_below(random, number(HURRY)) < rate:
            regions[twin], regions[square] = twin_region, region
            areas[region] += 1
            areas[twin_region] += twin != square
            left, stalled = left - 1 - (twin != square), 0
    for region in range(layout.fixed, size):
        if not layout.smallest <= areas[region] <= layout.largest:
            return False
    return not left
