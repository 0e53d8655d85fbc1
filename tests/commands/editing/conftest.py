import shutil

import pytest

from pipeline.cli import run
from tests import shortcuts
from tests.commands.editing.editor import CONFIG, FOLDER, Editor
from tests.helpers import made_once, write_file


@pytest.fixture(scope="session")
def launched(tmp_path_factory):
    def make(folder):
        write_file(folder / FOLDER / "config.toml", CONFIG)
        flags = ("--data", folder / FOLDER, "--out", folder / "dist", "--jobs", 1)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("pipeline.stages.render.site_files", shortcuts.decks_alone)
            assert run(["build", *map(str, flags)]) == 0

    return made_once(tmp_path_factory, "launched", make)


@pytest.fixture
def editor(launched, purrzle, clock, tmp_path, monkeypatch):
    """On Wednesday 7 October, an hour before the 8th begins on the Line Islands."""
    shortcuts.remember_answers(monkeypatch)
    monkeypatch.setattr("pipeline.stages.render.site_files", shortcuts.decks_alone)
    shutil.copytree(launched, tmp_path, dirs_exist_ok=True)
    clock("2026-10-07 09:00")
    yield Editor(purrzle, tmp_path)
    assert not (tmp_path / "data").exists(), "a command acted on the usual folder"
