"""What the benchmarks share: their paths, a page of the built site, and how figures are written."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tools.browser import chromium, served

ROOT = Path(__file__).parents[1]

Figures = Iterator[tuple[str, str]]


@contextmanager
def site_page(slowdown: int = 1) -> Iterator[tuple[Page, str]]:
    """A phone-sized page, and the address of dist/."""
    with served(ROOT / "dist") as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield page, address


def spread(milliseconds: Sequence[float]) -> str:
    ordered = sorted(milliseconds)
    ninetieth = ordered[int(0.9 * len(ordered))]
    return (
        f"median {median(ordered):.0f} ms, 90% {ninetieth:.0f} ms, "
        f"worst {ordered[-1]:.0f} ms (n={len(ordered)})"
    )


class Usage(NamedTuple):
    """Of a command and its workers. `megabytes` is the peak of the largest process."""

    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.1f} CPU s, {self.megabytes:.0f} MB"


def run_purrzle(*arguments: object, cwd: Path = ROOT) -> Usage:
    meter = [sys.executable, str(Path(__file__).with_name("meter.py"))]
    command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
    done = subprocess.run(
        [*meter, *command],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return Usage(*map(float, done.stdout.split()))
