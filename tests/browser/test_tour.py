"""Every screen, in the made-up language, for axe and for words that are English or cut off.

A tour needs no word of English, and yields at whatever is to be checked.
"""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from tests.browser.test_trap import let_it_escape
from tests.pseudo import CODE

pytestmark = pytest.mark.sweep

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
AXE_FAULTS = Path(__file__).with_name("axe_faults.js").read_text()
PAGE_WORDS = Path(__file__).with_name("page_words.js").read_text()
SUDOKU = ".7..8351.8....4....9.....62..5.9..4...23459...8..1.6..13.....5....8....6.4857..2."
HINT_UNTIL_A_CHAIN = """() => {
  for (let left = 500; left && !document.querySelector(".chain path"); left--)
    document.querySelector('[data-action="hint"]').click();
}"""


def act(player, action):
    player.tap(f'[data-action="{action}"]')


def shown(player, selector):
    player.page.locator(selector).first.wait_for()


def dialog(player, name):
    player.tap(f'[data-opens="{name}"]')
    yield
    player.keys("Escape")


def pages(player, committed):
    yield shown(player.go(""), ".trap-preview")
    yield from dialog(player, "menu")
    player.tap('[data-opens="settings"]')
    yield
    yield player.tap("#reset-saves")
    for route in ("archive/?game=sudoku", "privacy/", "404.html", "learn/"):
        yield player.go(route)
    yield shown(player.go("stats/"), "#nothing-yet")
    for route in ("learn/cats/what-if/", "learn/cats/make-up/", "learn/sudoku/xy-wing/"):
        yield shown(player.go(route), ".message strong")
        yield player.tap('[data-step="next"]')


def two_cats(player, committed):
    yield shown(player.go("cats/two/"), ".overlay .need")
    yield player.place_cats(player.lit("target"))
    yield shown(player.go("cats/daily/two/"), ".overlay .need")
    act(player, "hint")
    yield shown(player, "#message strong")
    yield shown(player.go("cats/free/?pack=free-two-11-expert"), ".overlay .need")


def cats(player, committed):
    first, daily = committed["cats-journey"].rows[0], committed["cats-daily"].rows[7]
    yield player.go("cats/").expect_status("playing")
    yield player.tap("#message .primary")
    yield player.cell(player.lit("target")[0]).click()
    yield player.tap("#message .button")
    player.keys("Escape")
    act(player, "help")
    yield shown(player, "#message .primary")
    player.win_cats(first)
    yield shown(player, "#ending h2")
    yield shown(player.go("cats/map/"), ".stop")
    player.page.locator(".stop[href]").last.click()
    player.expect_status("playing")
    player.page.locator("#walkthrough").scroll_into_view_if_needed()
    shown(player, "#walkthrough li")
    yield player.page.evaluate("scrollTo(0, 0)")
    yield player.go("cats/daily/big/").expect_status("playing")
    yield player.keys("h")
    yield player.go("cats/daily/").expect_status("playing")
    player.tap("#message .button")
    yield shown(player, "#schemes[open]")
    player.keys("Escape")
    yield player.keys("h")
    for cell in sorted(set(range(36)) - set(daily["solution"]))[-3:]:
        yield player.place_cats([cell])
    yield shown(player, "#ending h2")
    yield player.tap("#ending .primary")
    player.win_cats(daily)
    yield shown(player, "#ending .week")
    yield shown(player.go("cats/gallery/"), "#wall li")
    player.go("cats/gallery/?number=1").win_cats(committed["cats-gallery"].rows[0])
    yield shown(player, "#ending h2")
    yield player.go("cats/free/?pack=free-10-expert").expect_status("playing")
    yield from dialog(player, "boards")
    player.tap('[data-opens="settings"]')
    player.tap('#settings [value="tools"]')
    player.keys("Escape")
    for _ in range(3):
        yield player.keys("h")
    yield player.keys("p")
    player.keys("p", "t")
    yield player.place_cats([0])
    yield shown(player.go("cats/custom/"), ".cell")
    player.tap('[data-opens="paste"]')
    yield player.tap("#paste-use")
    yield shown(player.go("cats/custom/?edit=...../.AA../.AA../...../....."), "#message .primary")
    player.tap("#message .primary")
    yield player.page.wait_for_url(re.compile("drawn="))
    yield player.go("cats/custom/?board=AAAA/BACC/BBBC/BDBB").expect_status("playing")
    act(player, "steps")
    yield shown(player, "#steps .cell")


