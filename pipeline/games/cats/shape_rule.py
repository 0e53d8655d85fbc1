"""The shape rule, which keeps out boards that are one blob with a few crumbs."""

import numpy as np

from pipeline.games.kernels import Ints, kernel

SMALLEST_JUDGED = 5
LARGEST_REGION_PERCENT = 55
MOST_SINGLE_SQUARES = 1
# Boards look plain below 30. Asking for more costs little and brings the median to about 41.
LEAST_BORDER_PERCENT = 37


@kernel
def passes_shape_rule(regions: Ints, size: int) -> bool:
    """Whether a board passes. Its regions are taken to be connected, as the generator's are."""
    if size < SMALLEST_JUDGED:
        return True
    areas = np.zeros(size, np.int64)
    borders = 0
    for square in range(size * size):
        areas[regions[square]] += 1
        borders += square % size > 0 and regions[square] != regions[square - 1]
        borders += square >= size and regions[square] != regions[square - size]
    single_squares = 0
    for area in areas:
        if 100 * area > LARGEST_REGION_PERCENT * size * size:
            return False
        single_squares += area == 1
    inner_edges = 2 * size * (size - 1)
    return (
        single_squares <= MOST_SINGLE_SQUARES
        and 100 * borders >= LEAST_BORDER_PERCENT * inner_edges
    )
