import pytest
from playwright.sync_api import expect

from pipeline.games import load_game
from pipeline.games.cats.board import symmetries, write_board
from tests.browser.player import journey_up_to, won_on


@pytest.fixture
def levels(committed):
    return committed["cats-journey"].rows


@pytest.mark.sweep
def test_levels_1_to_54_lead_to_level_55(visit, levels, committed):
    player = visit("cats/")
    introduced = []
    for row in levels:
        player.expect_board(row["board"])
        if player.message.inner_text().startswith("New:"):
            introduced.append(row["techniques"][-1])
        player.win_cats(row)
        assert player.stat("hearts") == 3
        player.press("Next level")
    player.expect_board(committed["cats-encore"].rows[0]["board"])
    player.reload().expect_status("playing")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Level 55")
    assert introduced == [
        "region-in-line",
        "line-in-region",
        "squeeze",
        "locked-pair",
        "locked-group",
    ]


def test_when_the_encore_runs_out_it_returns_turned(visit, committed):
    encore = committed["cats-encore"].rows
    last = {f"result:cats:encore:{len(encore)}": won_on("2026-10-01", score=700)}
    player = visit("cats/", saved=journey_up_to(55) | last)
    board = player.board
    assert board != encore[0]["board"]
    assert write_board(board.replace("/", "")) in symmetries(encore[0]["board"])
    player.win_cats({"board": board, "solution": load_game("cats").solutions(board)[0]})


@pytest.mark.sweep
def test_levels_added_to_the_journey_come_before_the_rest_of_the_encore(visit, levels, committed):
    saved = journey_up_to(54) | {"result:cats:encore:2": won_on("2026-10-01", score=700)}
    player = visit("cats/", saved=saved)
    player.win_cats(levels[-1])
    player.go("cats/").expect_board(committed["cats-encore"].rows[2]["board"])


@pytest.mark.sweep
def test_both_modes_survive_a_reload_and_a_switch(visit, levels, committed):
    player = visit("cats/")
    player.place_cats([4])
    journey = player.states()
    player.press("Puzzle menu", "Daily").expect_board(committed["cats-daily"].rows[7]["board"])
    player.cell(0).click()
    assert player.reload().cells_in("cross") == [0]
    player.press("Puzzle menu", "Journey").expect_board(levels[0]["board"])
    assert player.states() == journey
    player.press("Undo")
    assert player.cells_in("cat") == [2, 13]


def test_a_replay_from_the_map_unlocks_nothing(visit, levels):
    player = visit("cats/", saved=journey_up_to(4))
    player.press("Puzzle menu", "Level map")
    expect(player.page.locator(".stop:not(.reward)")).to_have_count(54)
    expect(player.page.locator("a.stop")).to_have_count(4)
    player.press("Best 400 in 1:00").win_cats(levels[2])
    player.go("cats/").expect_board(levels[3]["board"])
    player.go("cats/?level=5").expect_board(levels[3]["board"])


@pytest.mark.sweep
@pytest.mark.parametrize("route", ["cats/", "cats/free/?pack=free-5-easy"])
def test_a_reload_keeps_the_replay_of_a_board_that_was_just_won(visit, levels, committed, route):
    row = levels[3] if route == "cats/" else committed["cats-free"].rows[0]
    player = visit(route, saved=journey_up_to(4))
    player.win_cats(row)
    player.ending.get_by_role("button", name="Restart").click()
    player.cell(0).click()
    player.reload().expect_board(row["board"])
    assert player.cells_in("cross") == [0]
    player.win_cats(row)
    expect(player.ending).to_contain_text("A replay. Your first solve took 0:0")
    expect(player.reload().page.locator("#board")).not_to_have_attribute("data-board", row["board"])


def test_the_tutorial_follows_the_real_board(visit):
    player = visit("cats/")
    expect(player.message).to_contain_text("Welcome")
    player.button("Next").focus()
    player.keys("Enter", "Enter")
    expect(player.message).to_contain_text("Cats never touch")
    player.cell(player.lit("target")[0]).click()
    expect(player.message).to_contain_text("Double-tap")
    player.place_cats(player.lit("target"))
    assert len(player.cells_in("cat")) == 3
    expect(player.message).to_contain_text("finish it yourself")


@pytest.mark.sweep
def test_the_tutorial_can_be_skipped_and_replayed(visit):
    player = visit("cats/").press("Skip").reload()
    player.place_cats([4])
    expect(player.message).to_contain_text("Tap to cross")
    player.press("Settings", "Replay the tutorial")
    expect(player.message).to_contain_text("Welcome")


def test_a_new_technique_is_shown_without_spending_a_bulb(visit, levels):
    level = next(row["slot"] for row in levels if "region-in-line" in row["techniques"])
    player = visit("cats/", saved=journey_up_to(level))
    expect(player.message).to_contain_text("New: Colour in a line")
    while not player.button("Show me").is_visible():
        player.press("Hint").place_cats(player.lit("target"))
    player.press("Show me")
    expect(player.message).to_contain_text("can only use")
    assert player.lit("reason")
    assert player.stat("hints") == 5
