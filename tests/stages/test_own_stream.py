import shutil

from tests.helpers import contents, edit_config

WEEK = '["easy", "easy", "easy", "easy", "easy", "easy", "hard"]'


def add_series(data, game, name, weekdays):
    with (data.root / "config.toml").open("a") as config:
        config.write(f'\n[[{game}.series]]\nname = "{name}"\ntitle = "T"\nweekdays = {weekdays}\n')


def test_a_series_follows_its_week_and_changes_no_other_bank(purrzle, built, tmp_path):
    before = built.read_banks()
    add_series(built, "sudoku", "expert", str(["expert"] * 7))
    add_series(built, "trap", "cosy", WEEK)
    shutil.rmtree(built.banks)
    assert purrzle("build").code == 0
    after = built.read_banks()
    new = after.pop("trap-daily-cosy")
    unlisted = ("sudoku-daily-easy", "sudoku-daily-mini")
    assert after == {name: bank for name, bank in before.items() if name not in unlisted}
    assert [row["level"] == "hard" for row in new.rows] == [
        row["date"].weekday() == 6 for row in new.rows
    ]
    assert (len(new.rows), new.columns) == (14, before["trap-daily"].columns)
    assert (tmp_path / "dist/trap/daily/cosy/index.html").exists()
    assert purrzle("verify").code == 0


def test_a_series_that_is_taken_off_the_list_keeps_its_bank(purrzle, built, tmp_path):
    before = contents(built.banks)
    edit_config(built, "[sudoku]", "[sudoku]\nseries = []")
    assert (purrzle("build").code, contents(built.banks)) == (0, before)
    assert [
        name for name in contents(tmp_path / "dist") if "expert/" in name and "daily" in name
    ] == []


def test_small_boards_never_repeat_and_an_impossible_want_is_named(purrzle, built, monkeypatch):
    edit_config(built, "2026-10-13", "2026-10-30")
    edit_config(built, "[daily]", "site.games = ['cats']\n[daily]")
    add_series(built, "cats", "tiny", "[" + '{size = 4, level = "easy"},' * 7 + "]")
    assert purrzle("build").code == 0
    assert len({row["id"] for row in built.read_banks()["cats-daily-tiny"].rows}) == 31
    monkeypatch.setattr("pipeline.stages.search.PATIENCE", 50)
    add_series(built, "cats", "never", "[" + '{size = 4, level = "expert"},' * 7 + "]")
    code, _, err = purrzle("build")
    assert (code, "cats-daily-never cannot be filled: slot 1 needs expert 4×4" in err) == (2, True)
