"""Finds a strategy that wins whichever way the cat turns: an AND/OR search over the best walls.

It proves an upper bound. Finding nothing says nothing about the board.
"""

import numpy as np

from pipeline.games.kernels import NONE, Ints, kernel, number
from pipeline.games.trap.bitboard import (
    CELL_AT,
    MEMO_KEY_COLUMNS,
    SPOTS,
    START,
    claim_row,
    free_words,
    memo_row,
    only,
    options,
    within,
)
from pipeline.games.trap.evaluate import (
    ESCAPES,
    TRAPPED,
    evaluate_wall,
    likeliest,
    threat_of,
    walls_that_may_beat,
    walls_worth_trying,
)
from pipeline.games.trap.int128 import Int128, count, join, lowest
from pipeline.games.trap.rules import MOST_WALLS_TO_WIN, Walls

# How many of the best walls each pass tries at every position.
WIDTHS = (2, 3, 5, 8, 14, 28, 60)
# Once a win is found, this many more positions go on making it shorter.
TIGHTENING_NODES = 2_500
# A cat with much more room within two steps than there are walls left is rarely caught. Giving up
# on it at once leaves the budget for better lines, and proves a fifth more boards.
ROOM_ALLOWANCE = 5

# A memo row says that a position is won by WALL in WON_IN, or was not within FAILED_IN at WIDTH.
WALL, WON_IN, FAILED_IN, WIDTH, MEMO_COLUMNS = range(MEMO_KEY_COLUMNS, MEMO_KEY_COLUMNS + 5)


def find_strategy(walls: Walls, budget: int, largest: int) -> list[int] | None:
    """The tree in preorder, if one of at most `largest` nodes is found within the node budget."""
    memo = np.zeros((1 << (2 * (budget + TIGHTENING_NODES)).bit_length(), MEMO_COLUMNS), np.int64)
    tree = np.empty(largest, np.int64)
    length = _find(*free_words(walls), budget, memo, tree)
    return [CELL_AT[spot] for spot in tree[:length].tolist()] if 0 < length <= largest else None


@kernel
def _find(low: int, high: int, budget: int, memo: Ints, tree: Ints) -> int:
    free = join(low, high)
    ranked = np.empty((MOST_WALLS_TO_WIN + 1, SPOTS), np.int64)
    nodes = np.full(1, budget)
    depth = _widening_search(free, number(MOST_WALLS_TO_WIN), memo, ranked, nodes)
    if not depth:
        return NONE
    nodes[0] = TIGHTENING_NODES
    while depth > 1:
        depth = _widening_search(free, depth - 1, memo, ranked, nodes)
    return _write_tree(free, memo, tree)


@kernel
def _widening_search(free: Int128, most: int, memo: Ints, ranked: Ints, nodes: Ints) -> int:
    for width in WIDTHS:
        depth = _search(free, number(START), most, width, memo, ranked, nodes)
        if depth or nodes[0] <= 0:
            return depth
    return 0


@kernel
def _search(
    free: Int128, cat: int, most: int, width: int, memo: Ints, ranked: Ints, nodes: Ints
) -> int:
    """The walls of a sure win that takes at most `most`, or 0. `nodes` counts down the budget."""
    if not most or count(within(free, only(cat), 2)) > most + ROOM_ALLOWANCE:
        return 0
    row = memo_row(memo, free, cat)
    known: int = memo[row, WON_IN]
    if 0 < known <= most:
        return known
    if nodes[0] <= 0 or (memo[row, FAILED_IN] >= most and memo[row, WIDTH] >= width):
        return 0
    nodes[0] -= 1
    row = claim_row(memo, free, cat)
    for rank in range(_rank_walls(free, cat, width, ranked[most])):
        wall = ranked[most, rank] & SPOTS - 1
        steps, needed = options(free ^ only(wall), cat), 1
        while steps and needed:
            step = lowest(steps)
            steps ^= only(step)
            rest = _search(free ^ only(wall), step, most - 1, width, memo, ranked, nodes)
            needed = max(needed, rest + 1) if rest else 0
        if needed:
            memo[row, WALL], memo[row, WON_IN] = wall, needed
            return needed
    if nodes[0] > 0:
        memo[row, FAILED_IN], memo[row, WIDTH] = most, width
    return 0


@kernel
def _rank_walls(free: Int128, cat: int, width: int, ranked: Ints) -> int:
    """Keep the best `width` walls in order, each as its value above its spot. Returns how many."""
    walls, kept = walls_worth_trying(free, cat), 0
    if not walls:
        # The cat is boxed in from the start, and the player still has to build somewhere.
        walls = free ^ only(cat)
    threat, ceiling = threat_of(free, cat), number(ESCAPES)
    walls &= walls_that_may_beat(threat, ceiling)
    while walls:
        wall = likeliest(walls, threat)
        walls ^= only(wall)
        value = evaluate_wall(free, cat, threat, only(wall), ceiling)
        if value >= ceiling:
            continue
        entry, place = (value - TRAPPED) * SPOTS + wall, kept
        while place and ranked[place - 1] > entry:
            ranked[place] = ranked[place - 1]
            place -= 1
        ranked[place] = entry
        kept = min(kept + 1, width)
        if kept == width:
            # An equal value may still get in, with a lower spot.
            ceiling = ranked[width - 1] // SPOTS + TRAPPED + 1
            walls &= walls_that_may_beat(threat, ceiling)
    return kept


@kernel
def _write_tree(free: Int128, memo: Ints, tree: Ints) -> int:
    """Unfold the memo in preorder. Returns the length, or NONE if it does not fit."""
    waiting, length = [(free, number(START))], 0
    while waiting:
        if length == len(tree):
            return NONE
        free, cat = waiting.pop()
        tree[length] = memo[memo_row(memo, free, cat), WALL]
        free ^= only(tree[length])
        length += 1
        steps, end = options(free, cat), len(waiting)
        while steps:
            waiting.insert(end, (free, lowest(steps)))
            steps ^= only(lowest(steps))
    return length
