import pytest

from pipeline.games.trap.rules import (
    NEIGHBOURS,
    cat_options,
    line_wins,
    parse_board,
    tie,
    walls_needed,
    write_board,
)
from pipeline.support.errors import InputError

# The centre has one way out, to the right, and 61 leads only on to 62.
CORRIDOR = frozenset({49, 50, 59, 71, 72, 51, 73})


def test_the_frozen_geometry_and_tie_break():
    assert sorted(NEIGHBOURS[60]) == [49, 50, 59, 61, 71, 72]
    assert sorted(NEIGHBOURS[49]) == [37, 38, 48, 50, 59, 60]
    assert [tie(0, 0), tie(1, 0), tie(20260930, 5)] == [1753845952, 742688469, 2823250067]


def test_the_cat_takes_a_shortest_route_and_wanders_once_sealed_in():
    assert cat_options(frozenset(), 60) == [49, 50, 59, 61, 71, 72]
    assert cat_options(frozenset(), 57) == [56]
    assert cat_options(CORRIDOR | {63, 52, 74}, 61) == [60, 62]


def test_a_closed_pen_is_not_yet_a_win():
    assert line_wins(CORRIDOR, 0, [61])
    assert not line_wins(CORRIDOR, 0, [62])
    assert line_wins(CORRIDOR, 0, [62, 60])


@pytest.mark.parametrize(
    "tree", [[], [62], [62, 60, 0], [62, 61], [49, 60], [200], [0, 1, 2, 3, 4, 5]]
)
def test_a_tree_that_is_short_long_illegal_or_losing_proves_nothing(tree):
    assert walls_needed(CORRIDOR, [62, 60]) == 2
    assert walls_needed(CORRIDOR, tree) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (write_board(frozenset({60})), "the centre is a wall"),
        (write_board(frozenset())[:-1], "row 11 has 10 circles"),
        (write_board(frozenset({3})).replace("#", "o"), "row 1 holds 'o'"),
        ("...", "1 rows"),
    ],
)
def test_a_malformed_board_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(text)