def sudoku(player, committed):
    yield player.go("sudoku/")
    yield player.go("sudoku/daily/easy/?embed").expect_status("playing")
    yield player.go("sudoku/daily/").expect_status("playing")
    yield player.keys("a", "h")
    player.keys("t")
    yield player.fill(committed["sudoku-daily"].rows[7], player.cells_in("empty")[:2])
    act(player, "back")
    yield player.keys("p")
    player.keys("p")
    player.win_sudoku(committed["sudoku-daily"].rows[7])
    yield shown(player, "#ending .week")
    yield player.go("stats/").tap(".bests summary")
    player.go("sudoku/daily/?date=2026-10-04").expect_status("playing")
    player.keys("h")
    yield player.page.evaluate(HINT_UNTIL_A_CHAIN)
    for _ in range(3):
        yield player.keys("h")
    yield shown(player.go("sudoku/custom/"), ".cell")
    yield player.go(f"sudoku/custom/?board={SUDOKU}").expect_status("playing")
    act(player, "steps")
    yield shown(player, "#steps .cell")
    player.keys("Escape")
    player.tap('[data-opens="settings"]')
    player.tap('[name="moreMarks"]')
    player.keys("Escape")
    yield act(player, "colours")
    player.go("sudoku/").tap('[data-level="easy"]')
    yield player.expect_status("playing")
    shown(player.go("sudoku/daily/killer/"), ".cages")
    yield shown(player.click(0), "#message strong")


def trap(player, committed):
    yield shown(player.go("trap/"), '[data-light="target"]')
    let_it_escape(player)
    yield shown(player, "#ending h2")
    yield player.go("trap/daily/").expect_status("playing")
    let_it_escape(player)
    yield shown(player, "#ending .week")
    player.tap("#ending .link")
    yield shown(player, '[data-light="target"]')
    player.tap("#message .button")
    yield player.tap("#ending .primary")
    act(player, "hint")
    yield shown(player, '[data-light="target"]')
    player.click(*committed["trap-daily"].rows[7]["par_line"])
    yield shown(player, "#ending .week")
    yield shown(player.go(""), '[data-standing="lost"] [data-preview]')
    yield shown(player.go("stats/"), ".results svg")


def faults_on(page):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE)
    seen = page.evaluate(PAGE_WORDS)
    english = set(re.findall("[A-Za-z]{2,}", " ".join(seen["words"]))) - {"Purrzle"}
    return {
        *(f"English: {word}" for word in english),
        *(f"cut off: {text}" for text in seen["cutOff"]),
        *page.evaluate(AXE_FAULTS),
    }


@pytest.mark.parametrize("tour", [pages, cats, two_cats, sudoku, trap])
def test_every_screen_is_accessible_and_translated_and_fits_longer_words(
    visit, translated_site, committed, tour
):
    player, faults = visit(None, site=f"{translated_site}{CODE}/"), set()
    for _ in tour(player, committed):
        faults |= faults_on(player.page)
    assert not faults, "\n".join(sorted(faults))


def test_each_check_finds_a_fault_on_a_screen_that_has_passed(visit, translated_site):
    player = visit(f"{CODE}/trap/daily/", site=translated_site)
    player.expect_status("playing")
    assert not faults_on(player.page)
    player.page.locator(".control span").first.evaluate(
        "span => span.append(' oops', '!'.repeat(90))"
    )
    player.page.locator("#message").evaluate("message => message.append(new Image(9, 9))")
    player.page.locator("#subtitle").evaluate("line => { line.style.color = '#333' }")
    faults = " ".join(faults_on(player.page))
    for fault in ("English: oops", "cut off: !!!", "light image-alt", "dark color-contrast"):
        assert fault in faults
