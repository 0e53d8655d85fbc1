import shutil
from collections import defaultdict
from itertools import product

import pandas as pd
import pytest

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.games import every_game, load_game
from pipeline.games.protocol import RejectedError
from tests.helpers import ROOT, SMALL_CONFIG, contents, edit_config, write_file

SERIES = (
    "cats-gallery",
    "cats-daily-big",
    "cats-daily-two",
    "sudoku-daily-easy",
    "sudoku-daily-expert",
    "sudoku-daily-killer",
    "sudoku-daily-mini",
    "sudoku-free-small",
    "trap-starter",
)


def test_a_build_ends_with_what_was_made_and_on_request_what_was_rejected(purrzle, built):
    output = " ".join((built.root.parent / "output.txt").read_text().split())
    assert ("cats-daily 14 14 4 6 4 0" in output, "rejected" in output) == (True, False)
    edit_config(built, "2026-10-13", "2026-10-14")
    assert "failed the shape rule" in purrzle("build", "--rejections").out


def test_spare_boards_in_the_work_tables_change_nothing(purrzle, built):
    before = built.read_banks()
    shutil.rmtree(built.banks)
    assert purrzle("generate", "cats", "--size", 5, "--count", 777).code == 0
    assert purrzle("build").code == 0
    assert built.read_banks() == before


def test_a_later_horizon_adds_rows_and_changes_none(purrzle, built, clock):
    clock("2026-10-07 09:00")
    before = built.read_banks()
    edit_config(built, "2026-10-13", "2026-10-17")
    assert purrzle("build").code == 0
    for name, bank in built.read_banks().items():
        old = before[name].rows
        assert bank.rows[: len(old)] == old
        assert len(bank.rows) - len(old) == (4 if bank.is_daily else 0)


def test_a_larger_free_bank_appends_only_what_is_missing(purrzle, built):
    before = built.read_banks()["cats-free"].rows
    edit_config(built, '"normal"], count = 2', '"normal"], count = 3')
    assert purrzle("build").code == 0
    after = built.read_banks()["cats-free"].rows
    assert after[:8] == before
    added = [(row["size"], row["level"]) for row in after[8:]]
    assert added == [(5, "easy"), (5, "normal"), (6, "easy"), (6, "normal")]


def test_a_seed_or_plan_without_effect_is_reported(purrzle, built):
    before = contents(built.banks)
    assert "no effect" not in purrzle("build").err
    edit_config(built, 'levels = ["hard"]', 'levels = ["easy"]')
    code, _, err = purrzle("build", "--seed", 6)
    assert code == 0
    assert "seed 6 has no effect" in err
    assert "no effect on 3 published slots of cats-encore" in err
    assert "`purrzle build --fresh --replace-published --only cats-encore --seed 6`" in err
    assert contents(built.banks) == before


@pytest.mark.sweep
def test_fresh_with_another_seed_needs_consent(purrzle, built):
    before = built.read_banks()
    code, _, err = purrzle("build", "--fresh", "--seed", 6)
    assert (code, built.read_banks()) == (2, before)
    assert "seed 5, not 6" in err
    assert purrzle("build", "--fresh", "--seed", 6, "--replace-published").code == 0
    after = built.read_banks()
    assert {bank.seed for bank in after.values()} == {6}
    assert after["cats-daily"].rows[0]["id"] != before["cats-daily"].rows[0]["id"]


def test_fresh_refuses_a_plan_that_moves_a_published_slot(purrzle, built):
    before = contents(built.banks)
    edit_config(built, "2026-10-13", "2026-10-10")
    code, _, err = purrzle("build", "--fresh")
    assert (code, contents(built.banks)) == (2, before)
    assert "would differ on 2026-10-11" in err
    edit_config(built, "2026-10-10", "2026-10-13")
    assert purrzle("build", "--fresh").code == 0
    assert contents(built.banks) == before


def test_a_size_and_level_that_no_board_has_is_named_and_changes_nothing(
    purrzle, built, monkeypatch
):
    monkeypatch.setattr("pipeline.stages.fill.PATIENCE", 400)
    before = contents(built.banks)
    edit_config(
        built, 'sizes = [5, 6], levels = ["easy", "normal"]', 'sizes = [4], levels = ["expert"]'
    )
    code, _, err = purrzle("build")
    assert (code, contents(built.banks)) == (2, before)
    assert "cats-free cannot be filled: it needs 2 more expert 4×4" in err


