"""The grader: a sensible but imperfect player, whose win rate gives a board its level."""

from pipeline.games.kernels import Words, draw_ahead, kernel, new_random, random_below, skip_draws
from pipeline.games.trap.bitboard import SPOTS, START, free_words, only, pick, ring, steps_to_ring
from pipeline.games.trap.evaluate import (
    ESCAPES,
    UNIT,
    evaluate_wall,
    likeliest,
    threat_of,
    walls_that_may_beat,
    walls_worth_trying,
)
from pipeline.games.trap.int128 import Int128, count, join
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
        free ^= _best_wall(free, cat, random)
        steps = steps_to_ring(free, cat)
        if steps:
            cat = pick(steps, random_below(random, FAIR_DIE))
    return not steps


@kernel
def _best_wall(free: Int128, cat: int, random: Words) -> Int128:
    """Each wall's value is blurred by a draw of its own. Of equal ones, the lowest spot wins."""
    walls = waiting = walls_worth_trying(free, cat)
    threat, chosen, least = threat_of(free, cat), 0, 2 * ESCAPES
    while waiting:
        spot = likeliest(waiting, threat)
        waiting ^= only(spot)
        # The draws go by spot, so count the walls up to this one.
        noise = draw_ahead(random, count(walls << SPOTS - 1 - spot), UNIT)
        ceiling = least + (spot < chosen)
        value = evaluate_wall(free, cat, threat, only(spot), ceiling - noise) + noise
        if value < ceiling:
            chosen, least = spot, value
            waiting &= walls_that_may_beat(threat, least + 1)
    skip_draws(random, count(walls))
    return only(chosen)
