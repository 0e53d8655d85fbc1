import pytest
from playwright.sync_api import expect

from pipeline.games import load_game
from pipeline.logic.grader import LEVELS
from tests.browser.player import won_on

SUDOKU = load_game("sudoku")
GENERATE = """async (level) => {
  const scripts = document.querySelector("script[type=module]").src;
  const worker = new Worker(new URL("generator-worker.js", scripts), { type: "module" });
  worker.postMessage(level);
  return new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });
}"""
HINT_UNTIL_A_CHAIN = """() => {
  const hint = document.querySelector('[data-action="hint"]');
  const title = () => document.querySelector("#message strong")?.textContent;
  const chains = /^(X-chain|XY-|W-wing|Two-string|Sky|Turbot|Alt)/;
  for (let left = 500; left && !chains.test(title()); left--) hint.click();
}"""


@pytest.fixture
def daily(committed):
    return committed["sudoku-daily"].rows[7]


def blanks(row):
    return [cell for cell, mark in enumerate(row["board"]) if mark == "."]


def wrong_digit(row, cell):
    return str(int(row["solution"][cell]) % 9 + 1)


@pytest.mark.parametrize("level", LEVELS)
def test_cp_sat_and_the_python_grader_confirm_what_the_browser_generates(visit, level):
    page = visit("sudoku/").page
    for _ in range(4):
        made = page.evaluate(GENERATE, level)
        facts = SUDOKU.judge({"board": made["board"]}, explain=False).facts
        assert (facts["solutions"], facts["level"], facts["solution"]) == (
            1,
            level,
            made["solution"],
        )
        gaps = [mark == "." for mark in made["board"]]
        assert gaps == gaps[::-1]
        assert level != "easy" or gaps.count(False) >= 36


@pytest.mark.parametrize(
    "script", ["delete window.Worker", "window.Worker = class { postMessage() {} terminate() {} }"]
)
@pytest.mark.sweep
def test_with_no_worker_or_a_slow_one_the_bank_deals_an_unplayed_puzzle(visit, committed, script):
    saved = {"dealt:sudoku:free-hard": [n for n in range(250) if n != 77]}
    player = visit("sudoku/", script=script, saved=saved).press("Easy")
    # A player's first game is always banked.
    player.expect_status("playing")
    player.press("New game", "Hard", "Discard and start")
    hard = [row for row in committed["sudoku-free"].rows if row["level"] == "hard"]
    player.expect_board(hard[77]["board"])


@pytest.mark.sweep
def test_the_lobby_continues_a_game_and_asks_before_discarding_it(visit):
    player = visit("sudoku/").press("Easy")
    board = player.board
    cell = board.index(".")
    player.cell(cell).click()
    player.keys("Shift+Digit3", "7")
    player.wait(300)
    assert player.reload().states()[cell] == "7"
    player.press("New game", "Normal", "Cancel").go("sudoku/").press("Continue", "Undo")
    expect(player.cell(cell)).to_have_text("3")
    assert (player.board, player.stat("seconds") >= 300) == (board, True)
    player.press("New game", "Normal", "Discard and start")
    expect(player.page.locator("[data-board]")).not_to_have_attribute("data-board", board)


def test_the_keypad_fills_counts_and_lights(visit, daily):
    player = visit("sudoku/daily/", has_touch=True)
    cell = blanks(daily)[0]
    digit = daily["solution"][cell]
    key = player.page.locator(f'[data-digit="{digit}"]')
    player.cell(cell).tap()
    expect(player.page.locator('[data-near="peer"]')).to_have_count(20)
    key.tap()
    placed = daily["board"].count(digit) + 1
    expect(player.page.locator('[data-near="same"]')).to_have_count(placed)
    expect(key).to_have_attribute("data-left", str(9 - placed))
    key.tap()
    player.press("Notes")
    key.tap()
    assert (player.states()[cell], player.cell(cell).inner_text()) == ("empty", digit)


@pytest.mark.sweep
def test_the_number_pad_types_digits_and_with_shift_notes(visit, daily):
    player = visit("sudoku/daily/")
    cell = player.cell(blanks(daily)[0])
    cell.click()
    # This is what Windows sends for Shift with the pad's 4, while Num Lock is on.
    cell.dispatch_event("keydown", {"key": "ArrowLeft", "code": "Numpad4", "modifierNumLock": True})
    expect(cell.locator(".note")).to_have_text("4")
    cell.dispatch_event("keydown", {"key": "6", "code": "Numpad6"})
    expect(cell).to_have_attribute("data-state", "6")


def test_a_mistake_is_red_at_once_or_secret_until_the_grid_is_full(visit, daily):
    player = visit("sudoku/daily/")
    first, *rest = blanks(daily)
    player.cell(first).click()
    player.keys(wrong_digit(daily, first))
    expect(player.cell(first)).to_have_attribute("data-kind", "wrong")
    player.set("Mark mistakes", False)
    player.fill(daily, rest[:-1])
    expect(player.page.locator('[data-kind="wrong"]')).to_have_count(0)
    expect(player.message).not_to_contain_text("wrong")
    player.fill(daily, rest[-1:])
    expect(player.message).to_contain_text("1 digit wrong")
    assert player.press("Hint").lit("target") == [first]