@pytest.mark.parametrize(("today", "warns"), [("2026-04-16", False), ("2026-04-17", True)])
def test_the_build_warns_when_under_180_days_remain(purrzle, built, clock, today, warns):
    clock(f"{today} 12:00")
    assert ("Move daily.until later" in purrzle("build").err) == warns


def test_the_committed_banks_are_what_the_config_asks_for(committed):
    for plan in load_config(ROOT / "data").every_plan():
        rows = committed[plan.name].rows
        assert (plan.unfilled(rows), plan.misfits(rows)) == ([], [])


@pytest.fixture
def proofs(monkeypatch):
    """The id of each board that is proved from now on, under the name of the method."""
    calls = defaultdict(list)

    def spy(game, method):
        original = getattr(game, method)

        def recording(row):
            if method != "prove_daily" or game.columns.daily:
                calls[method].append(row["id"])
            return original(row)

        monkeypatch.setitem(vars(game), method, recording)

    for game, method in product(every_game(), ("prove", "prove_daily", "proof_faults")):
        spy(game, method)
    return calls


def ids_in(banks, *names):
    return sorted(row["id"] for name in names for row in banks[name].rows)


def test_one_job_gives_the_same_bytes_as_two_and_proves_each_board_once(
    purrzle, small_build, tmp_path, proofs
):
    """It does without the `built` fixture, so that every answer is worked out anew."""
    built = DataFolder(write_file(tmp_path / "data/config.toml", SMALL_CONFIG).parent)
    code, _, err = purrzle("build", "--jobs", 1)
    assert code == 0
    assert contents(built.banks) == contents(small_build / "data/banks")
    assert contents(tmp_path / "dist") == contents(small_build / "dist")
    banks, trap = built.read_banks(), pd.read_parquet(built.work / "trap/proofs")
    unfit = trap[trap.rejection.notna() | (trap.guarantee < 6)].id
    assert sorted(proofs["prove"]) == sorted([*ids_in(banks, *banks), *unfit])
    assert sorted(proofs["prove_daily"]) == ids_in(banks, "trap-daily")
    assert proofs["proof_faults"] == []
    bars = [line.split()[:2] for line in err.splitlines() if "━" in line]
    assert sorted(bars) == sorted(["Make", name] for name in ("cats", "sudoku", "trap", *SERIES))


def test_a_board_whose_proof_fails_is_passed_over_whatever_its_grade(purrzle, built, monkeypatch):
    first, second, *_ = (row["id"] for row in built.read_banks()["sudoku-free"].rows)
    sudoku = load_game("sudoku")
    prove = sudoku.prove

    def failing_once(row):
        if row["id"] == first:
            raise RejectedError("several solutions")
        return prove(row)

    monkeypatch.setitem(vars(sudoku), "prove", failing_once)
    shutil.rmtree(built.banks)
    shutil.rmtree(built.work / "sudoku/proofs")
    code, out, _ = purrzle("build", "--rejections")
    assert (code, "several solutions" in out) == (0, True)
    banks = built.read_banks()
    assert (banks["sudoku-free"].rows[0]["id"], first in ids_in(banks, *banks)) == (second, False)


def test_a_new_grader_keeps_the_candidates_and_the_proofs(purrzle, built, monkeypatch, proofs):
    before = built.read_banks()["sudoku-daily"].rows
    kept = [contents(built.work / "sudoku" / table) for table in ("candidates", "proofs")]
    monkeypatch.setitem(vars(load_game("sudoku")), "grader_version", 2)
    shutil.rmtree(built.banks)
    assert purrzle("build").code == 0
    assert built.read_banks()["sudoku-daily"].rows == [
        row | {"grader_version": 2} for row in before
    ]
    assert [contents(built.work / "sudoku" / table) for table in ("candidates", "proofs")] == kept
    assert sorted(proofs["prove"]) == ids_in(built.read_banks(), *SERIES)


def test_the_stage_commands_give_the_same_banks_and_build_uses_their_proofs(purrzle, built, proofs):
    before = built.read_banks()
    shutil.rmtree(built.work / "trap/proofs")
    assert purrzle("prove", "trap").code == 0
    proofs.clear()
    shutil.rmtree(built.banks)
    assert (purrzle("build").code, built.read_banks()) == (0, before)
    assert sorted(proofs["prove"]) == ids_in(before, *SERIES)
    shutil.rmtree(built.banks)
    assert purrzle("curate").code == 0
    assert built.read_banks() == {name: before[name] for name in ("trap-daily", "trap-free")}
