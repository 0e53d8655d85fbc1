import json
import os
import socket
import subprocess
import sys
import threading
from functools import partial

import pandas as pd
import pytest

from pipeline.games import load_game, versions
from pipeline.support.cluster import connect
from pipeline.support.errors import PurrzleError
from pipeline.support.workers import Workers
from tests.commands.test_interruptions import wait_for


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """A real scheduler and two workers, all on this machine's loopback."""
    # Dask would otherwise knock at the lost worker's door for half a minute.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "1")
    notice, started = tmp_path / "scheduler.json", []

    def start(role, *flags):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1"]
        local = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", notice]
        log = (tmp_path / f"{len(started)}.log").open("w")
        with log:
            started.append(subprocess.Popen([*command, *local, *flags], stdout=log, stderr=log))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path)
        wait_for(
            lambda: all("Registered to" in (tmp_path / f"{n}.log").read_text() for n in (1, 2))
        )
        yield json.loads(notice.read_text())["address"], started[1:]
    finally:
        for process in started:
            process.kill()
            process.wait()


@pytest.mark.sweep
def test_dask_gives_the_same_rows_even_when_a_worker_is_lost(
    purrzle, cluster, tmp_path, monkeypatch
):
    monkeypatch.setitem(vars(load_game("cats")), "shard_rows", 75)
    address, workers = cluster
    proved, shards_at_loss = tmp_path / "far/work/cats/proved", []

    def lose_a_worker():
        wait_for(lambda: list(proved.glob("0*")))
        workers[0].kill()
        shards_at_loss.append(len(list(proved.glob("0*"))))

    for name in ("near", "far"):
        (tmp_path / name).mkdir()
    threading.Thread(target=lose_a_worker, daemon=True).start()
    for stage in (
        ["generate", "cats", "--size", 5, "--count", 600],
        ["prove", "cats"],
        ["grade", "cats"],
    ):
        assert purrzle(*stage, "--data", "far", "--scheduler", address).code == 0
        assert purrzle(*stage, "--data", "near").code == 0
    assert shards_at_loss[0] < len(list(proved.glob("0*")))
    near, far = (
        pd.read_parquet(f"{data}/work/cats/graded").drop(columns="proof_seconds")
        for data in ("near", "far")
    )
    assert len(far) == 600
    assert far.to_json() == near.to_json()
    boards = ("boards", "cats", "--count", 20, "--seed", 1)
    assert purrzle(*boards, "--scheduler", address).out == purrzle(*boards).out != ""


@pytest.mark.sweep
def test_a_task_that_kills_every_worker_is_reported_in_a_sentence(cluster):
    joining = partial(connect, cluster[0], versions)
    with pytest.raises(PurrzleError, match="A worker process died"), Workers(2, joining) as workers:
        list(workers.map(os._exit, [(1,)]))


def test_without_dask_the_flag_says_what_to_install(purrzle, empty, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with socket.create_server(("127.0.0.1", 0)) as own:
        address = f"tcp://127.0.0.1:{own.getsockname()[1]}"
        code, _, err = purrzle("generate", "cats", "--count", 1, "--scheduler", address)
    assert (code, "'.[dask]'" in err) == (2, True)
