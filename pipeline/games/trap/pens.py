"""Lists the pens that could end a game, for the par search."""

from pipeline.games.kernels import Ints, kernel
from pipeline.games.trap.bitboard import around, nothing, only, ring, within
from pipeline.games.trap.int128 import Int128, count, lowest

ANY_DISTANCE = 128


@kernel
def list_pens(free: Int128, door: int, dead_end: int, most: int, nodes_left: Ints) -> list[Int128]:
    """Every minimal set of at most `most` new walls that seals `door` and closes `dead_end`.

    Some wall of a cut must lie on any escape route, so branch on the spots of one. Each branch
    spares the spots that its elder siblings took, and so no cut is listed twice.
    """
    sides = around(only(dead_end)) & free & ~only(door)
    pens = [sides for _ in range(0)]
    waiting = [(sides, only(door))]
    while waiting and nodes_left[0] > 0:
        nodes_left[0] -= 1
        pen, spared = waiting.pop()
        left = free & ~pen
        if not _could_cut(left, door, spared, most - count(pen)):
            continue
        route = route_to_ring(left, door)
        if not route and _is_minimal(left, door, pen & ~sides):
            pens.append(pen)
        route &= ~spared
        while route:
            wall = only(lowest(route))
            route ^= wall
            waiting.append((pen | wall, spared))
            spared |= wall
    return pens


@kernel
def route_to_ring(free: Int128, start: int) -> Int128:
    """The spots of one shortest route, both ends included, or none."""
    return _route_onward(free, only(start))[0]


@kernel
def _route_onward(free: Int128, reached: Int128) -> tuple[Int128, Int128]:
    """A shortest route from any of the spots `reached`, and the one at which it starts."""
    if reached & ring():
        return only(lowest(reached & ring())), only(lowest(reached & ring()))
    wider = reached | around(reached) & free
    if wider == reached:
        return nothing(), nothing()
    route, second = _route_onward(free, wider)
    first = only(lowest(around(second) & reached)) if route else route
    return route | first, first


@kernel
def _could_cut(free: Int128, door: int, spared: Int128, walls: int) -> bool:
    """Routes that share no spot open to a wall need a wall each."""
    while walls >= 0:
        route = route_to_ring(free, door)
        if not route:
            return True
        if not route & ~spared:
            return False
        free &= ~route | spared
        walls -= 1
    return False


@kernel
def _is_minimal(free: Int128, door: int, cut: Int128) -> bool:
    """Each wall must stand between the inside and the outside."""
    inside = within(free, only(door), ANY_DISTANCE)
    outside = within(free, free & around(free & ring()), ANY_DISTANCE) | free & ring()
    return not cut & ~(around(inside) & (around(outside) | ring()))
