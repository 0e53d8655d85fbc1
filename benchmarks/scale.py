"""Whether time grows with the boards and shrinks with the workers, while memory does neither."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Figures, Usage, run_purrzle

FEW, MANY = 5_000, 50_000


def run_stages(count: int, jobs: int) -> Usage:
    with TemporaryDirectory() as scratch:
        Path(scratch, "data").mkdir()
        stages = (("generate", "cats", "--count", count), ("prove", "cats"), ("grade", "cats"))
        runs = [run_purrzle(*stage, "--jobs", jobs, cwd=Path(scratch)) for stage in stages]
    seconds, cpu_seconds, megabytes = zip(*runs, strict=True)
    return Usage(sum(seconds), sum(cpu_seconds), max(megabytes))


def measure() -> Figures:
    alone, few, many = run_stages(FEW, 1), run_stages(FEW, 2), run_stages(MANY, 2)
    yield f"{FEW:,} 7×7 boards through three stages, one worker", str(alone)
    yield "the same with two workers", str(few)
    yield f"{MANY:,} with two workers", str(many)
