"""How far hints get a player, and how long each takes from the press to the next frame."""

from statistics import median

from benchmarks.common import ROOT, Figures, site_page, spread
from pipeline.banks.data_folder import DataFolder

HINT_TO_THE_END = """async () => {
  const press = (key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true }));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  while (document.querySelector('[data-status="playing"]')) {
    // No sooner than a finger can press again, by when the last move has finished moving.
    await new Promise((done) => setTimeout(done, 500));
    const started = performance.now();
    const drawn = frame();
    document.querySelector('[data-action="hint"]').click();
    await drawn;
    while (!document.querySelector("#message strong")) await frame();
    times.push(performance.now() - started);
    const ringed = document.querySelector('[data-light="target"]');
    if (ringed) {
      ringed.focus();
      press("c");
      await frame();
    }
  }
  return times;
}"""

# By the site's own modules: the bulbs that each puzzle takes, from its opening to a forced cat.
BULBS_TO_A_CAT = """async (puzzles) => {
  const scripts = document.querySelector("script[type=module]").src;
  const { bulbMove, findHint } = await import(new URL("hints/find.js", scripts));
  const { rules } = await import(new URL("state.js", scripts));
  return puzzles.map((puzzle) => {
    let state = rules.start({ ...puzzle, mode: "hearts" });
    for (let move; (move = bulbMove(findHint(state))); ) state = rules.apply(state, move);
    return state.hintsUsed;
  });
}"""

# Follows hints for up to seven walls, builds one of its own near the cat, and times the next hint.
TRAP_HINTS = """async () => {
  const find = (selector) => document.querySelector(selector);
  const RINGED = '[data-light="target"]';
  const pause = () => new Promise((done) => setTimeout(done));
  const build = (cell) => cell.dispatchEvent(new PointerEvent("click", { bubbles: true }));
  async function hint() {
    const started = performance.now();
    find('[data-action="hint"]').click();
    while (find("#message").textContent.includes("Thinking")) await pause();
    return [performance.now() - started, Boolean(find(RINGED))];
  }
  const answers = [];
  for (let game = 0; answers.length < 150; game++) {
    find("#trap-deck").selectedIndex = game % 3;
    find("#trap-deck").dispatchEvent(new Event("change"));
    await new Promise((done) => setTimeout(done, 100));
    for (let wall = 0; wall < game % 8 && (await hint())[1]; wall++) build(find(RINGED));
    const cat = Number(find('[data-state="cat"]').dataset.cell);
    const near = [-22, 22, -2, 2, -23, 21, -21, 23][game % 7];
    const own = find(`[data-cell="${cat + near}"][data-state="empty"]`);
    if (own) build(own);
    if (own && find('[data-status="playing"]')) answers.push(await hint());
  }
  return answers;
}"""


def measure() -> Figures:
    hard = [
        {"board": row["board"], "solution": row["solution"], "starters": []}
        for row in DataFolder(ROOT / "data").require_bank("cats-daily").rows
        if row["level"] == "hard"
    ]
    with site_page() as (page, address):
        page.goto(f"{address}cats/daily/")
        bulbs = page.evaluate(BULBS_TO_A_CAT, hard)
        within_five = sum(count <= 5 for count in bulbs) / len(bulbs)
        yield (
            f"bulbs to a forced cat, on {len(bulbs)} hard dailies",
            f"median {median(bulbs):.0f}, within five {within_five:.0%}",
        )
    with site_page(slowdown=4) as (page, address):
        for deck in ("11-hard", "10-expert", "two-10-hard", "two-11-expert"):
            times = []
            for number in range(1, 4 if deck.startswith("two") else 6):
                page.goto(f"{address}cats/free/?pack=free-{deck}&number={number}")
                page.wait_for_selector("[data-board]")
                times += page.evaluate(HINT_TO_THE_END)
            yield f"cats {deck}, CPU slowed four times", spread(times)
    with site_page() as (page, address):
        page.goto(f"{address}trap/")
        page.wait_for_selector("[data-board]")
        answers = page.evaluate(TRAP_HINTS)
        times = [time for time, _ in answers]
        yield "trap, off the tree", spread(times)
        quick, found = sum(time <= 200 for time in times), sum(was for _, was in answers)
        yield "  answered within 200 ms", f"{quick / len(times):.0%}"
        yield "  found a sure win", f"{found / len(times):.0%}"
