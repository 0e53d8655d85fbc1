import shutil

import pytest

from tests.commands.test_solve import UNIQUE
from tests.helpers import contents, edit_config


def test_a_lost_bank_is_named_and_made_again_only_as_it_was(purrzle, built):
    before = contents(built.banks)
    (built.banks / "sudoku-daily.parquet").unlink()
    for command in ("verify", "render"):
        code, _, err = purrzle(command)
        assert (code, "sudoku-daily is missing" in err) == (1, True)
    edit_config(built, "[sudoku.free]\ncount = 2", "[sudoku.free]\ncount = 3")
    (built.banks / "sudoku-free.parquet").unlink()
    damaged = contents(built.banks)
    code, _, err = purrzle("build")
    assert (code, contents(built.banks)) == (1, damaged)
    assert "sudoku-daily would not hold the 14 puzzles that it was published with" in err
    edit_config(built, "count = 3\n\n[trap", "count = 2\n\n[trap")
    assert (purrzle("build").code, contents(built.banks)) == (0, before)


@pytest.mark.sweep
def test_with_every_bank_deleted_the_ledger_still_holds(purrzle, built, tmp_path):
    before, site = contents(built.banks), contents(tmp_path / "dist")
    for path in built.banks.glob("*.parquet"):
        path.unlink()
    assert purrzle("verify").code == 1
    assert (purrzle("build").code, contents(built.banks)) == (0, before)
    for path in built.banks.glob("*.parquet"):
        path.unlink()
    for flags in ([], ["--fresh"]):
        code, _, err = purrzle("build", "--seed", 6, *flags)
        assert (code, "--replace-published" in err) == (1, True)
    assert (list(contents(built.banks)), contents(tmp_path / "dist")) == (["published.json"], site)
    assert purrzle("build", "--seed", 6, "--fresh", "--replace-published").code == 0
    assert {bank.seed for bank in built.read_banks().values()} == {6}


@pytest.fixture
def pack(purrzle, built, tmp_path):
    """A published pack's file, and another of the same name from another data folder."""
    (tmp_path / "other").mkdir()
    for folder, board in (("data", UNIQUE), ("other", "AAAA/BACC/BBBC/BDBB")):
        (tmp_path / folder).with_suffix(".txt").write_text(board)
        assert (
            purrzle("import", "cats", f"{folder}.txt", "--pack", "club", "--data", folder).code == 0
        )
    return built.banks / "cats-pack-club.parquet", tmp_path / "other/banks/cats-pack-club.parquet"


@pytest.mark.parametrize("recorded_by", ["import", "a build after an upgrade"])
def test_a_pack_swapped_for_another_is_named(purrzle, built, small_build, pack, recorded_by):
    if recorded_by != "import":
        shutil.copy(small_build / "data/banks/published.json", built.banks)
        assert purrzle("build").code == 0
    shutil.copy(pack[1], pack[0])
    for command in ("build", "render", "verify"):
        code, _, err = purrzle(command)
        assert (code, "cats-pack-club would not hold the 1 puzzle" in err) == (1, True)


def test_a_pack_can_be_withdrawn_and_its_name_is_remembered(purrzle, pack):
    pack[0].unlink()
    assert purrzle("build").code == 0
    code, _, err = purrzle("import", "cats", "other.txt", "--pack", "club")
    assert (code, "results will move to these boards" in err) == (0, True)
    assert purrzle("build").code == 0


def test_an_older_copy_of_a_bank_is_not_published(purrzle, built, small_build):
    edit_config(built, "2026-10-13", "2026-10-14")
    assert purrzle("build").code == 0
    shutil.copy(small_build / "data/banks/cats-daily.parquet", built.banks)
    for command in ("verify", "render"):
        code, _, err = purrzle(command)
        assert (code, "cats-daily would not hold the 15 puzzles" in err) == (1, True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("published.json", "{", "published.json is damaged"),
        ("published.json", "[" * 100_000, "published.json is damaged"),
        ("published.json", '{"format_version": 2}', "upgrade Purrzle"),
        ("cats-daily copy.parquet", "", "copy.parquet does not have a bank's name"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_among_the_banks_is_named(purrzle, built, name, text, message):
    (built.banks / name).write_text(text)
    code, _, err = purrzle("build")
    assert (code, message in err) == (1, True)


def test_curate_does_not_mix_seeds(purrzle, built):
    before = contents(built.banks)
    edit_config(built, "2026-10-13", "2026-10-14")
    assert purrzle("generate", "sudoku", "--count", 30, "--seed", 99).code == 0
    assert (purrzle("prove", "sudoku").code, purrzle("grade", "sudoku").code) == (0, 0)
    code, _, err = purrzle("curate")
    assert (code, "with --seed 5" in err, contents(built.banks)) == (2, True, before)
