"""A second opinion on par: every wall at every turn, with none of the par search's reasoning."""

import numba
import numpy as np

from pipeline.games.kernels import Ints
from pipeline.games.trap.bitboard import (
    START,
    around,
    free_words,
    only,
    options,
    pick,
    ring,
    within,
)
from pipeline.games.trap.int128 import Int128, count, join, lowest
from pipeline.games.trap.rules import Walls, tie


def wins_within(most: int, walls: Walls, tie_seed: int) -> bool:
    ties = np.array([tie(tie_seed, turn) for turn in range(most)])
    return bool(_any_line_wins(*free_words(walls), ties))


@numba.njit  # type: ignore[untyped-decorator]
def _any_line_wins(low: int, high: int, ties: Ints) -> bool:
    waiting = [(join(low, high), START, 0)]
    while waiting:
        free, cat, turn = waiting.pop()
        walls_left = len(ties) - turn - 1
        for wall in range(128):
            if wall == cat or not free & only(wall):
                continue
            after = free ^ only(wall)
            steps = options(after, cat)
            if not steps:
                return True
            step = pick(steps, ties[turn])
            if walls_left and _could_be_caught(after, step, walls_left):
                waiting.append((after, step, turn + 1))
    return False


@numba.njit  # type: ignore[untyped-decorator]
def _could_be_caught(free: Int128, cat: int, walls: int) -> bool:
    """The one shortcut: the cat is caught on a spot that it can reach, and that can be closed."""
    spots = within(free, only(cat), walls - 1) & ~ring()
    while spots:
        spot = only(lowest(spots))
        spots ^= spot
        if count(around(spot) & free) <= walls:
            return True
    return False
