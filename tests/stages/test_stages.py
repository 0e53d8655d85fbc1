import shutil

import pandas as pd
import pytest

from pipeline.games import GAME_NAMES, load_game
from pipeline.stages.examine import next_shard
from pipeline.stages.tables import columns_of, make_shard
from tests.helpers import SMALL_CONFIG, contents, edit_config

pytestmark = pytest.mark.usefixtures("empty")


def table(name, game="cats", data="data"):
    return pd.read_parquet(f"{data}/work/{game}/{name}")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_stage_writes_a_table_that_pandas_reads(purrzle, game):
    for command in (["generate", game, "--count", 12], ["prove", game], ["grade", game]):
        assert purrzle(*command).code == 0
    candidates, proved, graded = (table(name, game) for name in ("candidates", "proved", "graded"))
    assert len(candidates) == 12
    assert set(candidates.id) >= set(proved.id) >= set(graded.id) != set()
    assert set(graded.level) <= {"easy", "normal", "hard", "expert"}


def test_the_trace_places_exactly_the_solution(purrzle):
    for command in (["generate", "cats", "--count", 30], ["prove", "cats"], ["grade", "cats"]):
        assert purrzle(*command).code == 0
    for row in table("graded").itertuples():
        assert len(row.variants) == 2
        placed = [step["place"] for step in row.trace if step["place"] is not None]
        assert sorted(placed) == list(row.solution)


def test_count_is_a_total_and_the_way_there_does_not_matter(purrzle, tmp_path):
    purrzle("generate", "cats", "--size", 4, "--count", 70)
    first = contents(tmp_path / "data/work/cats")
    purrzle("generate", "cats", "--size", 4, "--count", 300)
    assert first.items() <= contents(tmp_path / "data/work/cats").items()
    (tmp_path / "at-once").mkdir()
    purrzle("generate", "cats", "--size", 4, "--count", 300, "--data", "at-once")
    assert table("candidates").id.nunique() == 300
    assert list(table("candidates").board) == list(table("candidates", data="at-once").board)


def test_another_seed_sets_the_tables_aside_and_loses_nothing(purrzle):
    purrzle("generate", "cats", "--count", 9, "--seed", 1)
    first = list(table("candidates").id)
    purrzle("generate", "cats", "--count", 3, "--seed", 2)
    assert len(set(table("candidates").id) - set(first)) == 3
    purrzle("generate", "cats", "--count", 1, "--seed", 1)
    assert list(table("candidates").id) == first


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["generate", "cats", "--count", 5, "--size", 13], "should be from 4 to 12"),
        (["generate", "cats", "--count", 90_000, "--size", 4], "4×4 boards were found"),
        (["prove", "cats"], "run `purrzle generate cats --count 1000`"),
        (["grade", "cats"], "run `purrzle generate cats --count 1000`"),
        (["curate"], "run `purrzle generate cats --count 1000`"),
        (["render"], "`purrzle build` makes them"),
        (["verify"], "`purrzle build` makes them"),
        (["serve"], "run `purrzle build`"),
    ],
)
def test_a_stage_that_cannot_run_says_what_to_do(purrzle, monkeypatch, command, message):
    monkeypatch.setattr("pipeline.stages.generate.MOST_REPEATS", 50)
    code, _, err = purrzle(*command)
    assert code == 2
    assert message in err


def test_the_generator_is_not_trusted():
    boards = ["AAAA/BACC/BBBC/BDBB", "AAAA/BBBB/CCCC/DDDD", "ABCC/CCCC/DDDD/DDDD"]
    columns = columns_of(load_game("cats"), "candidates")
    candidates = make_shard([{"board": board} for board in boards], columns, {})
    proved, rejected = next_shard("cats", "proved", candidates)
    assert proved["board"].to_pylist() == boards[:1]
    assert rejected == {"several solutions": 1, "no solution": 1}


def test_curate_fills_what_it_can_and_names_the_rest(purrzle, tmp_path):
    (tmp_path / "data/config.toml").write_text(SMALL_CONFIG)
    purrzle("generate", "cats", "--size", 6, "--count", 150)
    purrzle("prove", "cats")
    purrzle("grade", "cats")
    code, _, err = purrzle("curate")
    assert code == 0
    assert len(pd.read_parquet("data/banks/cats-daily.parquet")) == 14
    assert "cats-journey has 4 slots still empty" in err


@pytest.mark.sweep
def test_a_daily_that_curate_has_only_begun_has_not_run_out(purrzle, built, clock):
    clock("2026-12-01 09:00")
    whole = built.read_banks()["sudoku-daily"]
    shutil.rmtree(built.banks)
    shutil.rmtree(built.work)
    for command in (
        ["generate", "sudoku", "--count", 25],
        ["prove", "sudoku"],
        ["grade", "sudoku"],
    ):
        assert purrzle(*command).code == 0
    edit_config(built, "[daily]", "site.games = ['sudoku']\n[daily]")
    assert purrzle("curate").code == 0
    assert 0 < len(built.read_banks()["sudoku-daily"].rows) < 14
    assert "sudoku-daily has not reached today" in purrzle("render").err
    assert purrzle("build").code == 0
    daily = built.read_banks()["sudoku-daily"]
    assert (len(daily.ids), daily.is_unfinished) == (len(whole.rows), False)
    assert not any(row["repeats"] for row in daily.rows)
