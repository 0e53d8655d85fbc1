"""Par: exactly the fewest walls that trap the day's cat.

Every win ends alike. The sealed-in cat steps from a *door* into a *dead end*, and the last wall
goes on the door. So for each length in turn, list every *pen* (the dead end's other neighbours and
a minimal cut between the door and the ring) and search for an order of building that leads the cat
into it. Walls that the pen does not need are *spare*, and can steer the cat.
"""

from typing import NamedTuple

import numpy as np

from pipeline.games.kernels import NONE, Ints, kernel, number
from pipeline.games.trap.bitboard import (
    CELL_AT,
    MEMO_KEY_COLUMNS,
    START,
    around,
    claim_row,
    free_words,
    memo_row,
    nothing,
    only,
    options,
    pick,
    ring,
    within,
)
from pipeline.games.trap.int128 import Int128, count, join, low_word, lowest
from pipeline.games.trap.pens import list_pens, route_to_ring
from pipeline.games.trap.rules import CELLS, CENTRE, NEIGHBOURS, Walls, line_wins, tie

PASS = -1
MEMO_ROWS = 1 << 13
MATTERS_LOW, MATTERS_HIGH, MEMO_COLUMNS = range(MEMO_KEY_COLUMNS, MEMO_KEY_COLUMNS + 3)
NODES_LEFT, MEMO_USED = 0, 1


class Search(NamedTuple):
    """What stays the same through the search for one length."""

    ties: Ints
    line: Ints
    memo: Ints
    counters: Ints
    may_pass: bool


def find_par_line(walls: Walls, tie_seed: int, longest: int, budget: int) -> list[int] | None:
    """A shortest win, or None if there is none up to `longest` or the node budget runs out."""
    free = [cell for cell in CELLS if cell not in walls and cell != CENTRE]
    if len(NEIGHBOURS[CENTRE] - walls) <= 1:
        return next(([cell] for cell in free if line_wins(walls, tie_seed, [cell])), None)
    counters = np.array([budget, 0])
    for length in range(2, longest + 1):
        ties = np.array([tie(tie_seed, turn) for turn in range(length)])
        # A crowded board may have no harmless cell to stand for a pass.
        for may_pass in (True, False):
            memo = np.zeros((MEMO_ROWS, MEMO_COLUMNS), np.int64)
            search = Search(ties, np.zeros(length, np.int64), memo, counters, may_pass)
            if not _try_every_pen(search, *free_words(walls)):
                break
            if line := _without_passes(walls, tie_seed, search.line.tolist(), free):
                return line
        if counters[NODES_LEFT] <= 0:
            break
    return None


def _without_passes(walls: Walls, seed: int, spots: list[int], free: list[int]) -> list[int] | None:
    """Spend each pass on a cell that changes nothing, and check the line by the plain rules."""
    for first in range(len(free)):
        harmless = iter(free[first:] + free[:first])
        line = [next(harmless, NONE) if spot == PASS else CELL_AT[spot] for spot in spots]
        if line_wins(walls, seed, line):
            return line
    return None


@kernel
def _try_every_pen(search: Search, low: int, high: int) -> bool:
    free, length = join(low, high), len(search.line)
    doors = within(free, only(START), length - 2) & ~ring()
    pens = 0
    while doors:
        door = lowest(doors)
        doors ^= only(door)
        dead_ends = around(only(door)) & free & ~ring()
        while dead_ends and search.counters[NODES_LEFT] > 0:
            dead_end = lowest(dead_ends)
            dead_ends ^= only(dead_end)
            for pen in list_pens(free, door, dead_end, length - 1, search.counters):
                pens += 1
                start, turn = number(START), number(0)
                if _lead_into(search, pens, pen, door, dead_end, free, start, turn)[0]:
                    return True
    return False


@kernel
def _lead_into(
    search: Search,
    pen_id: int,
    pen: Int128,
    door: int,
    dead_end: int,
    free: Int128,
    cat: int,
    turn: int,
) -> tuple[bool, Int128]:
    """Whether the rest of the line can be filled in; if not, the spots that the failure rests on.

    A spare wall is first tried as a pass. A real wall off the routes that the cat then used would
    fail in just the same way, so only spots on those routes need trying.
    """
    walls_before_door = len(search.line) - 1 - turn
    if walls_before_door == 0:
        search.line[turn] = door
        return cat == dead_end, nothing()
    if not within(free, only(cat), walls_before_door - 1) & only(door):
        return False, nothing()
    tag = pen_id << 12 | turn << 7 | cat
    row = memo_row(search.memo, free, tag)
    if search.memo[row, 0] or search.counters[NODES_LEFT] <= 0:
        return False, join(search.memo[row, MATTERS_LOW], search.memo[row, MATTERS_HIGH])
    search.counters[NODES_LEFT] -= 1

    allowed = free & ~(only(cat) | only(door) | only(dead_end))
    has_spare = count(pen & free) < walls_before_door
    is_passing = has_spare and search.may_pass
    walls = allowed if has_spare and not search.may_pass else pen & allowed
    matters = nothing()
    while is_passing or walls:
        wall = PASS if is_passing else lowest(walls)
        after = free if is_passing else free ^ only(wall)
        steps = options(after, cat)
        matters |= _routes(after, steps)
        if steps and not steps & ring():
            step = pick(steps, search.ties[turn])
            wins, below = _lead_into(search, pen_id, pen, door, dead_end, after, step, turn + 1)
            if wins:
                search.line[turn] = wall
                return True, matters
            matters |= below
        walls = walls | matters & allowed if is_passing else walls ^ only(wall)
        is_passing = False
    _remember(search, free, tag, matters)
    return False, matters


@kernel
def _routes(free: Int128, steps: Int128) -> Int128:
    """One shortest route for each of the cat's options. While those stand, so do the options."""
    routes = steps
    while steps:
        routes |= route_to_ring(free, lowest(steps))
        steps ^= only(lowest(steps))
    return routes


@kernel
def _remember(search: Search, free: Int128, tag: int, matters: Int128) -> None:
    search.counters[MEMO_USED] += 1
    if search.counters[MEMO_USED] > MEMO_ROWS // 2:
        search.counters[MEMO_USED] = 0
        search.memo.fill(0)
    row = claim_row(search.memo, free, tag)
    search.memo[row, MATTERS_LOW] = low_word(matters)
    search.memo[row, MATTERS_HIGH] = low_word(matters >> 64)
