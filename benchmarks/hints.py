"""How long a player waits for a hint, from the press to the next frame."""

from benchmarks.common import Figures, site_page, spread

HINT_TO_THE_END = """async () => {
  const press = (key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true }));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  while (document.querySelector('[data-status="playing"]')) {
    const started = performance.now();
    const drawn = frame();
    document.querySelector('[data-action="hint"]').click();
    await drawn;
    times.push(performance.now() - started);
    if (document.querySelector("#coach strong").textContent === "Last square") {
      document.querySelector('[data-light="target"]').focus();
      press("c");
      await frame();
    }
  }
  return times;
}"""


def measure() -> Figures:
    with site_page(slowdown=4) as (page, address):
        for pack in ("11-hard", "10-expert"):
            times = []
            for number in range(1, 6):
                page.goto(f"{address}cats/free/?pack=free-{pack}&number={number}")
                page.wait_for_selector("[data-board]")
                times += page.evaluate(HINT_TO_THE_END)
            yield f"cats {pack}, CPU slowed four times", spread(times)
