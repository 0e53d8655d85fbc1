import shutil
from dataclasses import replace
from datetime import date

import pytest

from pipeline.banks.ledger import read_ledger
from pipeline.banks.verify import check_rows, verify
from pipeline.games import load_game
from pipeline.support.workers import Workers
from tests.helpers import ROOT, contents, edit_bank

CATS = load_game("cats")


def test_the_ledger_vouches_for_the_committed_banks_and_their_first_rows_pass(committed):
    """`purrzle verify`, which CI also runs, proves every row."""
    ledger = read_ledger(ROOT / "data/banks")
    assert [name for name, bank in committed.items() if not ledger.vouches_for(bank)] == []
    with Workers(1) as workers:
        verify({name: replace(one, rows=one.rows[:20]) for name, one in committed.items()}, workers)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"board": "AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FFFFFF"}, "several solutions"),
        ({"board": "nonsense"}, "the proof failed"),
        ({"board": None}, "board is empty"),
        ({"solution": [0, 1, 2, 3, 4, 5]}, "the stored solution is wrong"),
        ({"starters": [99]}, "a fixed cat is not in the solution"),
        ({"level": "expert"}, "level is stored as expert but grades as normal"),
        ({"score": 1.0}, "score is stored as 1.0"),
        ({"date": date(2020, 1, 1)}, "the date is 2020-01-01"),
        ({"id": "0" * 16}, "the id is not this board's"),
    ],
)
def test_a_wrong_row_is_named_by_bank_and_slot(purrzle, built, changes, problem):
    edit_bank(built, "cats-daily", 3, **changes)
    code, _, err = purrzle("verify")
    assert code == 1
    assert "cats-daily slot 3: " in err
    assert problem in err


def test_a_sound_board_in_the_wrong_slot_is_caught(purrzle, built):
    other = built.read_banks()["cats-encore"].rows[0]
    edit_bank(
        built, "cats-daily", 3, **{k: v for k, v in other.items() if k not in ("slot", "seal")}
    )
    err = purrzle("verify").err
    assert "cats-daily slot 3: this is not the puzzle that was published" in err
    assert "cats-encore slot 1: the board repeats cats-daily slot 3" in err


def test_a_grade_from_an_older_grader_is_only_a_warning(purrzle, built):
    edit_bank(built, "cats-daily", 3, score=1.0, grader_version=CATS.grader_version - 1)
    code, out, err = purrzle("verify")
    assert (code, "passed" in out) == (0, True)
    assert "Warning: cats-daily slot 3: score is stored as 1.0" in err


@pytest.mark.parametrize(
    "command", [["build"], ["render"], ["curate"], ["build", "--fresh", "--replace-published"]]
)
@pytest.mark.parametrize("damage", ["truncated", "tampered", "newer"])
def test_a_bad_bank_is_never_published_or_overwritten(purrzle, built, tmp_path, command, damage):
    path = built.banks / "cats-daily.parquet"
    if damage == "truncated":
        path.write_bytes(path.read_bytes()[:-200])
    elif damage == "tampered":
        edit_bank(built, "cats-daily", 2, solution=[0])
    else:
        edit_bank(built, "cats-daily", labels={b"format_version": b"99"})
    before = contents(built.banks), contents(tmp_path / "dist")
    code, _, err = purrzle(*command)
    assert code == 1
    assert "cats-daily" in err
    assert ("upgrade Purrzle" if damage == "newer" else "restore it") in err
    assert (contents(built.banks), contents(tmp_path / "dist")) == before


@pytest.fixture
def proved(monkeypatch):
    """The names of the banks whose rows are proved from now on."""
    names = set()

    def recording(bank, rows):
        names.add(bank.name)
        return check_rows(bank, rows)

    monkeypatch.setattr("pipeline.banks.verify.check_rows", recording)
    return names


def test_a_clone_proves_nothing_again_until_it_is_asked_to(purrzle, built, proved):
    shutil.rmtree(built.work)
    before = contents(built.root)
    assert (purrzle("build").code, proved, contents(built.root)) == (0, set(), before)
    assert (purrzle("verify").code, proved) == (0, set(built.read_banks()))


def test_the_ledger_vouches_for_no_bank_with_any_value_changed(built):
    ledger = read_ledger(built.banks)
    for bank in built.read_banks().values():
        first, *rest = bank.rows
        assert ledger.vouches_for(bank)
        for column in first:
            assert not ledger.vouches_for(replace(bank, rows=[first | {column: "x"}, *rest]))


@pytest.mark.parametrize("cause", ["a ledger from before it said what passed", "a new grader"])
def test_a_bank_is_proved_once_more_for(purrzle, built, proved, monkeypatch, cause):
    if cause == "a new grader":
        monkeypatch.setitem(vars(CATS), "grader_version", 2)
    else:
        ledger = read_ledger(built.banks)
        others = {name: one for name, one in ledger.passed.items() if not name.startswith("cats")}
        (built.banks / "published.json").write_text(ledger._replace(passed=others).as_text())
    assert purrzle("build").code == 0
    assert proved == {name for name in built.read_banks() if name.startswith("cats")}
    proved.clear()
    assert (purrzle("build").code, proved) == (0, set())
