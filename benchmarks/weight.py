"""What the built site costs to visit, to keep offline and to host."""

import gzip
from datetime import datetime, timedelta

from benchmarks.common import ROOT, Figures, site_page
from tools.weight import gzipped_bytes

DIST = ROOT / "dist"
ROUTES = (
    "",
    "cats/",
    "cats/daily/big/",
    "cats/daily/two/",
    "cats/free/",
    "sudoku/daily/",
    "sudoku/daily/killer/",
    "trap/",
    "trap/daily/",
)


def measure() -> Figures:
    with site_page() as (page, address):
        asked: set[str] = set()
        # What is loaded after the board waits for a timer, which then never comes.
        page.clock.install()
        page.clock.pause_at(datetime.now() + timedelta(minutes=1))
        page.on("request", lambda request: asked.add(request.url))
        for route in ROUTES:
            asked.clear()
            page.goto(address + route)
            page.wait_for_load_state("networkidle")
            weight = gzipped_bytes(DIST, address, asked)
            yield f"first visit to /{route}", f"{weight / 1000:.1f} KB gzipped"
    contents = [path.read_bytes() for path in DIST.rglob("*") if path.is_file()]
    plain, packed = sum(map(len, contents)), sum(len(gzip.compress(part)) for part in contents)
    yield "dist/", f"{len(contents)} files, {plain / 1e6:.2f} MB, {packed / 1e6:.2f} MB gzipped"
