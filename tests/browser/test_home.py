"""The home page: today's boards, and what it leads with. The order's rules are tested in Node."""

from datetime import date

import pytest
from playwright.sync_api import expect

from pipeline.banks.bank import Bank
from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site.translation.language import Language
from pipeline.stages.render import render
from tests.browser.player import PHONE, SUB_PATH, journey_up_to, won_on
from tests.helpers import write_file
from tools.browser import served

TODAY = 7
FIRST_THREE = ["cats/daily/big/", "cats/daily/", "sudoku/daily/"]
HABITS = {
    f"result:{deck}:2026-10-0{day}": won_on(f"2026-10-0{day}")
    for deck in ("sudoku:daily-killer", "sudoku:daily-mini", "cats:daily-two", "trap:daily")
    for day in range(1, 7)
}
PAGES = "links => links.map((link) => link.pathname)"
ROUTES = "cards => cards.map((card) => card.getAttribute('href'))"
WATCH_SHIFTS = """window.seen = [];
  window.shifts = new PerformanceObserver((list) => seen.push(...list.getEntries()));
  shifts.observe({ type: "layout-shift" });"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# By square, as drawn in a preview or on the board in play.
PREVIEW_COLOURS = """(art, size) => Array.from({ length: size * size }, (_, square) => {
  const middle = new DOMPoint((square % size) + 0.5, Math.floor(square / size) + 0.5);
  const fills = [...art.querySelectorAll("[data-colour] path")];
  return getComputedStyle(fills.find((fill) => fill.isPointInFill(middle))).fill;
})"""
BOARD_COLOURS = "cells => cells.map((cell) => getComputedStyle(cell).backgroundColor)"


def card(player, route):
    return player.page.locator(f'.card[href="{route}"]')


def lead_of(player):
    player.page.locator("[data-drawn]").wait_for()
    return player.page.locator("main a:visible").first


def expect_a_tidy_page(player):
    """Every board is there, the first screen has the first three, and no page is linked twice."""
    expect(player.page.locator("[data-preview]")).to_have_count(9)
    boxes = [card(player, route).bounding_box() for route in FIRST_THREE]
    assert max(box["y"] + box["height"] for box in boxes) <= PHONE["height"]
    pages = [f"/{SUB_PATH}/", *player.page.locator("a:visible").evaluate_all(PAGES)]
    assert sorted(pages) == sorted(set(pages))


def test_a_newcomer_sees_todays_boards_below_the_tutorial(visit, committed):
    player = visit("")
    expect_a_tidy_page(player)
    for name, bank in committed.items():
        if bank.is_daily:
            row, own = bank.rows[TODAY], card(player, name.replace("-", "/") + "/")
            assert own.locator("[data-preview]").get_attribute("data-preview") == row["board"]
            assert row["level"].title() in own.locator(".kind").inner_text()
    expect(card(player, "sudoku/daily/mini/")).to_contain_text("6×6")
    page = player.page.content()
    assert committed["cats-daily-big"].rows[TODAY]["title"] not in page
    assert page.count("Queens or Star Battle") == 1
    expect(lead_of(player)).to_have_attribute("href", "cats/")


@pytest.mark.sweep
def test_the_lead_follows_the_player(visit, committed):
    player = visit("", saved=journey_up_to(5))
    expect(lead_of(player)).to_have_text("Carry on with the Journey Cat Sudoku, level 5")
    expect_a_tidy_page(player)
    player = visit("", saved=journey_up_to(5) | HABITS)
    expect(lead_of(player)).to_have_attribute("href", "trap/daily/")
    expect_a_tidy_page(player)
    player.go("cats/free/").cell(0).click()
    expect(lead_of(player.go(""))).to_contain_text("Pick up where you left off")
    expect_a_tidy_page(player)
    row = committed["sudoku-daily-easy"].rows[TODAY]
    blank = row["board"].index(".")
    player.go("sudoku/daily/easy/").fill(row, [blank])
    expect(lead_of(player.go(""))).to_contain_text("Continue")
    expect(lead_of(player).locator(".entered")).to_have_text(row["solution"][blank])
    expect_a_tidy_page(player)


@pytest.mark.sweep
def test_a_board_has_the_games_colours_and_then_the_players_cats(visit, committed):
    player = visit("")
    for name in ("cats-daily-big", "cats-daily-two", "cats-daily"):
        route, row = name.replace("-", "/") + "/", committed[name].rows[TODAY]
        art = card(player.go(""), route).locator("[data-preview]")
        colours = art.evaluate(PREVIEW_COLOURS, row["size"])
        player.go(route).expect_status("playing")
        assert player.page.locator("[data-cell]").evaluate_all(BOARD_COLOURS) == colours
    player.place_cats(row["solution"][:2])
    expect(card(player.go(""), route).locator("[data-preview] use")).to_have_count(2)
    player.go(route).win_cats(row)
    expect(card(player.go(""), route).locator("[data-preview] use")).to_have_count(6)
    expect(card(player, route)).to_contain_text("Solved in")


@pytest.mark.sweep
@pytest.mark.parametrize("saved", [{}, HABITS, journey_up_to(5)], ids=["new", "regular", "journey"])
@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 1200}], ids=str)
def test_nothing_shifts_as_the_lead_is_chosen_or_the_boards_arrive(visit, saved, viewport):
    # A test's clock would stand in for the browser's own frames.
    player = visit(None, cold=True, now=None, saved=saved, viewport=viewport, script=WATCH_SHIFTS)
    page = player.page

    def after_a_paint(request):
        page.evaluate(PAINTED)
        request.continue_()

    for late in ("**/pages/home.js", "**/*.bin"):
        player.context.route(late, after_a_paint)
    expect(player.go("").page.locator("[data-preview]")).to_have_count(9, timeout=15_000)
    page.evaluate(PAINTED)
    assert page.evaluate("[...seen, ...shifts.takeRecords()].map(({ value }) => value)") == []


@pytest.mark.sweep
@pytest.mark.parametrize("missing", ["pages/home.js", "cats/overview.js", "*/preview.js", "*.bin"])
def test_a_regular_keeps_the_links_when_a_file_does_not_load(visit, missing):
    player = visit(None, cold=True, saved=HABITS)
    player.expected_problem = "ERR_FAILED"
    player.context.route(f"**/{missing}", lambda request: request.abort())
    expect(player.go("").page.locator(".card:visible")).to_have_count(9)


@pytest.mark.sweep
def test_the_links_need_no_script(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site)
        assert page.locator(".card:visible").evaluate_all(ROUTES)[:3] == FIRST_THREE
        pages = page.locator("a:visible").evaluate_all(PAGES)
        assert len(pages) == len(set(pages)) == 19


@pytest.mark.sweep
def test_a_site_with_one_daily_names_its_special_as_text(visit, committed, tmp_path):
    row = committed["cats-daily-big"].rows[5]
    special = row | {"date": date(2026, 10, 7), "series": "", "title": "<b>Ours", "author": "Ann"}
    banks = committed | {"cats-specials": Bank("cats-specials", None, []).extended([special])}
    data = DataFolder(tmp_path / "data")
    write_file(data.config, "site.games = ['cats']\ncats.series = []")
    render(banks, load_config(data.root), [Language()], data, tmp_path / "host" / SUB_PATH)
    with served(tmp_path / "host") as address:
        player = visit("", site=f"{address}{SUB_PATH}/")
        only = player.page.locator(".card")
        expect(only.locator(".special")).to_have_text("<b>Ours")
        expect(only.locator(".kind")).to_contain_text("7×7")
        expect(only.locator("[data-preview]")).to_have_attribute("data-preview", row["board"])
        player.wait(86_400)
        expect(only.locator(".kind")).to_contain_text("6×6")
        expect(only.locator(".special")).to_be_hidden()
