"""What players see when an editor changes a day, or publishes only a few days ahead."""

from datetime import date

import pytest
from playwright.sync_api import expect

from pipeline.banks.bank import Bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import given_on
from pipeline.config.settings import load_config
from pipeline.site.translation.language import Language
from pipeline.stages.render import render
from tests.browser.player import won_on
from tests.browser.test_offline import host_of, wait_until_ready
from tests.helpers import write_file

# The slot of the day on which the tests play, which is a picture's in the big daily.
TODAY = 8


@pytest.fixture
def host(tmp_path, clock):
    def deploy(banks, game, built_on="2026-10-07", settings=""):
        clock(f"{built_on} 12:00")
        data = DataFolder(tmp_path / "data")
        write_file(data.config, f"site.games = ['{game}']\n{settings}")
        render(banks, load_config(data.root), [Language()], data, running.folder)

    (tmp_path / "nothing").mkdir()
    with host_of(tmp_path / "nothing", tmp_path) as running:
        running.caching, running.publish = "no-cache", staticmethod(deploy)
        yield running


def with_special(banks, game, row, series=""):
    special = row | {"date": date(2026, 10, 7), "series": series, "title": "Mine", "author": "Ann"}
    return banks | {f"{game}-specials": Bank(f"{game}-specials", None, []).extended([special])}


@pytest.mark.sweep
def test_a_round_on_the_old_board_is_kept_and_counts_for_the_streak(visit, host, committed):
    rows = committed["cats-daily-big"].rows
    old, new = rows[TODAY - 1], next(row for row in rows if row["title"] == "Christmas tree")
    host.publish(committed, "cats")
    yesterday = {"result:cats:daily-big:2026-10-06": won_on("2026-10-06")}
    player, onlooker = (visit("cats/daily/big/", site=host.site, saved=yesterday) for _ in "12")
    player.expect_board(old["board"])
    player.place_cats(old["solution"][:2])
    onlooker.expect_board(old["board"])
    onlooker.wait(5)
    host.publish(with_special(committed, "cats", new, "big"), "cats")

    expect(player.reload().message).to_contain_text("the one you began still counts")
    assert player.cells_in("cat") == old["solution"][:2]
    expect(player.page.locator("#credit")).to_be_hidden()
    player.win_cats(old)
    assert player.stat("streak") == 2

    onlooker.reload().expect_board(new["board"])
    expect(onlooker.page.locator("#credit")).to_have_text("Mine by Ann")
    bold = onlooker.page.locator('[data-cell][data-tone="bold"]')
    colours = bold.evaluate_all("(cells) => cells.map((cell) => cell.dataset.colour)")
    assert set(colours) == set(filter(None, new["colours"]))


@pytest.mark.sweep
def test_an_old_trap_board_is_not_given_the_new_ones_par(visit, host, committed):
    bank = committed["trap-daily"]
    old = bank.rows[TODAY - 1]
    new = next(row for row in bank.rows if row["par"] != old["par"])
    host.publish(committed, "trap")
    yesterday = {"result:trap:daily:2026-10-06": won_on("2026-10-06", moves=9)}
    player = visit("trap/daily/", site=host.site, saved=yesterday)
    player.cell(old["par_line"][0]).click()
    host.publish(committed | {bank.name: bank.with_slots({TODAY: new})}, "trap")
    player.reload().expect_board(old["board"])
    player.click(*old["par_line"][1:])
    assert player.stat("streak") == 2
    assert '"par"' not in player.page.evaluate("Object.values(localStorage).join()")
    player.press("Play again").expect_board(new["board"])


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["cats", "sudoku", "trap"])
def test_past_the_window_no_board_is_dealt_until_a_newer_site_comes(visit, host, committed, game):
    rows = committed[f"{game}-daily"].rows
    host.publish(committed, game, "2026-10-04", "daily.ahead = 2")
    player = visit("", site=host.site)
    expect(player.page.locator(".card .state").first).to_have_text("Not here yet")
    player.page.wait_for_load_state("networkidle")
    assert player.page.locator("[data-preview]").count() == 0
    notice = player.go(f"{game}/daily/").page.locator("#not-arrived")
    expect(notice).to_contain_text("Today’s puzzle has not arrived")
    expect(notice).to_contain_text("no update yet")
    assert player.page.locator("[data-board]").count() == 0
    player.press("Play from the archive")
    expect(player.page.locator("a.day").last).to_have_text("6")
    player.page.locator("a.day").last.click()
    player.expect_board(rows[TODAY - 2]["board"])
    expect(player.go(f"{game}/daily/").page.locator("#not-arrived")).to_contain_text("no update")
    host.publish(committed, game, "2026-10-05", "daily.ahead = 2")
    player.wait(301)
    player.expect_board(rows[TODAY - 1]["board"])


@pytest.mark.sweep
def test_an_offline_copy_past_its_window_updates_itself(visit, host, committed):
    host.publish(committed, "trap", "2026-10-04", "daily.ahead = 2")
    player = visit("privacy/", site=host.site, service_workers="allow")
    player.expected_problem = "script"
    wait_until_ready(player)
    host.is_up = False
    notice = player.go("trap/daily/").page.locator("#not-arrived")
    expect(notice).to_contain_text("Check your connection")
    host.is_up = True
    host.publish(committed, "trap", "2026-10-07", "daily.ahead = 2")
    player.press("Check again")
    board = committed["trap-daily"].rows[TODAY - 1]["board"]
    expect(player.page.locator("#board")).to_have_attribute("data-board", board, timeout=60_000)


@pytest.mark.sweep
def test_the_pipeline_and_the_browser_agree_on_a_day_past_the_bank(visit, host, committed):
    bank = committed["sudoku-daily"]
    short = bank.holding(bank.rows[:17])
    host.publish({**committed, bank.name: short}, "sudoku")
    given = given_on(date(2026, 10, 30), short.rows)
    visit("sudoku/daily/", site=host.site, now="2026-10-30T12:00Z").expect_board(given["board"])
