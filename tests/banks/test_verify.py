import json
from datetime import date

import pytest

from pipeline.banks.verify import verify
from pipeline.games import load_game
from pipeline.support.workers import Workers
from tests.helpers import contents, edit_bank

CATS = load_game("cats")


def test_the_committed_banks_are_sealed_and_their_last_rows_pass(committed):
    """`make`, which CI also runs, proves every row."""
    assert all(row["seal"] == bank.seal(row) for bank in committed.values() for row in bank.rows)
    trusted = {name: len(bank.rows) - 20 for name, bank in committed.items()}
    with Workers(1) as workers:
        verify(committed, workers, trusted)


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


@pytest.mark.parametrize("text", ["null", "7", "[[]]", "[" * 100_000], ids=lambda text: text[:4])
def test_a_damaged_memory_of_what_has_passed_is_made_again(purrzle, built, text):
    path = built.work / "verified.json"
    before = sorted(json.loads(path.read_text()))
    path.write_text(text)
    assert (purrzle("render").code, sorted(json.loads(path.read_text()))) == (0, before)
