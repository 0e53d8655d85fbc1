"""The grader: a sensible but imperfect player, whose win rate gives a board its level."""

from pipeline.games.kernels import Words, kernel, new_random, random_below
from pipeline.games.trap.bitboard import START, free_words, only, pick, ring, steps_to_ring
from pipeline.games.trap.evaluate import (
    ESCAPES,
    UNIT,
    evaluate_wall,
    threat_of,
    walls_worth_trying,
)
from pipeline.games.trap.int128 import Int128, join, lowest
from pipeline.games.trap.rules import Walls

GAMES = 200
# Divisible by every number of options that a cat can have.
FAIR_DIE = 60


def win_rate(walls: Walls, key: int) -> float:
    return _count_wins(*free_words(walls), new_random(key)) / GAMES


@kernel
def _count_wins(low: int, high: int, random: Words) -> int:
    wins = 0
    for _ in range(GAMES):
        wins += _wins(join(low, high), random)
    return wins


@kernel
def _wins(free: Int128, random: Words) -> bool:
    """A sealed-in cat is caught sooner or later, whatever is built, so the game stops there."""
    cat, steps = START, steps_to_ring(free, START)
    while steps and not only(cat) & ring():
        walls, threat = walls_worth_trying(free, cat), threat_of(free, cat, not steps)
        chosen, least = walls, 2 * ESCAPES
        while walls:
            wall = only(lowest(walls))
            walls ^= wall
            noise = random_below(random, UNIT)
            value = evaluate_wall(free, cat, threat, wall, least - noise) + noise
            if value < least:
                chosen, least = wall, value
        free ^= chosen
        steps = steps_to_ring(free, cat)
        if steps:
            cat = pick(steps, random_below(random, FAIR_DIE))
    return not steps