def test_a_hint_explains_then_fills_and_steps_through_a_chain(visit, committed):
    row = committed["sudoku-daily"].rows[4]
    player = visit(f"sudoku/daily/?date={row['date']}")
    before = player.states()
    assert player.press("Hint").lit("reason")
    assert player.states() == before
    expect(player.message).to_contain_text("single")
    assert len(player.press("Hint").cells_in("empty")) == before.count("empty") - 1
    player.page.evaluate(HINT_UNTIL_A_CHAIN)
    assert player.lit("reason") and not player.lit("target")
    expect(player.page.locator(".note")).to_have_count(0)
    expect(player.press("Show steps").message).to_contain_text("1 of ")
    expect(player.message).to_contain_text("notes are the hint’s")
    while "Either cell" not in player.message.inner_text():
        player.press("Next")
    expect(player.page.locator('[data-role="struck"]').first).to_be_visible()
    expect(player.press("Next").message).to_contain_text("If instead cell A is not")
    while "the chain puts" not in player.message.inner_text():
        player.press("Next")
    assert player.page.locator(".chain path").count()


def test_pause_hides_the_board_and_stops_the_clock(visit, daily):
    player = visit("sudoku/daily/")
    player.cell(blanks(daily)[0]).click()
    player.press("Pause").wait(900)
    expect(player.cell(0)).to_be_hidden()
    player.reload().wait(900)
    expect(player.button("Resume")).to_be_visible()
    player.keys("5")
    player.press("Resume")
    assert player.stat("seconds") < 100
    assert player.cells_in("empty") == blanks(daily)


@pytest.mark.sweep
def test_the_finish_is_compared_with_first_solves_of_its_level(visit, daily):
    saved = {
        "result:sudoku:normal:a": won_on("2026-10-01", level="normal", seconds=95),
        "result:sudoku:normal:helped": won_on("2026-10-01", level="normal", seconds=9, hints=30),
        "result:sudoku:normal:retyped": won_on("2026-10-01", level="normal", seconds=500)
        | {"replay": won_on("2026-10-01", level="normal", seconds=8)["first"]},
        "result:sudoku:easy:b": won_on("2026-10-01", level="easy", seconds=20),
    }
    player = visit("sudoku/daily/", saved=saved)
    player.expect_board(daily["board"])
    player.wait(400)
    player.fill(daily, blanks(daily))
    player.expect_status("won")
    expect(player.ending).to_contain_text("You usually take 1:35")


@pytest.mark.sweep
def test_a_hint_selects_its_ring_and_is_counted_once(visit, committed):
    row = committed["sudoku-daily"].rows[5]
    player = visit(f"sudoku/daily/?date={row['date']}")
    player.cell(row["board"].index("1")).click()
    player.keys("h", "Escape")
    assert player.lit("target") == []
    (ringed,) = player.reload().press("Hint").lit("target")
    player.page.locator(f'[data-digit="{row["solution"][ringed]}"]').click()
    assert player.states()[ringed] == row["solution"][ringed]
    player.fill(row, player.cells_in("empty"))
    expect(player.ending.locator("header p")).to_have_text("1 hint")


@pytest.mark.sweep
def test_a_restart_can_be_taken_back_after_a_reload_until_the_next_move(visit, daily):
    player = visit("sudoku/daily/")
    player.fill(daily, blanks(daily)[:3])
    before = player.states()
    player.press("Restart", "Hint", "Close", "Restart").reload().press("Notes", "Erase")
    player.cell(0).click()
    player.press("Take it back")
    assert player.states() == before
    player.press("Restart").fill(daily, blanks(daily)[:1])
    expect(player.reload().message).to_contain_text("Pick a cell")


@pytest.mark.sweep
def test_a_tab_in_the_lobby_or_one_that_saves_its_clock_leaves_a_hint_open(visit):
    lobby = visit("sudoku/").press("Easy", "Hint", "Hint", "New game")
    player = lobby.second_tab("sudoku/?play").press("Hint")
    count = "window.saves = 0; addEventListener('storage', () => window.saves++)"
    player.page.evaluate(count)
    lobby.go("privacy/")
    player.page.wait_for_function("window.saves > 0")
    expect(player.message).to_contain_text("single")
    assert player.page.evaluate("window.saves") <= 2


@pytest.mark.sweep
def test_the_next_game_goes_by_the_level_that_another_tab_chose(visit):
    first = visit("sudoku/").press("Hard")
    first.expect_status("playing")
    second = first.second_tab("sudoku/").press("Easy", "Discard and start")
    first.expect_board(second.board)
    first.win_sudoku({"board": first.board} | SUDOKU.prove({"board": first.board}))
    first.ending.get_by_role("button", name="Next: Normal").click()
    first.expect_status("playing")
    expect(first.page.locator("#title")).to_have_text("Normal")
    first.win_sudoku({"board": first.board} | SUDOKU.prove({"board": first.board}))
    first.ending.get_by_role("button", name="New game").click()
    first.expect_status("playing")
    expect(first.page.locator("#title")).to_have_text("Normal")
