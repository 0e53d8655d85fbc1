"""Playing at no risk: Try it out, and the setting that takes the hearts away."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import centre_of, journey_up_to
from tests.browser.test_cats_round import wrong_squares


def tried(player):
    found = player.page.locator("[data-cell][data-tried]")
    return found.evaluate_all("cells => cells.map((cell) => Number(cell.dataset.cell))")


def test_a_trial_outlasts_a_reload_and_a_wrong_cat_that_is_kept_costs_a_heart(visit, committed):
    wrong = wrong_squares(committed["cats-daily"].rows[7])[0]
    player = visit("cats/daily/", saved={"settings": {"autoCross": False}})
    player.expect_status("playing")
    player.press("Try it out").place_cats([wrong])
    assert (player.reload().cells_in("cat"), tried(player)) == ([wrong], [wrong])
    expect(player.press("Hint").message).to_contain_text("Hints come back")
    player.press("Go back")
    assert (set(player.states()), player.stat("hearts"), player.stat("hints")) == ({"empty"}, 3, 5)
    player.keys("t")
    player.place_cats([wrong])
    player.press("Keep")
    assert (player.cells_in("mistake"), player.stat("hearts"), tried(player)) == ([wrong], 2, [])
    expect(player.message).to_contain_text("Not that square")


def test_a_digit_on_trial_is_not_judged_until_it_is_kept(visit, committed):
    row = committed["sudoku-daily"].rows[7]
    player = visit("sudoku/daily/")
    player.expect_status("playing")
    player.press("Auto-notes", "Try it out")
    cell, digit = next(
        (cell, note)
        for cell in player.cells_in("empty")
        for note in player.cell(cell).locator(".note").all_inner_texts()
        if note != row["solution"][cell]
    )
    player.click(cell).keys(digit)
    assert (cell in tried(player), player.cell(cell).get_attribute("data-kind")) == (True, None)
    expect(player.press("Keep").cell(cell)).to_have_attribute("data-kind", "wrong")


def test_a_daily_without_hearts_keeps_its_marks_and_counts_for_the_streak(visit, committed):
    row = committed["cats-daily"].rows[7]
    player = visit("cats/daily/", saved={"settings": {"autoCross": False}})
    player.expect_status("playing")
    player.place_cats(row["solution"][:1])
    player.set("Play without hearts")
    expect(player.page.locator('[data-stat="hearts"]')).to_be_hidden()
    wrong = wrong_squares(row)[:4]
    player.place_cats(wrong)
    assert player.reload().cells_in("cat") == sorted([*wrong, row["solution"][0]])
    player.set("Play without hearts", False)
    expect(player.message).to_contain_text("Hearts come back")
    player.place_cats(wrong)
    player.win_cats(row)
    assert player.stat("streak") == 1
    player.ending.get_by_role("button", name="Restart").click()
    assert player.stat("hearts") == 3


@pytest.mark.sweep
def test_a_level_without_hearts_opens_the_next_and_earns_no_paws(visit, committed):
    player = visit("cats/", saved=journey_up_to(2) | {"settings": {"noHearts": True}})
    player.win_cats(committed["cats-journey"].rows[1])
    expect(player.button("Next level")).to_be_visible()
    expect(player.ending.locator(".paws")).to_have_count(0)
    stop = player.go("cats/map/").page.locator('[href$="?level=2"]')
    expect(stop).to_contain_text("Solved without hearts")
    expect(player.go("cats/free/").page.locator("#free-hearts")).to_be_hidden()


@pytest.mark.sweep
def test_keys_end_a_trial_and_an_empty_one_keeps_the_way_back_from_a_restart(visit, committed):
    player = visit("sudoku/daily/")
    first, second = player.cells_in("empty")[:2]
    player.fill(committed["sudoku-daily"].rows[7], [first])
    player.press("Restart").keys("t", "b")
    player.press("Take it back").keys("t")
    player.fill(committed["sudoku-daily"].rows[7], [second])
    keep = centre_of(player.button("Keep"))
    player.keys("k")
    player.page.mouse.click(*keep)
    assert {first, second}.isdisjoint(player.cells_in("empty"))


@pytest.mark.sweep
def test_several_wrong_cats_that_are_kept_are_all_owned_up_to(visit):
    player = visit("cats/daily/")
    player.expect_status("playing")
    player.press("Try it out").place_cats([0, 8, 16])
    expect(player.press("Keep").message).to_contain_text("Each red cross")
    assert (player.cells_in("mistake"), player.stat("hearts")) == ([0, 8], 1)


@pytest.mark.sweep
def test_the_hearts_setting_strands_no_round_and_begins_none(visit):
    player = visit("cats/free/", saved={"settings": {"catsHearts": True}})
    player.cell(0).click()
    for is_on in (True, False):
        player.set("Play without hearts", is_on)
        assert player.reload().cells_in("cross") == [0]
    player.go("cats/daily/").set("Play without hearts")
    expect(player.go("").page.locator('[data-daily="cats"]')).to_have_attribute(
        "data-standing", "new"
    )
