"""How long the browser's worker takes to generate a Sudoku of each level."""

from benchmarks.common import Figures, site_page, spread
from pipeline.logic.grader import LEVELS

TIME_PUZZLES = """async (level) => {
  const scripts = document.querySelector("script[type=module]").src;
  const times = [];
  for (let count = 0; count < 40; count++) {
    // A new worker each time, as a player's first game has: its code is not yet optimised.
    const worker = new Worker(new URL("generator-worker.js", scripts), { type: "module" });
    await new Promise((done) => setTimeout(done, 150));
    const started = performance.now();
    worker.postMessage(level);
    await new Promise((done) => { worker.onmessage = done; });
    times.push(performance.now() - started);
    worker.terminate();
  }
  return times;
}"""


def measure() -> Figures:
    with site_page() as (page, address):
        page.goto(f"{address}sudoku/")
        for level in LEVELS:
            yield f"generate one {level} Sudoku", spread(page.evaluate(TIME_PUZZLES, level))
