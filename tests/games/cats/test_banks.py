from itertools import groupby, pairwise

from pipeline.games.cats.ladder import TECHNIQUES


def test_each_size_opens_with_help_takes_it_away_and_climbs(committed):
    rows = committed["cats-journey"].rows
    by_size = [(size, list(levels)) for size, levels in groupby(rows, lambda row: row["size"])]
    assert len(rows) == 54
    assert [size for size, _ in by_size] == [4, 5, 6, 7]
    for _, levels in by_size:
        assert levels[0]["starters"]
        assert not any(level["starters"] for level in levels[2:])
        assert all(first["score"] < second["score"] for first, second in pairwise(levels))
    assert {row["level"] for row in rows[-10:]} == {"hard"}


def test_techniques_arrive_one_at_a_time(committed):
    met = []
    for row in committed["cats-journey"].rows:
        new = [name for name in row["techniques"] if name not in met]
        assert len(new) <= 1
        met += new
    assert met == list(TECHNIQUES)[:-1]
