import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pipeline.banks.bank import Bank
from pipeline.games import load_game
from tests.helpers import edit_config


@pytest.fixture
def later_release(monkeypatch):
    """Cat boards gain a setup column, as a later release might give them."""
    cats = load_game("cats")
    mood, old = {"mood": pa.string()}, cats.columns
    new = old._replace(
        candidate=old.candidate | mood,
        banked=old.banked | mood,
        defaults=old.defaults | {"mood": "plain"},
    )
    monkeypatch.setitem(vars(cats), "columns", new)


def test_an_old_bank_opens_with_a_new_columns_default_and_keeps_its_seals(purrzle, built, request):
    before = built.read_banks()["cats-daily"].rows
    request.getfixturevalue("later_release")
    assert built.require_bank("cats-daily").rows == [row | {"mood": "plain"} for row in before]
    assert purrzle("verify").code == 0


def test_an_old_bank_grows_with_the_new_column(purrzle, built, later_release, monkeypatch, clock):
    clock("2026-10-07 09:00")
    cats = load_game("cats")
    generate = cats.generate

    def moody(want, key):
        row, rejected = generate(want, key)
        return row | {"mood": "smug"}, rejected

    monkeypatch.setitem(vars(cats), "generate", moody)
    edit_config(built, "2026-10-13", "2026-10-14")
    assert purrzle("build").code == 0
    moods = pq.read_table(built.banks / "cats-daily.parquet")["mood"].to_pylist()
    assert moods == ["plain"] * 14 + ["smug"]


def test_a_column_that_has_no_default_is_named_when_it_is_missing(purrzle, built):
    path = built.banks / "cats-daily.parquet"
    pq.write_table(pq.read_table(path).drop_columns("starters"), path)
    code, _, err = purrzle("render")
    assert (code, "cats-daily: the file has no column named starters" in err) == (1, True)


@pytest.mark.parametrize(
    ("name", "covered"),
    [
        ("cats-journey", {"slot", "board", "starters"}),
        ("sudoku-daily", {"slot", "board"}),
        ("trap-daily", {"slot", "board", "tie_seed"}),
        ("trap-free", {"slot", "board"}),
    ],
)
def test_what_a_seal_covers_is_frozen(committed, name, covered):
    row, seal = committed[name].rows[0], Bank(name, None, []).seal
    changing = {column for column in (*row, "tie_seed") if seal(row | {column: 0}) != row["seal"]}
    assert changing == covered
