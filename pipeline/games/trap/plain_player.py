"""A beginner, who walls the exit on which most of the cat's shortest routes end."""

import numpy as np

from pipeline.games.kernels import (
    NONE,
    Ints,
    Words,
    count_bits,
    kernel,
    lowest_bit,
    new_random,
    random_below,
)
from pipeline.games.trap.rules import CELLS, CENTRE, NEIGHBOURS, RING, Walls

GAMES = 150
# How the player chooses between exits that are equally busy.
AT_RANDOM, FIRST, LAST = HABITS = range(3)
# By cell. A cell of the ring has none, because every route ends there.
STEPS = np.array([[NONE] * 6 if cell in RING else sorted(NEIGHBOURS[cell]) for cell in CELLS])


def wins_at_least(share: float, walls: Walls, key: int) -> bool:
    """Whether the player wins that share of their games, whichever their habit."""
    is_wall, random = np.array([cell in walls for cell in CELLS], np.int64), new_random(key)
    spare = int((1 - share) * GAMES)
    return all(_losses(STEPS, is_wall, habit, spare, random) <= spare for habit in HABITS)


@kernel
def _losses(steps: Ints, is_wall: Ints, habit: int, most: int, random: Words) -> int:
    """It stops counting past `most`. A cat that is sealed in is as good as caught."""
    losses = 0
    for _ in range(GAMES):
        walls, cat = is_wall.copy(), CENTRE
        while cat != NONE and steps[cat, 0] != NONE:
            target = _busiest(_routes(steps, walls, cat)[0], habit, random)
            if target != NONE:
                walls[target] = 1
            cat = _cats_step(steps, cat, _routes(steps, walls, cat)[1], random)
        losses += cat != NONE
        if losses > most:
            break
    return losses


@kernel
def _routes(steps: Ints, walls: Ints, cat: int) -> tuple[Ints, int]:
    """By cell, the shortest routes that end there; and a bit for each of the cat's first steps."""
    ending, routes = np.zeros(len(walls), np.int64), np.zeros(len(walls), np.int64)
    first_steps, distance = np.zeros(len(walls), np.int64), np.zeros(len(walls), np.int64)
    queue, visited, reached = np.full(len(walls), cat), 0, 1
    routes[cat], nearest, options = 1, len(walls), 0
    while visited < reached and distance[queue[visited]] <= nearest:
        cell = queue[visited]
        visited += 1
        if steps[cell, 0] == NONE:
            nearest, ending[cell] = distance[cell], routes[cell]
            options |= first_steps[cell]
            continue
        for side in range(6):
            other = steps[cell, side]
            if not walls[other] and not routes[other]:
                distance[other], queue[reached] = distance[cell] + 1, other
                reached += 1
            if distance[other] == distance[cell] + 1:
                routes[other] += routes[cell]
                first_steps[other] |= 1 << side if cell == cat else first_steps[cell]
    return ending, options


@kernel
def _busiest(ending: Ints, habit: int, random: Words) -> int:
    chosen, most, ties = NONE, 1, 0
    for cell in range(len(ending)):
        if ending[cell] >= most:
            ties = ties + 1 if ending[cell] == most else 1
            most = ending[cell]
            if (
                ties == 1
                or habit == LAST
                or (habit == AT_RANDOM and not random_below(random, ties))
            ):
                chosen = cell
    return chosen


@kernel
def _cats_step(steps: Ints, cat: int, options: int, random: Words) -> int:
    if not options:
        return NONE
    for _ in range(random_below(random, count_bits(options))):
        options &= options - 1
    step: int = steps[cat, lowest_bit(options)]
    return step
