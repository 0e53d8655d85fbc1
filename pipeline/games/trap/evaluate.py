"""How good a position is for the cat. The guarantee's search and the grading bot both use it."""

from pipeline.games.kernels import kernel
from pipeline.games.trap.bitboard import around, nearest_to_ring, nothing, only, ring, within
from pipeline.games.trap.int128 import Int128, count, lowest

# Values are in thousandths, so that they are the same on every processor.
UNIT = 1000
ROOM_WITHIN_ONE, ROOM_WITHIN_TWO, ROOM_WITHIN_THREE = 300, 75, 200
FARTHEST, SEALED = 9, 100
ESCAPES, TRAPPED = 1000 * UNIT, -1000 * UNIT
WALL_RANGE = 4


@kernel
def walls_worth_trying(free: Int128, cat: int) -> Int128:
    return within(free, only(cat), WALL_RANGE) ^ only(cat)


@kernel
def is_sealed(free: Int128, cat: int) -> bool:
    return not nearest_to_ring(free, around(only(cat)) & free)


@kernel
def evaluate(free: Int128, cat: int, was_sealed: bool, ceiling: int) -> int:
    """The value of the cat's best option, when it is its turn: more room, and a nearer exit.

    A caller has no use for a value that reaches `ceiling`, so such a one may be understated.
    """
    steps = around(only(cat)) & free
    choices = nothing() if was_sealed else nearest_to_ring(free, steps)
    if not choices:
        return _most_room(free, steps) - UNIT * SEALED if steps else TRAPPED
    if choices & ring():
        return ESCAPES
    # The two-distance is the distance to the ring if the best step is always blocked.
    reached, best = ring() & free, TRAPPED
    for distance in range(1, FARTHEST):
        wider = reached | _touching_two(reached) & free
        if wider & choices:
            if distance == 1:
                return ESCAPES
            best = max(best, _most_room(free, wider & choices) - UNIT * distance)
            choices &= ~wider
            if best >= ceiling or not choices:
                return best
        if wider == reached:
            break
        reached = wider
    return max(best, _most_room(free, choices) - UNIT * FARTHEST)


@kernel
def _most_room(free: Int128, steps: Int128) -> int:
    most = 0
    while steps:
        step = only(lowest(steps))
        steps ^= step
        one = step | around(step) & free
        two = one | around(one & ~ring()) & free
        three = two | around(two & ~ring()) & free
        near = ROOM_WITHIN_ONE * count(one) + ROOM_WITHIN_TWO * count(two)
        most = max(most, near + ROOM_WITHIN_THREE * count(three))
    return most


@kernel
def _touching_two(spots: Int128) -> Int128:
    """Neighbours come in three pairs: either a whole pair is there, or one of each of two."""
    left, right = spots << 1, spots >> 1
    either, both = spots | left, spots & left
    beside, above, below = left | right, either << 11, either >> 12
    return left & right | both << 11 | both >> 12 | beside & (above | below) | above & below
