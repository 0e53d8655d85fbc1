"""A cat is out if it, and a few cats that it forces, lead to a dead end that can be seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.games.cats.two.ways import agreed, unfilled, ways
from pipeline.logic.grader import Finder
from pipeline.logic.model import Model, Position, Step, Unit, members

MOST_FORCED_CATS = 2
# One square and a 2×2 block. With more, a forced cat is hard to see.
LARGEST_FORCING_UNIT = 5


class Trial(NamedTuple):
    """The imagined cat and those that it has forced, and the unit that forced each of those."""

    position: Position
    cats: tuple[int, ...]
    reasons: tuple[Unit, ...] = ()


def what_if(model: Model, dead_ends: Sequence[Finder], position: Position) -> Step | None:
    """`path` is the trial's cats. `base` is its reasons, and then the dead end's own."""
    return refuted(model, dead_ends, position, position.open)


def refuted(
    model: Model, dead_ends: Sequence[Finder], position: Position, squares: int
) -> Step | None:
    """Of these squares, one that needs the fewest forced cats, and then the plainest dead end."""
    trials = [Trial(model.place(position, square), (square,)) for square in members(squares)]
    for forced in range(MOST_FORCED_CATS + 1):
        trials = list(_one_cat_further(model, trials)) if forced else trials
        for dead_end in dead_ends:
            for after, cats, reasons in trials:
                if end := dead_end(after):
                    return end._replace(remove=1 << cats[0], base=reasons + end.base, path=cats)
    return None


def _one_cat_further(model: Model, trials: list[Trial]) -> Iterator[Trial]:
    seen = set()
    for position, cats, reasons in trials:
        for unit, squares, lacking in unfilled(model, position):
            if squares.bit_count() <= (LARGEST_FORCING_UNIT if lacking == 2 else 1):
                held, _ = agreed(position, ways(model, position, squares, lacking))
                for cat in members(held & squares):
                    if (placed := position.placed | 1 << cat) not in seen:
                        seen.add(placed)
                        yield Trial(model.place(position, cat), (*cats, cat), (*reasons, unit))
