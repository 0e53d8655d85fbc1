import json
import zlib
from datetime import UTC, date, datetime

import pytest

from pipeline.commands import advice
from pipeline.games import calendar
from tests.commands.test_solve import SEVERAL, UNIQUE
from tests.helpers import contents, edit_bank, edit_config, write_file


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Ten in the morning in London is midnight on the Line Islands, where 8 October begins."""
    now = datetime(2026, 10, 7, 10, tzinfo=UTC)
    monkeypatch.setattr(calendar, "datetime", type("Clock", (), {"now": lambda _: now}))


def shown(folder, deck):
    (shard,) = (folder / "dist").glob(f"assets/*/data/{deck}/0.bin")
    return json.loads(zlib.decompress(shard.read_bytes()))


def test_a_special_is_laid_over_one_day_of_one_series_and_the_later_stands(
    purrzle, built, tmp_path, small_build
):
    before = contents(built.banks)
    board = built.read_banks()["sudoku-free"].rows[0]["board"]
    file = write_file(tmp_path / "mine.csv", f"board,author\n{board},Ана")
    flags = ("import", "sudoku", file, "--date", "2026-10-09", "--series", "expert", "--title")
    assert purrzle(*flags, "Tpyo").code == 0
    write_file(file, board)
    assert "in place of the earlier one" in purrzle(*flags, "Typo").out
    assert "already" in purrzle(*flags, "Typo").out
    assert [purrzle(*command).code for command in (["build", "--fresh"], ["verify"])] == [0, 0]
    assert {name for name, _ in contents(built.banks).items() - before.items()} == {
        "published.json",
        "sudoku-specials.parquet",
    }
    assert shown(tmp_path, "sudoku/daily") == shown(small_build, "sudoku/daily")
    days, banked = (shown(folder, "sudoku/daily-expert") for folder in (tmp_path, small_build))
    special = days.pop(9)
    assert (special["title"], special["author"], days) == ("Typo", "Ана", banked[:9] + banked[10:])
    edit_bank(built, "sudoku-specials", 1, date=date(2026, 10, 1))
    assert "sudoku-specials slot 1: this is not the puzzle" in purrzle("verify").err
    (built.banks / "sudoku-specials.parquet").unlink()
    assert "sudoku-specials is missing" in purrzle("build").err


def test_a_coming_special_whose_series_has_gone_is_named(purrzle, built, tmp_path, monkeypatch):
    monkeypatch.setattr(advice, "date", type("Day", (), {"today": lambda: date(2026, 10, 7)}))
    file = write_file(tmp_path / "mine", built.read_banks()["sudoku-free"].rows[0]["board"])
    assert purrzle("import", "sudoku", file, "--date", "2026-10-09", "--series", "easy").code == 0
    edit_config(built, "[sudoku.free]", "[sudoku]\nseries = []\n[sudoku.free]")
    assert "2026-10-09 is hidden: sudoku.series lacks easy" in purrzle("build").err


def test_a_trap_special_gets_its_par(purrzle, built, tmp_path):
    row = built.read_banks()["trap-daily"].rows[0]
    file = write_file(tmp_path / "mine.csv", f"board,tie_seed\n{row['board']},{row['tie_seed']}")
    assert purrzle("import", "trap", file, "--date", "2026-10-13").code == 0
    (special,) = built.read_banks()["trap-specials"].rows
    assert (special["tie_seed"], special["par"]) == (row["tie_seed"], row["par"])


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (UNIQUE, ["--date", "2026-10-08"], "2026-10-08 has begun somewhere on Earth"),
        (UNIQUE, ["--date", "2026-10-14"], "to daily.until (2026-10-13)"),
        (UNIQUE, ["--date", "9.10.2026"], "not a date such as"),
        (UNIQUE, ["--date", "2026-10-09", "--series", "huge"], "--series is 'huge'"),
        (UNIQUE, ["--date", "2026-10-09", "--pack", "club"], "either --pack"),
        (UNIQUE, [], "either --pack"),
        (UNIQUE, ["--date", "2026-10-09", "--title", "a\x1b"], "no control codes"),
        (UNIQUE, ["--date", "2026-10-09", "--author", "a" * 201], "the limit is 200"),
        (SEVERAL, ["--date", "2026-10-09"], "cannot be a daily: several solutions"),
        (f"{UNIQUE}\n{SEVERAL}", ["--date", "2026-10-09"], "holds 2 boards"),
    ],
)
def test_a_wrong_request_is_explained_and_changes_nothing(
    purrzle, built, tmp_path, text, flags, message
):
    before = contents(built.banks)
    code, _, err = purrzle("import", "cats", write_file(tmp_path / "mine", text), *flags)
    assert (code, message in err, contents(built.banks)) == (2, True, before)
