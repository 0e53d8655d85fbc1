"""Whether time grows with the boards and shrinks with the workers, while memory does neither."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Figures, Usage, run_purrzle


def run_stages(count: int, jobs: int) -> Usage:
    with TemporaryDirectory() as scratch:
        stages = (("generate", "cats", "--count", count), ("prove", "cats"), ("grade", "cats"))
        runs = [run_purrzle(*stage, "--jobs", jobs, cwd=Path(scratch)) for stage in stages]
    seconds, cpu_seconds, megabytes = zip(*runs, strict=True)
    return Usage(sum(seconds), sum(cpu_seconds), max(megabytes))


def measure() -> Figures:
    for count in (10_000, 100_000):
        together = run_stages(count, jobs=2)
        yield f"{count:,} 7×7 boards through three stages, two workers", str(together)
    alone = run_stages(count, jobs=1)
    yield "the same with one worker", f"{alone} ({alone.seconds / together.seconds:.2f}× as long)"
