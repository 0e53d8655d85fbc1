"""What was won stays won, and what was paid for stays paid."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import PREFIX, journey_up_to, won_on

FOUR_DAYS = 4 * 86_400


@pytest.mark.sweep
def test_a_picture_won_as_a_daily_hangs_in_the_gallery_and_opens_solved(visit, committed):
    days = committed["cats-daily-big"].rows[:7]
    won = [row for row in days if row["title"]]
    saved = {
        f"result:cats:daily-big:{row['date']}": won_on(str(row["date"]), score=700) for row in days
    }
    player = visit("cats/gallery/", saved=saved)
    expect(player.page.locator("#subtitle")).to_contain_text("2 of 70")
    wall = player.page.get_by_label("Gallery", exact=True)
    expect(wall.get_by_role("link", name="New board")).to_have_count(2)
    wall.get_by_role("link", name=won[0]["title"], exact=True).click()
    player.expect_board(won[0]["board"])
    expect(player.ending.get_by_role("heading")).to_have_text(won[0]["title"])
    assert player.cells_in("cat") == won[0]["solution"]


@pytest.mark.sweep
@pytest.mark.parametrize("route", ["cats/gallery/?number=1", "cats/daily/?date=2026-10-05"])
def test_a_cat_board_whose_round_was_dropped_is_drawn_from_its_result(visit, committed, route):
    row = (
        committed["cats-gallery"].rows[0] if "gallery" in route else committed["cats-daily"].rows[5]
    )
    player = visit(route)
    player.expect_board(row["board"])
    player.click(*(cell for cell in range(36) if cell not in row["solution"]))
    player.press("Hint").win_cats(row)
    ending = player.ending.locator(".result").inner_text()
    player.wait(FOUR_DAYS)
    player.reload().expect_status("won")
    assert not player.page.evaluate(
        "Object.keys(localStorage).some((key) => key.includes('round'))"
    )
    assert (player.cells_in("cat"), player.ending.locator(".result").inner_text()) == (
        row["solution"],
        ending,
    )
    player.press("Restart").expect_status("playing")
    player.reload().expect_status("playing")


@pytest.mark.sweep
def test_so_is_a_sudoku_even_if_an_earlier_release_has_since_opened_it_blank(visit, committed):
    row, key = committed["sudoku-daily"].rows[5], "sudoku:daily:2026-10-05"
    puzzle = {name: row[name] for name in ("board", "solution", "level")}
    blank = {"puzzle": puzzle, "moves": [], "milliseconds": 900, "restarts": 0, "status": "playing"}
    saved = {
        f"result:{key}": won_on("2026-10-05", seconds=200, hints=2, mistakes=1, level=row["level"]),
        f"round:{key}": blank | {"savedAt": 1791370000000},
    }
    player = visit("sudoku/daily/?date=2026-10-05", saved=saved)
    expect(player.ending).to_contain_text("2 hints and 1 mistake 3:20")
    assert "".join(player.states()) == row["solution"]


@pytest.mark.sweep
def test_a_chapters_coat_is_awarded_once(visit, committed):
    row = committed["cats-journey"].rows[5]
    player = visit("cats/", saved=journey_up_to(6))
    player.win_cats(row)
    expect(player.ending).to_contain_text("joins your litter")
    player.press("Restart").win_cats(row)
    expect(player.ending).to_contain_text("6 of 6")
    expect(player.ending).not_to_contain_text("joins your litter")


@pytest.mark.sweep
def test_a_cat_help_is_paid_for_once_however_often_the_round_restarts(visit):
    player = visit("cats/daily/", saved={"helps:cats": 1})
    player.expect_status("playing")
    (cat,) = player.press("Cat help").cells_in("cat")
    for _ in range(2):
        player.press("Restart").cell((cat + 18) % 36).click()
        assert player.reload().cells_in("cat") == []
        assert (player.press("Cat help").cells_in("cat"), player.stat("helps")) == ([cat], 0)
        assert player.stat("score") == 75
    expect(player.page.locator('[data-action="help"]')).to_be_hidden()


def test_a_random_trap_win_reaches_the_statistics(visit):
    player = visit("trap/", saved={"settings": {"trapDeck": "free-easy"}})
    player.expect_status("playing")
    while player.page.locator('[data-status="playing"]').count():
        player.press("Hint").page.locator("#message strong").get_by_text("A sure win").wait_for()
        player.click(*player.lit("target"))
    player.expect_status("won")
    section = player.go("stats/").page.locator("#trap")
    expect(section.locator('[data-figure="others"]')).to_have_text("1")
    expect(section.locator("tbody th")).to_have_text("Easy")


@pytest.mark.sweep
def test_an_imported_level_is_not_undone_by_the_page_that_imported_it(visit, tmp_path):
    entries = {"settings": {"trapDeck": "free-hard"}}
    file = tmp_path / "saves.json"
    file.write_text(json.dumps({"format": "purrzle-saves", "version": 1, "entries": entries}))
    player = visit("trap/")
    player.expect_status("playing")
    player.press("Settings").page.locator("#import-file").set_input_files(file)
    expect(player.page.locator("#saves-status")).to_contain_text("Imported")
    with player.page.expect_navigation():
        player.keys("Escape")
    expect(player.page.locator("#subtitle")).to_contain_text("Hard")
    assert "free-hard" in player.page.evaluate("(key) => localStorage[key]", f"{PREFIX}settings")


@pytest.mark.sweep
@pytest.mark.parametrize(("landed", "streak"), [("2026-10-06T21:00Z", 2), ("2026-10-07T08:00Z", 1)])
def test_a_date_that_a_flight_skipped_breaks_no_streak(visit, committed, landed, streak):
    """Monday evening in Los Angeles, then Wednesday in Sydney: in the morning, or too late."""
    rows = committed["cats-daily"].rows
    before = visit("cats/daily/", now="2026-10-06T05:00Z", timezone_id="America/Los_Angeles")
    before.win_cats(rows[5])
    key = "result:cats:daily:2026-10-05"
    result = json.loads(before.page.evaluate("(key) => localStorage[key]", PREFIX + key))["value"]
    player = visit("", saved={key: result}, now=landed, timezone_id="Australia/Sydney")
    expect(player.page.locator('[data-daily="cats"] .streak')).to_have_text(
        "1-day streak" * (streak - 1)
    )
    player.go("cats/daily/").win_cats(rows[7])
    assert player.stat("streak") == streak
