import os
import resource
import signal
import subprocess
import sys
import time
from functools import partial

import pandas as pd
import psutil
import pytest

from tests.helpers import contents, edit_config, run_process

# Runs a command, and kills it outright when it is about to do one thing to one kind of file.
KILLER = """
import os, signal, sys
from pipeline.__main__ import main
doomed_event, doomed_path, skipped = sys.argv.pop(1).split()
seen = []
def watch(event, arguments):
    if event == doomed_event and doomed_path in str(arguments[0]) and os.path.exists(arguments[0]):
        seen.append(event)
        if len(seen) > int(skipped):
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
main()
"""
LONG_RUN = ("generate", "cats", "--size", "9", "--count", "2000000", "--jobs", "2")


def published(folder):
    return contents(folder / "data/banks"), contents(folder / "dist")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def long_run(built, tmp_path):
    """A command that has finished a shard and has minutes to go, and its worker processes."""
    command = [sys.executable, "-m", "pipeline", *LONG_RUN]
    # A shell's background jobs inherit deafness to Ctrl-C.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": subprocess.PIPE, "start_new_session": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **options) as run:
        try:
            wait_for(lambda: list((built.work / "cats/candidates").glob("09-*")))
            children = psutil.Process(run.pid).children()
            yield run, [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        finally:
            run.kill()


def have_ended(processes):
    try:
        return all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in processes)
    except psutil.NoSuchProcess:
        return False


@pytest.mark.sweep
def test_a_kill_at_any_step_of_a_rebuild_leaves_old_or_new(purrzle, built, tmp_path):
    command = ["build", "--fresh", "--replace-published", "--seed", "6", "--jobs", "1"]
    # Each of the five builds starts from nothing, and every game takes the same steps.
    edit_config(built, "[daily]", "site.games = ['sudoku']\n[daily]")
    edit_config(built, "[sudoku]", "[sudoku]\nseries = []")
    assert purrzle("build").code == 0
    states = [published(tmp_path)]
    for moment in (
        "os.rename sudoku/proofs 0",  # A shard is written, but not yet in place.
        "open .banks.purrzle-draft/published.json 0",  # The new banks are being flushed.
        "shutil.rmtree .banks.purrzle-draft 1",  # They are in, and the old ones not yet gone.
        "os.mkdir .dist.purrzle-draft/assets 9",  # The new site is half written.
    ):
        killed = subprocess.run(
            [sys.executable, "-c", KILLER, moment, *command], capture_output=True
        )
        assert killed.returncode == -signal.SIGKILL, moment
        states.append(published(tmp_path))
    assert purrzle("build").code == 0
    (old_banks, old_site), (new_banks, new_site) = states[0], published(tmp_path)
    assert old_banks != new_banks and old_site != new_site
    assert states[1:] == [(old_banks, old_site)] * 2 + [(new_banks, old_site)] * 2
    assert not list(tmp_path.rglob(".*purrzle-*"))


def test_ctrl_c_stops_quietly_and_the_run_resumes_from_its_shards(purrzle, built, long_run):
    run, workers = long_run
    code, _, err = purrzle("build")
    assert (code, "wait for it to finish" in err) == (1, True)
    os.killpg(run.pid, signal.SIGINT)
    assert (run.wait(60), "Traceback" in run.stderr.read()) == (130, False)
    assert len(workers) == 2
    wait_for(lambda: have_ended(workers))
    finished = contents(built.work / "cats/candidates")
    held = (pd.read_parquet(built.work / "cats/candidates")["size"] == 9).sum()
    assert purrzle("generate", "cats", "--size", 9, "--count", held + 1).code == 0
    after = contents(built.work / "cats/candidates")
    assert (finished.items() <= after.items(), len(after) - len(finished)) == (True, 1)


# Presses Ctrl-C while a module loads, and there raises what such a library is apt to.
INTERRUPTER = """
import signal, sys
from pipeline.__main__ import main
doomed_module, where = sys.argv.pop(1).split()
class Callback:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
def watch(event, arguments):
    if event == "import" and arguments[0] == doomed_module:
        try:
            Callback() if where == "callback" else signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt as cause:
            raise ImportError("initialization failed") if where == "extension" else cause
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(watch)
main()
"""


@pytest.mark.parametrize("moment", ["typer plain", "pyarrow extension", "pyarrow callback"])
def test_ctrl_c_during_start_up_is_quiet(tmp_path, moment):
    command = [sys.executable, "-c", INTERRUPTER, moment, "verify"]
    done = subprocess.run(command, capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.sweep
def test_a_dead_worker_is_reported_in_a_sentence(long_run):
    run, workers = long_run
    workers[0].kill()
    assert run.wait(60) == 1
    assert run.stderr.read().splitlines()[-1].startswith("A worker process died")


@pytest.mark.sweep
def test_workers_and_the_lock_do_not_outlive_a_killed_parent(purrzle, long_run):
    run, workers = long_run
    run.kill()
    wait_for(lambda: have_ended(workers))
    assert purrzle("render").code == 0


@pytest.mark.parametrize(
    ("room", "wants_more"), [(3_000, True), (20_000, False)], ids=["banks", "site"]
)
@pytest.mark.sweep
def test_a_full_disk_changes_nothing_and_the_next_build_carries_on(
    purrzle, built, tmp_path, room, wants_more
):
    before = published(tmp_path)
    edit_config(built, "seed = 5", "seed = 5\nsite.title = 'New'")
    if wants_more:
        edit_config(built, "2026-10-13", "2026-10-14")
    limit = (resource.RLIMIT_FSIZE, (room, room))
    done = run_process("build", "--jobs", 1, preexec_fn=lambda: resource.setrlimit(*limit))
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert str(tmp_path) in done.stderr or "data/" in done.stderr
    assert "File too large" in done.stderr
    assert published(tmp_path) == before
    assert purrzle("build").code == 0
    assert b"New" in published(tmp_path)[1]["index.html"]
