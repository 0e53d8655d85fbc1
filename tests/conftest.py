import gc
import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

import pytest
from filelock import FileLock, Timeout
from hypothesis import settings
from jinja2 import Environment

from pipeline.banks.data_folder import DataFolder
from pipeline.cli import run as run_command
from tests import shortcuts
from tests.helpers import ROOT, SMALL_CONFIG, made_once, run_process, write_file

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Otherwise every full collection of garbage goes through all that the libraries hold."""
    gc.freeze()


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
def templates_compiled_once():
    """Compiling the same templates again is half the time of each of the tests' many builds."""
    compile_anew, compiled = Environment.compile, {}

    def compile_once(environment, *source):
        if source not in compiled:
            compiled[source] = compile_anew(environment, *source)
        return compiled[source]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Environment, "compile", compile_once)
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
