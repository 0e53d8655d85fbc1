import random
from collections import Counter
from functools import lru_cache
from statistics import mean

from pipeline.games.trap.plain_player import wins_at_least
from pipeline.games.trap.rules import CENTRE, NEIGHBOURS, RING, cat_options, walls_of

# Games on one board pass through the same positions again and again.
cached_options = lru_cache(maxsize=10_000)(cat_options)


@lru_cache(maxsize=10_000)
def routes_by_exit(walls, cat):
    routes, seen = Counter({cat: 1}), set(walls)
    while routes and RING.isdisjoint(routes):
        seen |= set(routes)
        onward = Counter()
        for cell, count in routes.items():
            for other in NEIGHBOURS[cell] - seen:
                onward[other] += count
        routes = onward
    return {end: routes[end] for end in sorted(RING & set(routes))}


def plain_player_wins(walls, chance):
    """By the plain rules, and with none of the generator's code."""
    cat = CENTRE
    while cat not in RING:
        routes = routes_by_exit(walls, cat)
        if not routes:
            return True
        walls |= {max(routes, key=lambda end: (routes[end], chance.random()))}
        cat = chance.choice(cached_options(walls, cat) or [cat])
    return False


def test_the_plain_player_wins_four_games_in_five_on_starter_boards(committed, stride):
    rows, chance = committed["trap-starter"].rows, random.Random(1)
    for row in rows[::stride]:
        assert mean(plain_player_wins(walls_of(row["board"]), chance) for _ in range(50)) >= 0.8
    scores = [mean(row["score"] for row in rows[at : at + 10]) for at in range(0, 60, 10)]
    assert (len(rows), scores) == (60, sorted(scores))


def test_most_easy_boards_would_not_do_for_a_starter(committed):
    easy = [row for row in committed["trap-free"].rows if row["level"] == "easy"]
    assert 0 < sum(wins_at_least(0.8, walls_of(row["board"]), 1) for row in easy) < len(easy) / 4
