import shutil

import pytest

from tests.helpers import contents, edit_config


def test_a_lost_bank_is_named_and_made_again_only_as_it_was(purrzle, built):
    before = contents(built.banks)
    (built.banks / "sudoku-daily.parquet").unlink()
    assert "sudoku-daily is missing" in purrzle("verify").err
    code, _, err = purrzle("render")
    assert (code, "sudoku-daily is missing" in err) == (1, True)
    edit_config(built, "[sudoku.free]\ncount = 2", "[sudoku.free]\ncount = 3")
    (built.banks / "sudoku-free.parquet").unlink()
    damaged = contents(built.banks)
    code, _, err = purrzle("build")
    assert (code, contents(built.banks)) == (1, damaged)
    assert "sudoku-daily would not hold the 14 puzzles that it was published with" in err
    edit_config(built, "count = 3\n\n[trap", "count = 2\n\n[trap")
    assert (purrzle("build").code, contents(built.banks)) == (0, before)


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
        ("published.json", "<<<<<<<", "published.json is damaged"),
        ("published.json", '{"format_version": 2}', "upgrade Purrzle"),
        ("cats-daily copy.parquet", "", "copy.parquet does not have a bank's name"),
    ],
)
def test_a_bad_file_among_the_banks_is_named(purrzle, built, name, text, message):
    (built.banks / name).write_text(text)
    code, _, err = purrzle("build")
    assert (code, message in err) == (1, True)


def test_curate_does_not_mix_seeds(purrzle, built):
    before = contents(built.banks)
    edit_config(built, "2026-10-13", "2026-10-14")
    purrzle("generate", "sudoku", "--count", 30, "--seed", 99)
    purrzle("prove", "sudoku")
    purrzle("grade", "sudoku")
    code, _, err = purrzle("curate")
    assert (code, "with --seed 5" in err, contents(built.banks)) == (2, True, before)
