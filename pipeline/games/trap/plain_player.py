"""A beginner, who walls the exit on which most of the cat's shortest routes end."""

import numpy as np

from pipeline.games.kernels import Ints, Words, kernel, new_random, random_below
from pipeline.games.trap.bitboard import (
    SPOTS,
    START,
    around,
    free_words,
    nothing,
    only,
    pick,
    ring,
    steps_to_ring,
)
from pipeline.games.trap.int128 import Int128, count, join, lowest
from pipeline.games.trap.rules import Walls

GAMES = 150
# How the player chooses between exits that are equally busy.
AT_RANDOM, FIRST, LAST = HABITS = range(3)


def wins_at_least(share: float, walls: Walls, key: int) -> bool:
    """Whether the player wins that share of their games, whichever their habit."""
    (low, high), random, spare = free_words(walls), new_random(key), int((1 - share) * GAMES)
    return all(_losses(low, high, habit, spare, random) <= spare for habit in HABITS)


@kernel
def _losses(low: int, high: int, habit: int, most: int, random: Words) -> int:
    """It stops counting past `most`. A cat that is sealed in is as good as caught."""
    losses, routes = 0, np.empty(SPOTS, np.int64)
    for _ in range(GAMES):
        free, cat = join(low, high), START
        while not only(cat) & ring():
            free ^= _busiest(_exits(free, cat, routes), routes, habit, random)
            steps = steps_to_ring(free, cat)
            if not steps:
                break
            cat = pick(steps, random_below(random, count(steps)))
        losses += bool(only(cat) & ring())
        if losses > most:
            break
    return losses


@kernel
def _exits(free: Int128, cat: int, routes: Ints) -> Int128:
    """The nearest spots of the ring. `routes` gets the number of shortest routes to each."""
    front = reached = only(cat)
    routes[cat] = 1
    while front and not front & ring():
        behind, front = front, around(front) & free & ~reached
        reached |= front
        uncounted = front & ring() if front & ring() else front
        while uncounted:
            spot = lowest(uncounted)
            uncounted ^= only(spot)
            routes[spot], sources = 0, around(only(spot)) & behind
            while sources:
                routes[spot] += routes[lowest(sources)]
                sources ^= only(lowest(sources))
    return front & ring()


@kernel
def _busiest(exits: Int128, routes: Ints, habit: int, random: Words) -> Int128:
    chosen, most, ties = nothing(), 0, 0
    while exits:
        spot = lowest(exits)
        exits ^= only(spot)
        if routes[spot] >= most:
            ties = ties + 1 if routes[spot] == most else 1
            most = routes[spot]
            if (
                ties == 1
                or habit == LAST
                or (habit == AT_RANDOM and not random_below(random, ties))
            ):
                chosen = only(spot)
    return chosen
