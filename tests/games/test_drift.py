"""A seed must go on giving the boards that it was released with."""

import pytest

from pipeline.games import every_game, load_game
from pipeline.games.plans import Kind, Want
from pipeline.stages.generate import draw_candidates
from pipeline.support.hashing import short_hash

# Of the default seed's first 40 candidates, as the first release to have each size drew them.
DIGESTS = {
    ("cats", 4): "9d788c25034b586a",
    ("cats", 5): "9acf2cc4923716f5",
    ("cats", 6): "eefb29eb9ef6e853",
    ("cats", 7): "bb62ba2ae4b2b5f3",
    ("cats", 8): "4f4bfa3621789540",
    ("cats", 9): "953cd17c64def37a",
    ("cats", 10): "cce627b588dfdcc8",
    ("cats", 11): "9d484e7e2cef9728",
    ("cats", 12): "7f5128e02b301490",
    ("sudoku", 4): "90924a6e4bc4c41b",
    ("sudoku", 6): "fd09316b5a76fefd",
    ("sudoku", 9): "2c7b38ec49f250d2",
    ("trap", 11): "8fb847cd5c31e3a3",
}


@pytest.mark.parametrize(
    ("name", "size"), [(game.name, n) for game in every_game() for n in game.sizes]
)
def test_the_generator_gives_the_released_candidates(name, size):
    rows = [row for row, _ in draw_candidates(name, 20260930, Want(Kind(size)), range(40))]
    digest = short_hash(*((row["id"], row["board"], row.get("tie_seed")) for row in rows))
    assert digest == DIGESTS[name, size]


def test_the_trap_searches_give_the_released_trees_and_lines(committed):
    """Any sound tree would pass `verify`, but only these keep a rebuild the same."""
    trap = load_game("trap")
    for row in committed["trap-daily"].rows[:40]:
        assert row | trap.prove(row) | trap.prove_daily(row) | trap.grade(row) == row
