"""How good a position is for the cat. The guarantee's search and the grading bot both use it.

Both try every wall near the cat and want only the best few. Most walls leave the cat's best step
as good as it was, so a `Threat` is worked out once a position, and dismisses those cheaply.
"""

from typing import NamedTuple

from pipeline.games.kernels import kernel, number
from pipeline.games.trap.bitboard import around, nearest_to_ring, nothing, only, ring, within
from pipeline.games.trap.int128 import Int128, count, lowest
from pipeline.games.trap.pens import route_to_ring

# Values are in thousandths, so that they are the same on every processor.
UNIT = 1000
ROOM_WITHIN_ONE, ROOM_WITHIN_TWO, ROOM_WITHIN_THREE = 300, 75, 200
FARTHEST, SEALED = 9, 100
ESCAPES, TRAPPED = 1000 * UNIT, -1000 * UNIT
WALL_RANGE = 4


class Threat(NamedTuple):
    """The cat's best step if no wall were built, and its value."""

    step: Int128
    value: int
    distance: int
    # The value of its next best step.
    second_value: int
    # Only a wall on one of these can make the cat turn elsewhere, or put its exit further off.
    relies_on: Int128
    # Its room, and the part of that where a wall takes away more than one spot.
    room: Int128
    inner_room: Int128


@kernel
def walls_worth_trying(free: Int128, cat: int) -> Int128:
    return within(free, only(cat), WALL_RANGE) ^ only(cat)


@kernel
def threat_of(free: Int128, cat: int) -> Threat:
    steps = around(only(cat)) & free
    nearest = nearest_to_ring(free, steps)
    choices = nearest if nearest else steps
    best, value, distance, needs = nothing(), TRAPPED, SEALED, nothing()
    second = TRAPPED
    while choices:
        step = only(lowest(choices))
        choices ^= step
        its_distance, its_needs = SEALED, nothing()
        if nearest:
            its_distance, its_needs = _two_distance(free, ring() & free, step, number(0))
        its_value = ESCAPES if its_distance <= 1 else _most_room(free, step) - UNIT * its_distance
        second = max(second, min(value, its_value))
        if its_value > value:
            best, value, distance, needs = step, its_value, its_distance, its_needs
    relies_on = best | needs | (route_to_ring(free, lowest(best)) if nearest else best)
    inner_room = nothing() if value == ESCAPES else within(free, best, 2)
    room = within(free, inner_room, 1)
    return Threat(best, value, distance, second, relies_on, room, inner_room)


@kernel
def walls_that_may_beat(threat: Threat, ceiling: int) -> Int128:
    """Any other wall leaves the cat a value of `ceiling` or more."""
    if threat.value < ceiling:
        return ~nothing()
    is_close = threat.value - ROOM_WITHIN_THREE < ceiling
    return threat.relies_on | (threat.room if is_close else threat.inner_room)


@kernel
def likeliest(walls: Int128, threat: Threat) -> int:
    """A spot to try next. With the best walls tried first, the ceiling rules out most others."""
    in_the_way = walls & threat.relies_on
    return lowest(in_the_way if in_the_way else walls)


@kernel
def evaluate_wall(free: Int128, cat: int, threat: Threat, wall: Int128, ceiling: int) -> int:
    """As `_evaluate`, once `wall` is built."""
    if not wall & walls_that_may_beat(threat, ceiling):
        return ceiling
    if not wall & threat.relies_on:
        if threat.value == ESCAPES or not wall & threat.room:
            return threat.value
        # The best step has only lost some room, and no other can have gained by a wall.
        value = _most_room(free ^ wall, threat.step) - UNIT * threat.distance
        if value >= min(ceiling, threat.second_value):
            return value
    return _evaluate(free ^ wall, cat, threat.distance == SEALED, ceiling)


@kernel
def _two_distance(free: Int128, reached: Int128, step: Int128, distance: int) -> tuple[int, Int128]:
    """That of one step, given the spots reached by `distance`, and the spots that it rests on."""
    if reached & step:
        return distance, step
    wider = reached | _touching_two(reached) & free
    if wider == reached or distance + 1 == FARTHEST:
        return FARTHEST, nothing()
    found, needs = _two_distance(free, wider, step, distance + 1)
    return found, needs | around(needs & ~reached) & reached


@kernel
def _evaluate(free: Int128, cat: int, was_sealed: bool, ceiling: int) -> int:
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
