"""Ways through the site that need no word of English. Each yields at whatever is to be read."""

from tests.browser.test_trap import build, let_it_escape

SUDOKU = ".7..8351.8....4....9.....62..5.9..4...23459...8..1.6..13.....5....8....6.4857..2."
HINT_UNTIL_A_CHAIN = """() => {
  for (let left = 500; left && !document.querySelector(".chain path"); left--)
    document.querySelector('[data-action="hint"]').click();
}"""


def tap(player, selector):
    player.page.locator(selector).locator("visible=true").first.click()


def act(player, action):
    tap(player, f'[data-action="{action}"]')


def shown(player, selector):
    player.page.locator(selector).first.wait_for()


def dialog(player, name):
    tap(player, f'[data-opens="{name}"]')
    yield
    player.keys("Escape")


def pages(player, committed):
    yield player.go("")
    yield from dialog(player, "menu")
    tap(player, '[data-opens="settings"]')
    yield
    yield tap(player, "#reset-saves")
    for route in ("archive/?game=sudoku", "privacy/", "learn/"):
        yield player.go(route)
    yield shown(player.go("stats/"), ".trend *")
    for route in ("learn/cats/what-if/", "learn/sudoku/xy-wing/"):
        yield shown(player.go(route), ".message strong")
        yield tap(player, '[data-step="next"]')


def cats(player, committed):
    first, daily = committed["cats-journey"].rows[0], committed["cats-daily"].rows[7]
    yield player.go("cats/").expect_status("playing")
    yield tap(player, "#message .primary")
    yield player.cell(player.lit("target")[0]).click()
    yield tap(player, "#message .button")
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
    yield player.go("cats/daily/").expect_status("playing")
    yield player.keys("h")
    for cell in sorted(set(range(36)) - set(daily["solution"]))[-3:]:
        yield player.place_cats([cell])
    yield shown(player, "#ending h2")
    yield tap(player, "#ending .primary")
    player.win_cats(daily)
    yield shown(player, "#ending .week")
    yield shown(player.go("cats/gallery/"), "#wall li")
    player.go("cats/gallery/?number=1").win_cats(committed["cats-gallery"].rows[0])
    yield shown(player, "#ending h2")
    yield player.go("cats/free/?pack=free-10-expert").expect_status("playing")
    yield from dialog(player, "boards")
    tap(player, '[data-opens="settings"]')
    tap(player, '#settings [value="tools"]')
    player.keys("Escape")
    for _ in range(3):
        yield player.keys("h")
    yield player.keys("p")
    yield shown(player.go("cats/custom/"), ".cell")
    tap(player, '[data-opens="paste"]')
    yield tap(player, "#paste-use")
    yield shown(player.go("cats/custom/?edit=...../.AA../.AA../...../....."), "#message .primary")
    yield player.go("cats/custom/?board=AAAA/BACC/BBBC/BDBB").expect_status("playing")
    yield act(player, "steps")


def sudoku(player, committed):
    yield player.go("sudoku/")
    yield player.go("sudoku/daily/").expect_status("playing")
    yield player.keys("h")
    player.win_sudoku(committed["sudoku-daily"].rows[7])
    yield shown(player, "#ending .week")
    player.go("sudoku/daily/?date=2026-10-04").expect_status("playing")
    player.keys("h")
    yield player.page.evaluate(HINT_UNTIL_A_CHAIN)
    for _ in range(3):
        yield player.keys("h")
    yield shown(player.go("sudoku/custom/"), ".cell")
    yield player.go(f"sudoku/custom/?board={SUDOKU}").expect_status("playing")
    tap(player, '[data-opens="settings"]')
    tap(player, '[name="moreMarks"]')
    player.keys("Escape")
    yield act(player, "colours")
    tap(player.go("sudoku/"), '[data-level="easy"]')
    yield player.expect_status("playing")


def trap(player, committed):
    yield shown(player.go("trap/"), '[data-light="target"]')
    let_it_escape(player)
    yield shown(player, "#ending h2")
    yield player.go("trap/daily/").expect_status("playing")
    let_it_escape(player)
    yield shown(player, "#ending .week")
    tap(player, "#ending .link")
    yield shown(player, '[data-light="target"]')
    tap(player, "#message .button")
    yield tap(player, "#ending [data-icon]")
    act(player, "hint")
    yield shown(player, '[data-light="target"]')
    build(player, committed["trap-daily"].rows[7]["par_line"])
    yield shown(player, "#ending .week")
    yield player.go("")


TOURS = [pages, cats, sudoku, trap]
