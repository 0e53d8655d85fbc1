import shutil

import pytest

from tests.commands.editing.editor import FOLDER, commands_in
from tests.commands.test_solve import UNIQUE
from tests.helpers import contents, write_file


@pytest.mark.parametrize(
    "command",
    [
        "import cats board.txt --date 2026-10-09",
        "import cats board.txt --pack club",
        "reroll cats --date 2026-10-09",
        "cancel cats --date 2026-10-09",
        "generate cats --count 1",
        *("replan", "merge", "prove cats", "grade cats", "curate", "render", "verify"),
        *("export cats-daily", "booklet", "report", "translate de"),
    ],
)
def test_only_init_and_build_start_a_folder(purrzle, tmp_path, command):
    write_file(tmp_path / "board.txt", UNIQUE)
    for flags in ([], ["--data", "typo"]):
        code, _, err = purrzle(*command.split(), *flags)
        assert (code, "There is no data folder" in err) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["board.txt"]


def test_a_special_is_not_put_in_a_folder_that_is_no_site(editor):
    board = write_file(editor.desk / "board.txt", UNIQUE)
    code, _, err = editor.purrzle("import", "cats", board, "--date", "2026-10-09", "--data", ".")
    assert (code, "no config.toml and no banks" in err) == (2, True)


@pytest.mark.parametrize("folder", [FOLDER, "other", "link"])
def test_out_never_writes_over_what_a_data_folder_holds(editor, folder):
    kept = ["site/languages/de.po", "site/pages/about.html", "site/static/css/custom.css"]
    shutil.copytree(editor.data.root, editor.desk / "other")
    (editor.desk / "link").symlink_to("other")
    for name in kept:
        write_file(editor.desk / folder / name, "")
    before = contents(editor.desk)
    for name in [*kept, "config.toml", "banks/published.json", "banks/new.csv", "work/cats/recipe"]:
        for command in (["export", "cats-daily"], ["booklet"], ["report"]):
            assert "--out" in editor.refusal(*command, "--out", f"{folder}/{name}")
    assert "is within" in editor.refusal("render", "--out", f"{folder}/banks/www")
    assert contents(editor.desk) == before
    for name in ("site/root/days.csv", "days.csv"):
        editor.run("export", "cats-daily", "--out", f"{folder}/{name}")


def test_a_refused_rebuild_advises_the_gentle_way_first_and_keeps_to_its_folders(editor):
    editor.edit("seed = 5", "seed = 5\nsite.games = ['sudoku']")
    flags = ["--seed", "6", "--data", FOLDER, "--out", "www"]
    assert commands_in(editor.refusal("build", "--fresh", "--seed", 6, "--out", "www")) == [
        ["build", *flags],
        ["build", "--fresh", "--replace-published", *flags],
    ]
    assert "--only is 'gallery'" in editor.refusal("build", "--fresh", "--only", "gallery")


def test_a_lost_or_swapped_bank_is_mended_by_the_advice_and_no_other_changes(editor):
    before, path = contents(editor.data.banks), editor.data.banks / "sudoku-daily.parquet"
    path.unlink()
    editor.follow(editor.refusal("reroll", "cats", "--date", "2026-10-09"))
    assert contents(editor.data.banks) == before
    for game in ("cats", "sudoku"):
        editor.run("reroll", game, "--date", "2026-10-09")
    rerolled = editor.rows("cats-daily")
    path.write_bytes(before[path.name])
    editor.follow(editor.refusal("build"))
    assert (editor.rows("cats-daily"), editor.run("verify").code) == (rerolled, 0)


def test_the_stages_advice_leads_from_nothing_to_banks(editor, monkeypatch):
    monkeypatch.setattr("pipeline.stages.tables.FIRST_COUNT", 20)
    for folder in (editor.data.banks, editor.data.work):
        shutil.rmtree(folder)
    for _ in ("generate", "prove", "grade"):
        editor.follow(editor.refusal("curate"))
    shard = next((editor.data.work / "cats/candidates").iterdir())
    whole = shard.read_bytes()
    shard.write_bytes(whole[:50])
    shutil.rmtree(editor.data.work / "cats/proved")
    editor.follow(editor.refusal("prove", "cats"))
    assert shard.read_bytes() == whole


def test_the_advice_on_a_language_writes_in_the_folder_in_use(editor):
    editor.edit("seed = 5", "seed = 5\nsite.languages = ['fr']")
    editor.follow(editor.warnings())
    assert (editor.data.overrides / "languages/fr.po").exists()
