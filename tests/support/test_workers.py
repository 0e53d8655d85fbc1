import builtins
import io
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from pipeline.support.workers import Workers
from tests.helpers import write_file


def run_python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=60)
    return done.stdout, done.stderr


def test_the_number_of_workers_respects_a_containers_quota(monkeypatch):
    quota, real_open, exists = "/sys/fs/cgroup/cpu.max", open, os.path.exists

    def fake_open(name, *arguments, **options):
        is_quota = str(name) == quota
        return (
            io.StringIO("300000 100000\n") if is_quota else real_open(name, *arguments, **options)
        )

    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)), raising=False)
    monkeypatch.setattr(os.path, "exists", lambda name: str(name) == quota or exists(name))
    monkeypatch.setattr(builtins, "open", fake_open)
    assert (Workers().jobs, Workers(5).jobs) == (3, 5)


def test_answers_come_in_order_from_as_many_processes_as_there_are_jobs():
    # Each is far more than a pipe holds.
    texts = [letter * 1_000_000 for letter in "abcdefghijkl"]
    with Workers(2) as workers:
        assert list(workers.map(str.upper, zip(texts))) == [text.upper() for text in texts]
        ids = set(workers.map(os.getpid, [()] * 20))
    assert len(ids) in (1, 2)
    assert not any(map(psutil.pid_exists, ids))


def test_a_tasks_own_error_is_raised_with_its_place_and_not_taken_for_a_death(tmp_path):
    with pytest.raises(FileNotFoundError) as raised, Workers(2) as workers:
        list(workers.map(Path.read_text, [(tmp_path / "missing",)] * 2))
    assert "in read_text" in raised.value.__notes__[0]


# In a new process, because its first worker also starts Python's resource tracker.
BLOCKED_SIGNALS = """
import signal
from pipeline.support.workers import Workers

with Workers(2) as workers:
    masks = workers.map(signal.pthread_sigmask, [(signal.SIG_BLOCK, ())] * 8)
    print({signal.SIGINT in mask for mask in masks})
"""


def test_ctrl_c_is_held_back_from_a_workers_first_moment():
    assert run_python("-c", BLOCKED_SIGNALS) == ("{True}\n", "")


# A worker sends half an answer, and then brings about one kind of ending.
HALF_ANSWER = """
import os, signal, sys, time
from multiprocessing.connection import Connection
from pipeline.support.errors import PurrzleError
from pipeline.support.workers import Workers

def answer(ending):
    def send_half(pipe, data):
        os.write(pipe.fileno(), data[: len(data) // 2])
        if ending == "death":
            os._exit(1)
        if ending == "interrupt":
            os.kill(os.getppid(), signal.SIGINT)
        time.sleep(600)
    if ending:
        Connection._send = send_half

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with Workers(2) as workers:
            list(workers.map(answer, [(sys.argv[1],), (None,)]))
    except (PurrzleError, KeyboardInterrupt) as ending:
        print(repr(ending))
"""


@pytest.mark.parametrize(
    ("ending", "said"), [("death", "A worker process died"), ("interrupt", "KeyboardInterrupt")]
)
def test_half_an_answer_is_not_waited_for(tmp_path, ending, said):
    out, err = run_python(write_file(tmp_path / "half.py", HALF_ANSWER), ending)
    assert (said in out, err) == (True, "")
