import shutil
from datetime import date

import pytest

from pipeline.commands import build
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.stages.generate import draw_candidates
from tests.helpers import ROOT, contents, edit_config


def test_a_build_ends_with_what_was_made_and_rejected(small_build):
    output = " ".join((small_build / "output.txt").read_text().split())
    assert "cats-daily 14 14 4 6 4 0" in output
    assert "failed the shape rule" in output


def test_one_job_gives_the_same_bytes_as_two(purrzle, built, small_build, tmp_path):
    shutil.rmtree(built.banks)
    shutil.rmtree(built.work)
    assert purrzle("build", "--jobs", 1).code == 0
    assert contents(built.banks) == contents(small_build / "data/banks")
    assert contents(tmp_path / "dist") == contents(small_build / "dist")


def test_spare_boards_in_the_work_tables_change_nothing(purrzle, built):
    before = built.read_banks()
    shutil.rmtree(built.banks)
    assert purrzle("generate", "cats", "--size", 5, "--count", 777).code == 0
    assert purrzle("build").code == 0
    assert built.read_banks() == before


def test_a_later_horizon_adds_rows_and_changes_none(purrzle, built):
    before = built.read_banks()
    edit_config(built, "2026-10-13", "2026-10-17")
    assert purrzle("build").code == 0
    for name, bank in built.read_banks().items():
        old = before[name].rows
        assert bank.rows[: len(old)] == old
        assert len(bank.rows) - len(old) == (4 if bank.is_daily else 0)


def test_a_larger_pack_appends_only_what_is_missing(purrzle, built):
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
    assert "--fresh --seed 6 --replace-published" in err
    assert contents(built.banks) == before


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
    assert "cats-daily would differ from slot 12" in err
    edit_config(built, "2026-10-10", "2026-10-13")
    assert purrzle("build", "--fresh").code == 0
    assert contents(built.banks) == before


def test_an_impossible_wish_is_named_and_changes_nothing(purrzle, built, monkeypatch):
    monkeypatch.setattr("pipeline.stages.fill.PATIENCE", 400)
    before = contents(built.banks)
    edit_config(
        built, 'sizes = [5, 6], levels = ["easy", "normal"]', 'sizes = [4], levels = ["expert"]'
    )
    code, _, err = purrzle("build")
    assert (code, contents(built.banks)) == (2, before)
    assert "cats-free cannot be filled: it needs 2 more expert 4×4" in err


@pytest.mark.parametrize(
    ("today", "warns"), [(date(2026, 4, 16), False), (date(2026, 4, 17), True)]
)
def test_the_build_warns_when_under_180_days_remain(purrzle, built, monkeypatch, today, warns):
    monkeypatch.setattr(build, "date", type("Date", (), {"today": lambda: today}))
    assert ("Move daily.until later" in purrzle("build").err) == warns


def test_the_committed_banks_are_what_the_config_asks_for(committed):
    config = load_config(ROOT / "data")
    for plan in config.every_plan():
        bank = committed[plan.name]
        assert (plan.unfilled(bank.rows), plan.misfits(bank.rows)) == ([], 0)
        assert bank.seed == config.seed


def test_the_seed_still_gives_the_committed_boards(committed):
    """A generator that changes must raise its version."""
    for name in {bank.game.name for bank in committed.values()}:
        game, bank = load_game(name), committed[f"{name}-free"]
        last = bank.rows[-1]
        drawn = draw_candidates(name, bank.seed, last.get("size", game.default_size), range(40))
        is_banked = {row["id"] for row, _ in drawn} & {row["id"] for row in bank.rows}
        assert is_banked or last["generator_version"] < game.generator_version
