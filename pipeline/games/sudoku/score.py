"""The score: for each move, the empty cells to search, divided by the chances of finding one.

People do not follow the ladder's order. They scan boxes first, then lines, and count out a single
cell last, so the score replays the solve in that order.
"""

from collections.abc import Mapping
from functools import cache

from pipeline.games.sudoku.board import Layout
from pipeline.logic.grader import Technique, Walk
from pipeline.logic.model import Position, bit_set, members

# What a single is worth as a chance, by the easiest way to spot it.
CHANCES = ((1.0, ("box",)), (0.5, ("row", "column")), (0.1, ("cell",)))
# Keeps the cost of a lone, obscure single near that of an elimination.
LUCK = 0.25


def score_of(layout: Layout, techniques: Mapping[str, Technique], walk: Walk) -> float:
    # Singles end in the same position in any order, so the ladder's other steps still apply.
    eliminations = (step for _, step in walk if step.place is None)
    model, position, score = layout.model, walk[0][0], 0.0
    while position.open:
        empty_cells = layout.size**2 - position.placed.bit_count()
        easiest, chances = _singles_on_offer(position, layout.size)
        if not easiest:
            step = next(eliminations)
            score += empty_cells * techniques[step.technique].charge
            position = model.apply(position, step)
        for candidate in members(easiest):
            score += empty_cells / (LUCK + chances)
            position = model.place(position, candidate)
    return score


def _singles_on_offer(position: Position, size: int) -> tuple[int, float]:
    """The singles of the easiest sort that there is, and what all the singles are worth."""
    easiest, counted, chances = 0, 0, 0.0
    for worth, kinds in CHANCES:
        singles = 0
        for kind in kinds:
            singles |= singles_in(position, kind, size)
        chances += worth * (singles & ~counted).bit_count()
        counted |= singles
        easiest = easiest or singles
    return easiest, chances


@cache
def _shape_of(kind: str, size: int) -> tuple[int, list[int], int]:
    """A kind's units are one shape, shifted: the shape, its offsets and where each unit starts."""
    units = Layout(size).model.units_of(kind)
    starts = bit_set(next(members(unit.bits)) for unit in units)
    return units[0].bits, list(members(units[0].bits)), starts


def singles_in(position: Position, kind: str, size: int) -> int:
    """Looks at all of a kind's units at once, by sliding the open set along their common shape."""
    shape, offsets, starts = _shape_of(kind, size)
    once = twice = 0
    for offset in offsets:
        slid = position.open >> offset
        twice |= once & slid
        once |= slid
    # Multiplying stamps the shape at each start; units do not overlap, so nothing carries.
    return ((once ^ twice) & starts) * shape & position.open
