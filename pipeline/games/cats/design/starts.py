"""For each style, a layout for the annealer to start from. Every call may give another."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import chain, product, repeat
from typing import TypeVar

import numpy as np

from pipeline.games.cats.design.layout import Layout, layout_of
from pipeline.games.cats.design.shapes import (
    Point,
    Shape,
    beside,
    in_corner,
    patches,
    shapes_in,
    turns,
)
from pipeline.games.kernels import NONE, Ints, Words, kernel, random_below

Item = TypeVar("Item")
Twin = Callable[[int, int, int], Point]

PIECES = (
    *("###/.#.", "##/##", "#../#../###", ".#./###/.#.", "##./.##", "#.#/###", "####"),
    *("#../##./.##", "#../###", "###/.#./.#.", "##/#.", "##./.#./.##", "##/##/#."),
)
PLACING_TRIES = 60
# With no large ground, a symmetry shows all over the board.
LARGEST_TWIN_PERCENT = 34
# Corners come in pairs there.
TWIN_CORNER_COST = 0.17
# With the size less one, a row and a column: where a symmetry takes that square.
MIRRORS: tuple[Twin, ...] = (
    *[lambda last, row, column: (row, last - column)] * 5,
    lambda last, row, column: (last - row, column),
)


def half_turn(last: int, row: int, column: int) -> Point:
    return last - row, last - column


def pick(random: Words, items: Sequence[Item]) -> Item:
    return items[random_below(random, len(items))]


def around(size: int, fixed: Sequence[Shape], smallest: int, random: Words) -> Layout | None:
    """Free regions around the fixed ones: one in each blank patch, and the rest anywhere."""
    laid, gaps = _laid_out(size, tuple(fixed))
    if len(fixed) + len(gaps) > size:
        return None
    regions, blanks = list(laid), [square for gap in gaps for square in gap]
    for region, choices in zip(range(len(fixed), size), chain(gaps, repeat(blanks)), strict=False):
        while regions[square := pick(random, choices)] != NONE:
            continue
        regions[square] = region
    return layout_of(regions, len(fixed), smallest)


@lru_cache(maxsize=1)
def _laid_out(size: int, fixed: tuple[Shape, ...]) -> tuple[list[int], list[list[int]]]:
    """Each square's fixed region, and the squares of each blank patch."""
    owners = {point: region for region, shape in enumerate(fixed) for point in shape}
    points = [divmod(square, size) for square in range(size**2)]
    gaps = patches(point for point in points if point not in owners)
    return (
        [owners.get(point, NONE) for point in points],
        [sorted(row * size + column for row, column in gap) for gap in gaps],
    )


def scattered(size: int, piece: str, copies: int, random: Words) -> list[Shape] | None:
    """Copies of a piece, turned any way, of which no two touch, even at a corner."""
    shapes, points = _placements(size, piece)
    placed = _kept_apart(size, points, copies, random)
    return [shapes[number] for number in placed] if len(placed) == copies else None


@kernel
def _kept_apart(size: int, points: Ints, copies: int, random: Words) -> Ints:
    """The numbers of the placements that were taken. `taken` has a margin all round."""
    placed, count, taken = np.empty(copies, np.int64), 0, np.zeros((size + 2, size + 2), np.int64)
    for _ in range(PLACING_TRIES):
        placed[count], clashes = random_below(random, len(points)), 0
        for row, column in points[placed[count]]:
            clashes += taken[row + 1, column + 1]
        if not clashes:
            for row, column in points[placed[count]]:
                taken[row : row + 3, column : column + 3] = 1
            count += 1
        if count == copies:
            break
    return placed[:count]


@cache
def _placements(size: int, piece: str) -> tuple[list[Shape], Ints]:
    """Every way to lay the piece, as a shape and for the kernel."""
    shapes = [
        frozenset((row + top, column + left) for row, column in form)
        for form in map(in_corner, turns(shapes_in(piece.split("/"))["#"]))
        for top, left in product(*(range(size - max(span)) for span in zip(*form, strict=True)))
    ]
    return shapes, np.array([list(shape) for shape in shapes], np.int64)


def symmetric(size: int, twin: Twin, smallest: int, random: Words) -> Layout:
    """Regions in pairs, and a few that cross the axis and are their own twins."""
    twins, on_axis = _twins(size, twin)
    crossing = size % 2 if twin is half_turn else pick(random, (3, 3, 5) if size % 2 else (2, 2, 4))
    regions, twin_regions = [NONE] * size**2, list(range(size))
    region = 0
    while region < size:
        is_own_twin = region < crossing
        square = pick(random, on_axis if is_own_twin else range(size**2))
        if regions[square] == NONE and (is_own_twin or twins[square] != square):
            other = region if is_own_twin else region + 1
            regions[square], regions[twins[square]] = region, other
            twin_regions[region], twin_regions[other] = other, region
            region = other + 1
    layout = layout_of(regions, 0, smallest)
    layout.twins[:], layout.twin_regions[:] = twins, twin_regions
    return layout._replace(
        largest=size**2 * LARGEST_TWIN_PERCENT // 100, corner_cost=TWIN_CORNER_COST
    )


@cache
def _twins(size: int, twin: Twin) -> tuple[list[int], list[int]]:
    """Each square's twin, and the squares that are their own twin or beside it."""
    points = [divmod(square, size) for square in range(size**2)]
    others = [twin(size - 1, *point) for point in points]
    on_axis = [at for at, other in enumerate(others) if other in {points[at], *beside(points[at])}]
    return [row * size + column for row, column in others], on_axis
