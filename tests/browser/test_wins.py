import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import won_on

RECORDER = """{
  window.shared = [];
  navigator.share = async ({ text }) => shared.push(text);
  navigator.vibrate = (pattern) => { window.buzzed = pattern; };
}"""


def test_a_daily_win_shows_the_streak_the_week_the_usual_time_and_the_next(visit, committed):
    # A Thursday and a Friday are normal, as today is. Monday and Tuesday are easy.
    times = {"2026-10-01": 100, "2026-10-02": 200, "2026-10-05": 5, "2026-10-06": 5}
    saved = {
        f"result:cats:daily:{day}": won_on(day, seconds=n, score=1) for day, n in times.items()
    }
    player = visit("cats/daily/", saved=saved, script=RECORDER, reduced_motion="no-preference")
    player.expect_status("playing")
    player.wait(400)
    player.win_cats(committed["cats-daily"].rows[7])
    expect(player.page.locator(".confetti")).to_be_attached()
    assert (player.stat("streak"), bool(player.page.evaluate("buzzed"))) == (3, True)
    expect(player.ending).to_contain_text("You usually take 2:30")
    expect(player.ending.locator(".result")).to_have_text(re.compile(r"^6:4\d Your time$"))
    assert player.cells_in("cross") == []
    expect(player.ending.get_by_role("img", name="won on the day")).to_have_count(3)
    player.press("Share")
    (text,) = player.page.evaluate("shared")
    assert text.splitlines()[2:] == ["🐱✨ 🔥3", f"{player.site}cats/daily/?date=2026-10-07"]
    player.press("Next: Big daily").expect_board(committed["cats-daily-big"].rows[7]["board"])


@pytest.mark.sweep
def test_after_the_last_daily_it_says_when_the_next_comes(visit, committed):
    others = [name.replace("-", ":", 1) for name in committed if "-daily" in name]
    others.remove("cats:daily")
    saved = {f"result:{one}:2026-10-07": won_on("2026-10-07") for one in others}
    player = visit("cats/daily/", saved=saved)
    player.win_cats(committed["cats-daily"].rows[7])
    expect(player.ending).to_contain_text(re.compile("Next daily in (12 h 0|11 h 59) min"))
    expect(player.page.locator(".confetti")).to_have_count(0)


@pytest.mark.parametrize(("minutes", "streak"), [(10, 1), (300, 0)])
def test_a_daily_won_past_midnight_counts_only_in_the_same_sitting(
    visit, committed, minutes, streak
):
    row = committed["cats-daily"].rows[7]
    player = visit("cats/daily/", now="2026-10-07T23:55:00Z")
    player.expect_board(row["board"])
    player.place_cats(row["solution"][:1])
    player.wait(60 * minutes)
    player.go("cats/daily/?date=2026-10-07").win_cats(row)
    assert player.stat("streak") == streak


@pytest.mark.sweep
def test_a_solve_with_a_hint_is_no_best_time(visit, committed):
    row = committed["sudoku-daily"].rows[7]
    slow = {"result:sudoku:daily:2026-10-01": won_on("2026-10-01", seconds=900, level=row["level"])}
    player = visit("sudoku/daily/", saved=slow).press("Hint")
    expect(player.button("Close")).to_be_visible()
    player.win_sudoku(row)
    expect(player.ending.locator("header p")).to_have_text("1 hint")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("date", "figures", "no_hearts", "is_best"),
    [
        pytest.param("2026-09-30", {"score": 900}, False, True, id="alike"),
        pytest.param("2026-10-04", {"score": 900}, False, False, id="another size"),
        pytest.param("2026-09-30", {"score": 900}, True, False, id="only that had hearts"),
        pytest.param("2026-09-30", {}, False, False, id="only this has hearts"),
        pytest.param("2026-09-30", {}, True, True, id="neither has hearts"),
    ],
)
def test_a_time_is_ranked_only_among_wins_like_it(
    visit, committed, date, figures, no_hearts, is_best
):
    saved = {f"result:cats:daily-big:{date}": won_on(date, seconds=900, **figures)}
    player = visit("cats/daily/big/", saved=saved | {"settings": {"noHearts": no_hearts}})
    player.win_cats(committed["cats-daily-big"].rows[7])
    assert player.stat("streak") == 1
    assert ("Your best time yet" in player.ending.inner_text()) == is_best


@pytest.mark.sweep
@pytest.mark.parametrize(("day", "after"), [(5, "Next: Trap the Cat"), (7, "Next: Daily")])
def test_an_easy_sudoku_is_not_followed_by_another(visit, committed, day, after):
    easy = committed["sudoku-daily-easy"].rows[day]
    assert (committed["sudoku-daily"].rows[day]["level"] == "easy") == (day == 5)
    player = visit("sudoku/daily/easy/", now=f"{easy['date']}T12:00:00Z")
    player.win_sudoku(easy)
    expect(player.ending.locator(".primary")).to_have_text(after)


def test_the_statistics_are_one_line_until_something_is_solved(visit):
    shown = visit("stats/").page.locator(".statistics > :visible")
    expect(shown).to_contain_text(["Statistics", "Solve a puzzle"])
    expect(shown).to_have_count(2)


def test_the_statistics_draw_old_results_by_level(visit):
    saved = {
        "result:cats:daily:2026-10-01": won_on("2026-10-01", seconds=100, score=600),
        "result:cats:daily:2026-10-05": won_on("2026-10-06", seconds=30, score=600),
        "result:cats:daily:2026-10-07": won_on("2026-10-07", seconds=70, score=600),
    }
    cats = visit("stats/", saved=saved).page.locator("#cats")
    expect(cats.get_by_role("img", name="3 wins in the dailies")).to_be_visible()
    expect(cats.locator('.results [data-standing="won-late"]')).to_have_count(1)
    expect(cats.get_by_role("img", name="6×6 Normal: 1:40, 1:10")).to_be_visible()
    expect(cats.locator("tbody th")).to_have_text(["6×6 Easy", "6×6 Normal"])


def test_the_map_is_drawn_from_results_and_a_chapter_earns_a_coat(visit, committed):
    scores = {1: 200, 2: 275, 3: 300, 4: 400, 5: 400}
    saved = {f"result:cats:journey:{n}": won_on("2026-10-01", score=s) for n, s in scores.items()}
    player = visit("cats/", saved=saved)
    expect(player.page.locator("#board [data-coat]")).to_have_count(0)
    player.win_cats(committed["cats-journey"].rows[5])
    expect(player.ending).to_contain_text("Chapter 1 is done!A ginger cat joins")
    player.press("Next level").expect_board(committed["cats-journey"].rows[6]["board"])
    expect(player.page.locator('#board [data-coat="ginger"]')).to_have_count(15)
    page = player.press("Map").page
    expect(page.locator("#chapters h2")).to_have_count(4)
    paws = page.locator(".paws").evaluate_all("all => all.map((one) => one.ariaLabel[0]).join('')")
    assert (paws, page.locator(".stop .board-picture").count()) == ("321333", 6)
    player.press("Level 2 ").expect_board(committed["cats-journey"].rows[1]["board"])
