"""Sets of squares as shapes: their pieces, their turns, and how alike two boards look."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pipeline.games.cats.board import grid_of, size_of

# A row and a column.
Point = tuple[int, int]
Shape = frozenset[Point]

BLANK = "."

SYMMETRIC_BORDERS = 0.8
ALIKE_BORDERS = 0.6


def shapes_in(rows: Iterable[str]) -> dict[str, Shape]:
    """By mark, in order of appearance."""
    points: dict[str, set[Point]] = {}
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            points.setdefault(mark, set()).add((row, column))
    return {mark: frozenset(shape) for mark, shape in points.items()}


def beside(point: Point) -> set[Point]:
    row, column = point
    return {(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)}


def patches(shape: Iterable[Point]) -> Iterator[Shape]:
    """The pieces that hang together, from the top left."""
    left = set(shape)
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for point in patch:
            joining = beside(point) & left
            left -= joining
            patch += joining
        yield frozenset(patch)


def turns(shape: Iterable[Point]) -> Iterator[Shape]:
    """Turned and mirrored about the origin in all eight ways, the shape as it is first."""
    points = list(shape)
    for _ in range(4):
        yield frozenset(points)
        yield frozenset((row, -column) for row, column in points)
        points = [(column, -row) for row, column in points]


def in_corner(shape: Shape) -> Shape:
    top, left = map(min, zip(*shape, strict=True))
    return frozenset((row - top, column - left) for row, column in shape)


@lru_cache(maxsize=100)
def borders_of(board: str) -> Shape:
    """Each border's middle, in half squares from the board's centre, so that it turns with it."""
    rows, last = grid_of(board).split("/"), size_of(board) - 1
    return frozenset(
        (2 * row + down - last, 2 * column + across - last)
        for down, across in ((0, 1), (1, 0))
        for row in range(last + 1 - down)
        for column in range(last + 1 - across)
        if rows[row][column] != rows[row + down][column + across]
    )


def is_nearly_symmetric(board: str) -> bool:
    borders, *others = turns(borders_of(board))
    # Quarter turns, the second and sixth of the others, do not count.
    mirrors = (other for index, other in enumerate(others) if index not in (1, 5))
    return any(len(borders & other) >= SYMMETRIC_BORDERS * len(borders) for other in mirrors)


def look_alike(board: str, other: str) -> bool:
    """Whether, turned some way, the two share most of the borders that either has."""
    if len(board) != len(other):
        return False
    ours = borders_of(board)
    return any(
        len(ours & theirs) >= ALIKE_BORDERS * len(ours | theirs)
        for theirs in _turned_borders(other)
    )


@lru_cache(maxsize=100)
def _turned_borders(board: str) -> list[Shape]:
    return list(turns(borders_of(board)))
