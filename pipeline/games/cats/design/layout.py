"""A layout: what is settled about a board before the annealer starts on the rest."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from pipeline.games.kernels import Ints

LARGEST_REGION_PERCENT = 55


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
