import gc
import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import pytest
import typer.main
from filelock import FileLock, Timeout
from hypothesis import settings

from pipeline.banks.data_folder import DataFolder
from pipeline.cli import run as run_command
from tests import shortcuts
from tests.helpers import ROOT, SMALL_CONFIG, made_once, run_process, sampled, write_file

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Otherwise every full collection of garbage goes through all that the libraries hold."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def kernels_compiled_once(tmp_path_factory):
    """Left to themselves, the workers and their builds would all compile each at the same time."""
    if "PYTEST_XDIST_WORKER" not in os.environ:
        return
    folder = tmp_path_factory.getbasetemp().parent
    for wait in (False, True):
        for run in shortcuts.KERNEL_RUNS:
            with suppress(Timeout), FileLock(folder / f"{run.__name__}.lock", blocking=wait):
                run()


@pytest.fixture(scope="session", autouse=True)
def commands_parsed_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
        yield


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def purrzle(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder, with one job."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pipeline.support.workers._usable_cores", lambda: 1)

    def run(*arguments):
        return Outcome(run_command(list(map(str, arguments))), *capsys.readouterr())

    return run


@pytest.fixture
def empty(tmp_path):
    """A data folder with nothing in it, where `purrzle` looks for one."""
    (tmp_path / "data").mkdir()


@pytest.fixture
def clock(monkeypatch):
    """Sets the time for the commands that run in this process, as in clock("2026-10-07 09:00")."""

    def set_to(moment):
        class Stopped(datetime):
            @classmethod
            def now(cls, zone=None):
                return datetime.fromisoformat(moment).replace(tzinfo=UTC)

        monkeypatch.setattr("pipeline.games.calendar.datetime", Stopped)

    return set_to


@pytest.fixture(scope="session")
def committed():
    return DataFolder(ROOT / "data").require_banks()


@pytest.fixture(params=sampled([10, 1]))
def stride(request):
    """For a check of banked boards: `make test` takes every tenth, and `make sweep` them all."""
    return request.param


@pytest.fixture(scope="session")
def small_build(tmp_path_factory):
    """A folder in which two workers have built small banks and their site. Do not change it."""

    def make(folder):
        write_file(folder / "data/config.toml", SMALL_CONFIG)
        done = run_process("build", "--jobs", "2", cwd=folder)
        assert done.returncode == 0, done.stderr
        (folder / "output.txt").write_text(done.stdout)

    return made_once(tmp_path_factory, "small", make)


@pytest.fixture
def built(small_build, tmp_path, monkeypatch):
    """A copy of the small build, in the folder where `purrzle` runs."""
    shortcuts.remember_answers(monkeypatch)
    shutil.copytree(small_build, tmp_path, dirs_exist_ok=True)
    return DataFolder(tmp_path / "data")
