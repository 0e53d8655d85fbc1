import pytest
from playwright.sync_api import expect

from tests.browser.player import won_on


def daily(game, date, on=None, **figures):
    return {f"result:{game}:daily:{date}": won_on(on or date, **figures)}


def test_home_shows_each_daily_its_streak_and_the_way_back(visit, committed):
    lost = {"first": {"won": False, "on": "2026-10-07", "restarts": 0, "moves": 5}}
    saved = (
        daily("cats", "2026-10-06") | daily("cats", "2026-10-07") | daily("sudoku", "2026-10-06")
    )
    saved |= daily("trap", "2026-10-06", moves=9) | {"result:trap:daily:2026-10-07": lost}
    player = visit("sudoku/daily/", saved=saved)
    board = player.board
    player.cell(board.index(".")).click()
    player.keys("5")
    cards = player.go("").page.locator("[data-daily] .standing")
    expect(cards).to_have_text(
        ["Continue 1-day streak", "Solved in 1:00 2-day streak", "Not this time"]
    )
    player.press("Continue").expect_board(board)


def test_a_streak_counts_only_wins_on_their_own_day_and_crosses_29_february(visit):
    saved = daily("cats", "2028-02-26") | daily("cats", "2028-02-27", on="2028-02-28")
    for date in ("2028-02-28", "2028-02-29", "2028-03-01"):
        saved |= daily("cats", date, restarts=int(date.endswith("29")))
    player = visit("stats/", saved=saved, now="2028-03-02T09:00:00Z")
    streaks = player.page.locator("#cats .streaks")
    expect(streaks).to_have_text("Daily 5 wins 3-day streak")
    player.wait(86_400)
    player.reload()
    expect(streaks).to_have_text("Daily 5 wins · Longest streak: 3")


def test_the_archive_opens_any_past_daily_and_no_future_one(visit, committed):
    rows = committed["sudoku-daily"].rows
    player = visit("archive/")
    player.page.get_by_role("button", name="Sudoku", exact=True).click()
    expect(player.page.locator("#days a")).to_have_count(7)
    expect(player.button("Later month")).to_be_disabled()
    player.press("Earlier month", "30 September").expect_board(rows[0]["board"])
    for asked in ("2026-10-08", "2026-02-30", "2020-01-01", "<b>"):
        player.go(f"sudoku/daily/?date={asked}").expect_board(rows[7]["board"])
        expect(player.message).to_contain_text("here is today’s")


@pytest.mark.sweep
def test_a_game_keeps_its_date_past_midnight(visit, committed):
    today, tomorrow = committed["cats-daily"].rows[7:9]
    player = visit("cats/daily/", now="2026-10-07T23:58:00Z")
    player.place_cats(today["solution"][:1])
    player.press("Restart").place_cats(today["solution"][:1])
    player.hide()
    player.wait(600)
    player.hide(False)
    player.expect_board(today["board"])
    player.reload().expect_board(tomorrow["board"])
    player.press("Finish it").win_cats(today)
    expect(player.ending).to_contain_text("After 1 restart")
    copied = player.copied()
    heading, counts, emoji, link = copied.split("\n")
    assert heading.startswith("Cat Sudoku Daily #8 — solved in 0:")
    assert (counts, emoji) == ("0 mistakes · 0 hints · 1 restart", "🐱🔁")
    assert link == f"{player.site}cats/daily/?date=2026-10-07"
    expect(player.go("").page.locator('[data-daily="cats"] .standing')).to_contain_text("Play")


def test_the_home_page_moves_on_at_midnight(visit, committed):
    player = visit("", now="2026-10-07T23:58:00Z", saved=daily("cats", "2026-10-07"))
    expect(player.page.locator("#today")).to_contain_text("7 October")
    player.wait(300)
    expect(player.page.locator("#today")).to_contain_text("8 October")
    card = player.page.locator('[data-daily="cats"]')
    expect(card.locator(".state")).to_have_text("Play")
    tomorrow = committed["cats-daily"].rows[8]["board"]
    expect(card.locator("[data-preview]")).to_have_attribute("data-preview", tomorrow)


@pytest.mark.sweep
def test_an_idle_page_moves_on_to_the_new_day(visit, committed):
    player = visit("cats/daily/")
    player.expect_board(committed["cats-daily"].rows[7]["board"])
    player.hide()
    player.wait(86_400)
    player.hide(False)
    player.expect_board(committed["cats-daily"].rows[8]["board"])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("zone", "now", "slot"),
    [
        ("Europe/London", "2027-03-28T23:30:00Z", 181),  # 00:30 after a day of 23.
        ("UTC", "2026-09-29T12:00:00Z", 1183),  # Before the first, and after the last.
        ("Asia/Tokyo", "2030-01-01T00:00:00Z", 7),
    ],
)
def test_every_date_has_its_daily(visit, committed, zone, now, slot):
    player = visit("sudoku/daily/", timezone_id=zone, now=now)
    player.expect_board(committed["sudoku-daily"].rows[slot - 1]["board"])


@pytest.mark.sweep
def test_every_lesson_shows_its_technique(visit):
    player = visit("learn/")
    links = player.page.locator(".lessons a").evaluate_all(
        "all => all.map(a => a.getAttribute('href'))"
    )
    assert len(links) == 49
    for link in links:
        page = player.go(f"learn/{link}").page
        expect(page.locator(".message strong")).to_have_text("Can you spot it?")
        page.locator('[data-step="next"]').dispatch_event("click")
        expect(page.locator(".message strong")).to_have_text(page.locator("h1").inner_text())
        assert page.locator("[data-board], [data-cell]").count() == 0


@pytest.mark.sweep
def test_a_lesson_leads_to_practice_and_its_hint_leads_back(visit):
    player = visit("learn/sudoku/x-wing/")
    expect(player.page.locator(".message strong")).to_be_visible()
    player.press("Play a board that uses it").expect_status("playing")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("X-wing · Practice")
    player.press("Hint").message.get_by_role("link").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("X-wing")


@pytest.mark.sweep
def test_a_lesson_leads_back_to_its_daily_after_midnight(visit):
    player = visit("cats/daily/", now="2026-10-07T23:59:00Z")
    board = player.board
    player.press("Hint").wait(120)
    player.message.get_by_role("link").click()
    player.press("Back to your game").expect_board(board)


@pytest.mark.sweep
def test_a_lesson_leads_back_to_the_game_and_its_practice_does_not_displace_it(visit, committed):
    board = committed["sudoku-free"].rows[0]["board"]
    player = visit(f"sudoku/custom/?board={board}")
    player.expect_status("playing")
    before = player.press("Hint", "Hint", "Hint").states()
    player.message.get_by_role("link").click()
    expect(player.page.locator(".message strong")).to_have_text("Can you spot it?")
    player.press("Play a board that uses it").expect_status("playing")
    player.press("Hint", "Hint", "Hint")
    player.message.get_by_role("link").click()
    player.press("Back to your game").expect_board(board)
    assert player.states() == before
    player.go(
        "sudoku/custom/?lesson=naked-single&board=" + committed["sudoku-free"].rows[1]["board"]
    )
    player.expect_status("playing")
    player.press("Hint", "Hint").go("").press("Pick up where you left off").expect_board(board)
