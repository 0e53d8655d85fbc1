"""The annealer's start: free regions, grown at uneven rates into the squares that are left."""

import numpy as np

from pipeline.games.cats.design.layout import Layout
from pipeline.games.kernels import NONE, Ints, Words, kernel, number, random_below

# Regions grow at rates from 1 to this, squared, so that a few small ones give a way in.
FASTEST_GROWTH = 4
# A region that is still too small grows faster than any other.
HURRY = FASTEST_GROWTH**2
# Tries for each square, with none that takes, after which the rest is out of reach.
PATIENCE = 300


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
