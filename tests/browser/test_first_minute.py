import pytest
from playwright.sync_api import expect

from tests.browser.player import won_on

WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: {
  async request() {
    document.title = "awake";
    return { release() { document.title = "asleep"; } };
  },
} });"""


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["cats", "sudoku", "trap"])
def test_only_a_newcomer_to_a_daily_has_the_rules_in_view(visit, game):
    rules = visit(f"{game}/daily/").page.get_by_label("The rules").get_by_role("listitem")
    expect(rules).to_have_count(3)
    expect(rules.last).to_be_in_viewport()
    regular = visit(
        f"{game}/daily/", saved={f"result:{game}:daily:2026-10-01": won_on("2026-10-01")}
    )
    regular.expect_status("playing")
    expect(regular.page.get_by_label("The rules")).to_be_hidden()


def test_the_clock_waits_for_the_tutorial_and_for_a_pause(visit):
    player = visit("cats/")
    expect(player.message).to_contain_text("Welcome")
    player.wait(100)
    player.press("Skip").wait(20)
    player.press("Pause").wait(100)
    expect(player.reload().page.locator("#board")).to_be_hidden()
    player.keys("x", "h")
    player.press("Resume")
    assert (20 <= player.stat("seconds") < 60, player.stat("hints")) == (True, 5)


@pytest.mark.sweep
def test_taps_can_cycle_and_a_long_one_clears(visit, committed):
    row = committed["cats-daily"].rows[7]
    player = visit("cats/daily/").press("Controls")
    player.page.get_by_label("Tap for a cross, again for a cat").check()
    player.press("Done")
    for state in ("cross", "cat", "empty", "cross"):
        player.cell(row["solution"][0]).click()
        assert player.states()[row["solution"][0]] == state
    player.cell(row["solution"][0]).click(delay=600)
    assert (set(player.states()), player.stat("hearts")) == ({"empty"}, 3)


@pytest.mark.sweep
def test_the_rules_work_through_level_one(visit):
    page = visit("cats/daily/").page
    page.locator("#walkthrough").scroll_into_view_if_needed()
    expect(page.locator("#walkthrough li")).to_have_count(5)
    expect(page.locator('#walkthrough li:last-child [data-state="cat"]')).to_have_count(4)


@pytest.mark.sweep
def test_a_free_board_is_picked_and_its_link_plays_it(visit, committed):
    boards = [
        row for row in committed["cats-free"].rows if (row["size"], row["level"]) == (7, "normal")
    ]
    player = visit("cats/free/")
    player.expect_status("playing")
    player.press("Boards", "17").expect_board(boards[16]["board"])
    player.press("Puzzle menu", "Copy a link")
    expect(player.page.locator(".done")).to_be_visible()
    link = player.page.evaluate("navigator.clipboard.readText()")
    visit(link.removeprefix(player.site)).expect_board(boards[16]["board"])


@pytest.mark.sweep
def test_the_timer_can_be_hidden_and_the_screen_kept_on(visit):
    player = visit("sudoku/daily/", script=WAKE_LOCK)
    player.set("Hide the timer")
    player.set("Keep the screen on")
    expect(player.reload().page).to_have_title("awake")
    expect(player.page.get_by_role("timer")).to_be_hidden()
    player.hide()
    expect(player.page).to_have_title("asleep")


@pytest.mark.sweep
def test_a_newcomer_is_led_through_the_first_starter_board(visit, committed):
    first, second = committed["trap-starter"].rows[:2]
    player = visit("trap/")
    player.expect_board(first["board"])
    expect(player.message).to_contain_text("Welcome")
    while not player.page.locator('[data-status="won"]').count():
        if "Sealed in" in player.message.inner_text():
            player.press("Hint")
        player.page.locator('[data-light="target"]').click()
    player.press("Next board").expect_board(second["board"])
    expect(player.message).to_contain_text("Tap a circle")
    regular = visit("trap/", saved={"dealt:trap:free-easy": [3]})
    expect(regular.page.get_by_label("Level")).to_have_value("free-easy")


def test_with_tap_to_aim_only_a_second_tap_builds(visit):
    player = visit("trap/daily/", saved={"settings": {"aimFirst": True}})
    first, second = player.cells_in("empty")[:2]
    for cell, moves in ((first, 0), (second, 0), (second, 1)):
        player.cell(cell).click()
        assert player.stat("moves") == moves
    assert (player.states()[first], player.states()[second]) == ("empty", "wall")
