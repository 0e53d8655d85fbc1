from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.player import journey_up_to

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
# The themes differ in colour alone, so the second needs only the rules about colour.
RUN_AXE = """async (isFirstLook) => {
  // The rules are long, and the same on several pages. A press changes only the game or a dialog.
  const rules = document.querySelector("#about")?.textContent;
  const exclude = rules && sessionStorage.getItem(rules) ? ["#about"] : [];
  if (rules) sessionStorage.setItem(rules, "checked");
  const changed = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const context = isFirstLook ? { exclude } : { include: changed, exclude };
  const found = [];
  for (const [theme, options] of Object.entries({
    dark: { runOnly: ["color-contrast", "link-in-text-block"] },
    light: { rules: { "target-size": { enabled: true } } },
  })) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run(context, { ...options, resultTypes: ["violations"] });
    for (const { id, nodes } of violations)
      found.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
  return found;
}"""
SUDOKU = "." * 10 + "56789123789123456234567891567891234891234567345678912678912345912345678"
# Every template, and what to press on it in turn: each state that this reaches is checked.
VISITS = [
    ("", ["Settings", "Reset"]),
    ("sudoku/daily/easy/?embed", []),
    ("archive/?game=sudoku", ["Puzzle menu"]),
    ("stats/", []),
    ("privacy/", []),
    ("404.html", []),
    ("learn/", []),
    ("learn/cats/what-if/", []),
    ("learn/sudoku/xy-wing/", ["Next"]),
    ("cats/?level=1", ["Cat help", "Use one", "Cat help", "Puzzle menu"]),
    ("cats/map/", []),
    ("cats/daily/", ["Pause", "Resume", "Controls"]),
    ("cats/daily/big/", ["Hint"]),
    ("cats/gallery/", []),
    ("cats/custom/?edit=...../.AA../.AA../...../.....", ["Finish my drawing"]),
    ("cats/free/?pack=free-11-hard", []),
    ("cats/custom/?edit=AAAA/BACC/BBBC/BDBB", ["Paste a board"]),
    (f"sudoku/custom/?board={SUDOKU}", ["All steps"]),
    ("sudoku/", []),
    ("sudoku/daily/", ["Auto-notes", "Hint", "Pause"]),
    ("trap/", []),
    ("trap/daily/", []),
]


def test_axe_finds_nothing_in_either_theme(visit):
    saved = journey_up_to(4) | {"settings": {"controls": "tools"}}
    player, found = visit("", saved=saved, reduced_motion="reduce", now=None), []
    for route, presses in VISITS:
        page = player.go(route).page
        if page.locator(".board:visible").count():
            page.locator(".cell").first.wait_for()
        page.evaluate(AXE)
        for name in [None, *presses]:
            if name:
                player.press(name)
            found += [f"{route} {name}: {one}" for one in page.evaluate(RUN_AXE, name is None)]
    assert found == []


def walk_to(player, start, cell, size):
    down, across = cell // size - start // size, cell % size - start % size
    player.keys(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
    player.keys(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))


@pytest.mark.parametrize(
    ("game", "size", "at"), [("cats", 6, 0), ("sudoku", 9, 0), ("trap", 11, 60)]
)
def test_each_game_is_won_by_keyboard_alone_and_announced(visit, committed, game, size, at):
    row = committed[f"{game}-daily"].rows[7]
    if game == "sudoku":
        moves = [(cell, row["solution"][cell]) for cell in range(81) if row["board"][cell] == "."]
    else:
        moves = [(cell, "Enter") for cell in row.get("par_line") or row["solution"]]
    player = visit(f"{game}/daily/")
    player.expect_board(row["board"])
    announcer = player.page.locator("[aria-live]")
    for _ in range(12):
        if not player.page.locator("[data-cell]:focus").count():
            player.keys("Tab")
    for turn, (cell, key) in enumerate(moves):
        walk_to(player, at, cell, size)
        player.keys(key)
        at = cell
        if turn == 0:
            expect(announcer).to_contain_text("column")
            place = f"Row {cell // size + 1}, column {cell % size + 1}, "
            assert player.cell(cell).get_attribute("aria-label").startswith(place)
    player.expect_status("won")
    expect(announcer).to_contain_text(player.ending.get_by_role("heading").inner_text())
    expect(player.ending).to_be_focused()


def test_reduced_motion_and_forced_colours(visit):
    player = visit("cats/", reduced_motion="reduce", forced_colors="active")
    player.place_cats([4])
    assert player.page.evaluate("document.getAnimations().length") == 0
    fills = "cells => new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor)).size"
    assert player.page.locator("[data-cell]").evaluate_all(fills) == 4
    player.go("trap/").expect_status("playing")
    fill = "circle => getComputedStyle(circle).fill"
    circles = [player.page.locator(f'[data-state="{s}"] circle').first for s in ("wall", "empty")]
    assert len({circle.evaluate(fill) for circle in circles}) == 2
