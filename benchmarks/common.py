"""What the benchmarks share: their paths, a page of the built site, and how figures are written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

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
