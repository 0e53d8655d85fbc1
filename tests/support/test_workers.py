import builtins
import io
import os

from pipeline.support.workers import Workers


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
