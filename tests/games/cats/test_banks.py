from collections import Counter
from datetime import date, timedelta
from itertools import groupby, pairwise

from pipeline.games.cats.ladder import TECHNIQUES


def test_level_one_has_its_two_fixed_cats(committed):
    first = committed["cats-journey"].rows[0]
    assert (first["size"], first["starters"]) == (4, [2, 13])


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


def test_the_encore_is_hard_and_expert(committed):
    rows = committed["cats-encore"].rows
    assert len(rows) >= 500
    assert {(row["size"], row["level"]) for row in rows} == {(7, "hard"), (7, "expert")}


def test_every_date_has_a_daily_that_is_easy_on_monday_and_hard_at_the_weekend(committed):
    rows = committed["cats-daily"].rows
    assert [row["date"] for row in rows] == [
        date(2026, 9, 30) + timedelta(day) for day in range(len(rows))
    ]
    assert rows[-1]["date"] == date(2029, 12, 31)
    assert {row["size"] for row in rows} == {6}
    assert {row["level"] for row in rows if row["date"].weekday() == 0} == {"easy"}
    assert {row["level"] for row in rows if row["date"].weekday() >= 5} == {"hard"}


def test_free_play_has_forty_of_each_kind(committed):
    kinds = [(size, level) for size in range(5, 12) for level in ("easy", "normal", "hard")]
    kinds += [(size, "expert") for size in range(7, 11)]
    held = Counter((row["size"], row["level"]) for row in committed["cats-free"].rows)
    assert held == dict.fromkeys(kinds, 40)
