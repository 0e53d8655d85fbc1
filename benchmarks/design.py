"""Designed cat boards: each style's rate, the two banks, and a sketch in the browser."""

from collections import Counter
from functools import partial
from statistics import mean
from string import ascii_uppercase
from time import process_time

from benchmarks.common import ROOT, Figures, site_page, spread
from benchmarks.generators import rate
from pipeline.banks.bank import Bank
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.cats.board import size_of
from pipeline.games.cats.design.pictures import our_pictures
from pipeline.games.cats.design.shapes import (
    BLANK,
    in_corner,
    is_nearly_symmetric,
    shapes_in,
    turns,
)
from pipeline.games.plans import Kind
from pipeline.stages.own_stream import fill_from_own_stream
from pipeline.support.workers import Workers

REPEATS = 3
LARGE_SHARE = 1 / 5

TIME_SKETCH = """async (sketch) => {
  const script = document.querySelector("script[type=module]").src;
  const worker = new Worker(new URL("sketch-worker.js", script), { type: "module" });
  await new Promise((done) => setTimeout(done, 150));
  const started = performance.now();
  worker.postMessage({ sketch, techniques: {}, milliseconds: 6000 });
  const { data } = await new Promise((done) => { worker.onmessage = done; });
  worker.terminate();
  return [performance.now() - started, "board" in data];
}"""


def measure() -> Figures:
    config, cats = load_config(ROOT / "data"), load_game("cats")
    for style, tries in (("picture", 1000), ("mirror", 150), ("pinwheel", 150), ("pieces", 150)):
        want = config.section("cats").want_for_flags(Kind(9, style=style))
        boards = rate(partial(cats.generate, want), tries)
        yield f"{style} boards at 9×9", f"{boards:.0f}/s"
    for plan in config.plans("cats"):
        if plan.wants[0].kind.marks:
            started = process_time()
            bank, _ = fill_from_own_stream(Bank(plan.name, config.seed, []), plan, {}, Workers(1))
            designed = mean(looks_designed(row["board"]) for row in bank.rows)
            yield plan.name, f"{process_time() - started:.0f} CPU s, {designed:.1%} look designed"
    with site_page() as (page, address):
        page.goto(f"{address}cats/custom/")
        times, found = zip(*(page.evaluate(TIME_SKETCH, one) for one in _sketches()), strict=True)
        yield "finish a 9×9 picture in a new worker", f"{spread(times)}, {sum(found)} finished"


def looks_designed(board: str) -> bool:
    """A floor that a program can check: symmetry, a repeated piece, or a large symmetric one."""
    regions = shapes_in(board.split("/")).values()
    forms = [(len(region), frozenset(map(in_corner, turns(region)))) for region in regions]
    repeats = Counter(form for area, form in forms if area >= 3)
    large = LARGE_SHARE * size_of(board) ** 2
    return (
        is_nearly_symmetric(board)
        or any(count >= REPEATS for count in repeats.values())
        or any(area >= large and len(form) < 8 for area, form in forms)
    )


def _sketches() -> list[str]:
    sketches = []
    for picture in (one for one in our_pictures() if one.size == 9):
        letters = dict(zip(picture.colours, ascii_uppercase, strict=False)) | {BLANK: BLANK}
        sketches.append("/".join("".join(letters[m] for m in row) for row in picture.grid.split()))
    return sketches
