"""The board as the searches see it: sets of *spots* in 128 bits.

A cell's spot is chosen so that its neighbours are shifts by 1, 11 and 12. Some ring cells gain a
false neighbour that way, but only another ring cell, and no route goes on from the ring.
"""

from collections.abc import Iterable

import numpy as np

from pipeline.games.kernels import Ints, kernel
from pipeline.games.trap.int128 import Int128, count, join, low_word, lowest
from pipeline.games.trap.rules import CELLS, CENTRE, RING, SIZE, Walls

SPOT_OF = [(23 * (cell // SIZE) + 1) // 2 + cell % SIZE for cell in CELLS]
CELL_AT = {spot: cell for cell, spot in enumerate(SPOT_OF)}
START = SPOT_OF[CENTRE]
SPOTS = 128
MEMO_KEY_COLUMNS = 3


def _words(cells: Iterable[int]) -> tuple[int, int]:
    bits = sum(1 << SPOT_OF[cell] for cell in cells)
    low, high = np.frombuffer(bits.to_bytes(16, "little"), "<i8").tolist()
    return low, high


RING_LOW, RING_HIGH = _words(RING)


def free_words(walls: Walls) -> tuple[int, int]:
    """The free spots, the cat's included, as the two words that `join` takes."""
    return _words(cell for cell in CELLS if cell not in walls)


@kernel
def ring() -> Int128:
    return join(RING_LOW, RING_HIGH)


@kernel
def nothing() -> Int128:
    return join(0, 0)


@kernel
def only(spot: int) -> Int128:
    return join(1, 0) << spot


@kernel
def around(spots: Int128) -> Int128:
    slanted = spots | spots << 1
    return spots << 1 | spots >> 1 | slanted << 11 | slanted >> 12


@kernel
def within(free: Int128, spots: Int128, steps: int) -> Int128:
    """The spots, and all that they reach in so many steps."""
    for _ in range(steps):
        wider = spots | around(spots & ~ring()) & free
        if wider == spots:
            break
        spots = wider
    return spots


@kernel
def nearest_to_ring(free: Int128, spots: Int128) -> Int128:
    """Those of `spots` with the shortest route to the ring: none, if none has a route."""
    reached = ring() & free
    while not reached & spots:
        wider = reached | around(reached) & free
        if wider == reached:
            break
        reached = wider
    return reached & spots


@kernel
def steps_to_ring(free: Int128, cat: int) -> Int128:
    """None, if the cat is sealed in."""
    return nearest_to_ring(free, around(only(cat)) & free)


@kernel
def options(free: Int128, cat: int) -> Int128:
    nearest = steps_to_ring(free, cat)
    return nearest if nearest else around(only(cat)) & free


@kernel
def pick(spots: Int128, number: int) -> int:
    """One of the spots, counting from the lowest and wrapping round."""
    for _ in range(number % count(spots)):
        spots ^= only(lowest(spots))
    return lowest(spots)


@kernel
def memo_row(memo: Ints, free: Int128, tag: int) -> int:
    """The row that holds a position, or the blank one where it belongs. `tag` is never 0.

    The memo's length is a power of two, and its users keep it under half full.
    """
    low, high = low_word(free), low_word(free >> 64)
    mixed = (low * 0x2545F4914F6CDD1D ^ high * 0x5851F42D4C957F2D) + tag * 0x14057B7EF767814F
    row = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D >> 40 & len(memo) - 1
    while memo[row, 0] and (memo[row, 0] != tag or memo[row, 1] != low or memo[row, 2] != high):
        row = row + 1 & len(memo) - 1
    return row


@kernel
def claim_row(memo: Ints, free: Int128, tag: int) -> int:
    row = memo_row(memo, free, tag)
    memo[row, 0], memo[row, 1], memo[row, 2] = tag, low_word(free), low_word(free >> 64)
    return row
