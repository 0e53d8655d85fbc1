"""How good a position is for the cat. The guarantee's search and the grading bot both use it."""

from pipeline.games.trap.bitboard import around, nearest_to_ring, only, ring, within
from pipeline.games.trap.wide import Wide, count, lowest
from pipeline.kernels import kernel

# Values are in thousandths, so that they are the same on every processor.
UNIT = 1000
ROOM_WITHIN_ONE, ROOM_WITHIN_TWO, ROOM_WITHIN_THREE = 300, 75, 200
FARTHEST, SEALED = 9, 100
ESCAPES, TRAPPED = 1000 * UNIT, -1000 * UNIT
WALL_RANGE = 4


@kernel
def walls_worth_trying(free: Wide, cat: int) -> Wide:
    return within(free, only(cat), WALL_RANGE) ^ only(cat)


@kernel
def outlook(free: Wide, cat: int) -> int:
    """The value of the cat's best option, when it is its turn: more room, and a nearer exit."""
    steps = around(only(cat)) & free
    nearest = nearest_to_ring(free, steps)
    choices = nearest if nearest else steps
    if choices & ring():
        return ESCAPES
    best = TRAPPED
    while choices:
        step = only(lowest(choices))
        choices ^= step
        distance = _two_distance(free, step) if nearest else SEALED
        if distance == 1:
            return ESCAPES
        one = step | around(step) & free
        two = one | around(one & ~ring()) & free
        three = two | around(two & ~ring()) & free
        room = ROOM_WITHIN_ONE * count(one) + ROOM_WITHIN_TWO * count(two)
        best = max(best, room + ROOM_WITHIN_THREE * count(three) - UNIT * distance)
    return best


@kernel
def _two_distance(free: Wide, spot: Wide) -> int:
    """The distance to the ring if the best step is always blocked."""
    reached = ring() & free
    for distance in range(1, FARTHEST):
        wider = reached | _touching_two(reached) & free
        if wider & spot:
            return distance
        if wider == reached:
            break
        reached = wider
    return FARTHEST


@kernel
def _touching_two(spots: Wide) -> Wide:
    """Neighbours come in three pairs: either a whole pair is there, or one of each of two."""
    left, right = spots << 1, spots >> 1
    either, both = spots | left, spots & left
    beside, above, below = left | right, either << 11, either >> 12
    return left & right | both << 11 | both >> 12 | beside & (above | below) | above & below
