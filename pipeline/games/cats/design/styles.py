"""Makes a board in each style: a start for that style, annealed, as many times as it takes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pipeline.games.cats.board import write_board
from pipeline.games.cats.design import starts
from pipeline.games.cats.design.annealer import anneal
from pipeline.games.cats.design.layout import Layout
from pipeline.games.cats.design.pictures import BOLD, CALM
from pipeline.games.cats.design.shapes import Shape, is_nearly_symmetric
from pipeline.games.cats.design.wants import StyleWant
from pipeline.games.cats.search import geometry_of
from pipeline.games.kernels import Words, new_random, random_below
from pipeline.games.rows import Row
from pipeline.support.errors import InputError

FAILED = "annealing did not reach one solution"
LOPSIDED = "the symmetry did not show"
PICTURE_TRIES = 5000
TRIES_FOR_ONE_CHOICE = 300
PIECES_PERCENT = 33
# Symmetric boards up to this size are so few that a series would run out, if we were choosy.
SMALL = 7

# By square. The fixed regions have the first numbers, in the order in which they were given.
Regions = list[int]


class Annealing:
    """Anneals one start after another, and counts those that come to nothing."""

    def __init__(self, size: int, key: int) -> None:
        self.size, self.random, self.rejected = size, new_random(key), Counter[str]()

    def first(
        self, start: Callable[[Words], Layout | None], tries: int, may_break: bool = False
    ) -> Regions:
        """No regions, if every try failed."""
        geometry = geometry_of(self.size)
        for _ in range(tries):
            layout = start(self.random)
            if layout and len(regions := anneal(geometry, layout, may_break, self.random)):
                return list(map(int, regions))
            self.rejected[FAILED] += 1
        return []

    def around(self, fixed: Sequence[Shape], tries: int) -> Regions:
        return self.first(partial(starts.around, self.size, fixed, 2), tries)


def design_board(want: StyleWant, key: int) -> tuple[Row, Counter[str]]:
    annealing = Annealing(want.kind.size, key)
    style = {"picture": _picture, "pieces": _pieces}.get(want.kind.style, _symmetric)
    return style(want, annealing) | {"style": want.kind.style}, annealing.rejected


def _row(regions: Regions, colours: dict[int, str], title: str = "") -> Row:
    by_letter = [colours.get(region, CALM) for region in dict.fromkeys(regions)]
    return {"board": write_board(regions), "colours": by_letter, "title": title}


def _picture(want: StyleWant, annealing: Annealing) -> Row:
    picture, size = starts.pick(annealing.random, want.pictures), want.kind.size
    parts = picture.parts_on(size)
    if regions := annealing.around(list(parts.values()), PICTURE_TRIES):
        return _row(regions, dict(enumerate(parts)), picture.name)
    raise InputError(
        f"The picture {picture.name!r} gave no {size}×{size} puzzle. Split a large part "
        "in two, or leave more blank around it. The design command says why a grid fails."
    )


def _pieces(want: StyleWant, annealing: Annealing) -> Row:
    """If one piece gives no board, the next is tried."""
    size = want.kind.size
    turn = random_below(annealing.random, len(starts.PIECES)) if want.turn is None else want.turn

    def start(piece: str, copies: int, random: Words) -> Layout | None:
        placed = starts.scattered(size, piece, copies, random)
        return starts.around(size, placed, 3, random) if placed else None

    while True:
        piece = starts.PIECES[turn % len(starts.PIECES)]
        copies = max(
            3, min(size // 2 + (size > 8), size**2 * PIECES_PERCENT // 100 // piece.count("#"))
        )
        if regions := annealing.first(partial(start, piece, copies), TRIES_FOR_ONE_CHOICE):
            return _row(regions, dict.fromkeys(range(copies), BOLD))
        turn += 1


def _symmetric(want: StyleWant, annealing: Annealing) -> Row:
    is_mirror = want.kind.style == "mirror"
    while True:
        twin = starts.pick(annealing.random, starts.MIRRORS) if is_mirror else starts.half_turn
        start = partial(starts.symmetric, want.kind.size, twin, 2 if want.kind.size < SMALL else 3)
        regions = annealing.first(start, TRIES_FOR_ONE_CHOICE, may_break=is_mirror)
        if regions and _shows_symmetry(write_board(regions), is_mirror):
            return _row(regions, dict.fromkeys(_figure(regions, want.kind.size, twin), BOLD))
        annealing.rejected.update([LOPSIDED] if regions else [])


def _shows_symmetry(board: str, is_mirror: bool) -> bool:
    """A pinwheel with a region from edge to edge looks like stripes, and does not seem to turn."""
    rows = board.split("/")
    edges = ((rows[0], rows[-1]), ([row[0] for row in rows], [row[-1] for row in rows]))
    has_stripe = any(set(first) & set(last) for first, last in edges)
    return is_nearly_symmetric(board) if is_mirror else len(rows) <= SMALL or not has_stripe


def _figure(regions: Regions, size: int, twin: starts.Twin) -> set[int]:
    """The smallest regions with their twins, up to half of the board. The rest is their ground."""
    areas, figure = Counter(regions), set[int]()
    for region in sorted(areas, key=areas.__getitem__):
        points = (twin(size - 1, *divmod(at, size)) for at, r in enumerate(regions) if r == region)
        ((other, _),) = Counter(regions[row * size + column] for row, column in points).most_common(
            1
        )
        if 2 * sum(areas[one] for one in figure | {region, other}) <= size**2:
            figure |= {region, other}
    return figure
