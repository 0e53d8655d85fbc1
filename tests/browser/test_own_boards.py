import pytest
from playwright.sync_api import expect

from pipeline.games import load_game
from pipeline.games.cats.addresses import write_address
from pipeline.games.cats.board import grid_of
from pipeline.games.sudoku.generator import PAST_SINGLES, generate_board
from tests.browser.player import SUB_PATH
from tests.commands.test_solve import split_board
from tests.reading.board_texts import TWO_CATS
from tests.reading.test_sudoku_variants import KILLER, LETTERS, LOW, PAIRS, SIX, SOLUTION
from tools.browser import served

BOARD = "AAAA/BACC/BBBC/BDBB"


def paste(player, text):
    player.press("Paste a board").page.get_by_label("The board as text").fill(text)
    player.press("Use this board")


def colours(player, within):
    cells = player.page.locator(f"{within} .cell")
    return cells.evaluate_all("all => all.map((cell) => cell.dataset.colour)")


def test_a_board_is_painted_by_touch_judged_played_and_shared(visit):
    player = visit("cats/custom/", has_touch=True)
    player.page.get_by_label("Size").select_option("4")
    screen = player.page.context.new_cdp_session(player.page)
    for stroke in ([3, 0], [1, 5], [6, 7, 11], [13], [4]):
        for turn, (x, y) in enumerate(map(player.centre, stroke)):
            kind = "touchMove" if turn else "touchStart"
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.message).to_contain_text("One solution · Easy")
    link = player.copied("Copy link")
    assert link == f"{player.site}cats/custom/?board=AAAA/DABB/DDDB/DCDD"
    painted = colours(player, "#board")
    assert colours(player.press("All steps"), "#steps") == painted
    player.press("Close", "Play").expect_status("playing")
    assert colours(player, "#board") == painted
    player.place_cats([13])
    expect(player.press("All steps").page.locator(".progress")).to_have_text("Step 1 of 4")
    expect(player.press("From the start").page.locator(".progress")).to_have_text("Step 1 of 5")
    player.press("Close").win_cats({"board": "AAAA/DABB/DDDB/DCDD", "solution": [2, 4, 11, 13]})


def test_pasted_boards_get_the_pipelines_verdict(visit, committed):
    expert = next(row for row in committed["cats-free"].rows if row["level"] == "expert")
    player = visit("cats/custom/")
    for text, verdict in [
        ("a a a a\nb b b b\nc c c c\nd d d d", "Several solutions"),
        (write_address(expert["board"]), "One solution · Expert"),
        ("ABCC/CCCC/DDDD/DDDD", "No solution"),
    ]:
        paste(player, text)
        expect(player.message).to_contain_text(verdict)
        assert player.lit("target") == ([1, 2, 4, 7, 8, 11, 13, 14] if "Several" in verdict else [])
    paste(player, write_address(BOARD).replace("/4/4/1/", "/4/4/3/"))
    expect(player.page.get_by_role("alert")).to_contain_text("3 stars per row")


@pytest.mark.sweep
def test_two_cats_are_suggested_kept_in_the_address_and_played(visit):
    level = load_game("cats").solve_by_hand(TWO_CATS).level
    player = visit(f"cats/custom/?board={grid_of(TWO_CATS)}")
    expect(player.message).to_contain_text("if you play it with two cats")
    expect(player.press("Use two cats").message).to_contain_text(f"One solution · {level.title()}")
    player.page.wait_for_url(f"**/?edit={TWO_CATS}")
    expect(player.reload().page.get_by_role("radio", name="Two cats")).to_be_checked()
    player.cell(0).click()
    player.keys("b", "a")
    expect(player.message).to_contain_text("One solution")
    assert player.copied("Copy link") == f"{player.site}cats/custom/?board={TWO_CATS}"
    expect(player.press("All steps").page.locator(".progress")).to_contain_text("Step 1 of")
    player.press("Close", "Next step").expect_status("playing")
    expect(player.message).to_contain_text("Two cats fit in Teal")


@pytest.mark.sweep
def test_the_switch_follows_a_paste_and_undo_and_outlasts_clearing(visit):
    player = visit("cats/custom/")
    one, two = (player.page.get_by_role("radio", name=name) for name in ("One cat", "Two cats"))
    paste(player, write_address(TWO_CATS))
    expect(two).to_be_checked()
    one.check()
    expect(player.message).to_contain_text("Several solutions")
    player.press("Undo", "Clear").cell(0).click()
    expect(two).to_be_checked()
    expect(player.message).to_contain_text("80 squares to go")
    expect(player.page.get_by_role("button", name="Finish my drawing")).to_have_count(0)
    player.page.get_by_label("Size").select_option("5")
    expect(player.message).to_contain_text("at least 8×8")
    paste(player, BOARD)
    expect(one).to_be_checked()


@pytest.mark.sweep
def test_a_sudoku_is_typed_and_stepped_through(visit, committed):
    row = committed["sudoku-free"].rows[0]
    player = visit("sudoku/custom/")
    player.cell(0).click()
    player.keys("1", "1")
    expect(player.message).to_contain_text("No solution")
    player.keys("Backspace")
    expect(player.message).to_contain_text("Several solutions")
    assert len(player.lit("target")) >= 4
    player.cell(80).click()
    player.press("Clear").page.keyboard.type(row["board"].replace(".", " "))
    expect(player.message).to_contain_text("One solution · Easy")
    player.press("All steps").page.locator("#steps").get_by_role("button", name="Next").click()
    expect(player.page.locator(".progress")).to_have_text(
        f"Step 2 of {row['board'].count('.') + 1}"
    )


def test_a_small_sudoku_is_typed_and_a_killer_is_pasted_and_explained(visit):
    player = visit("sudoku/custom/")
    player.cell(80).click()
    player.page.get_by_label("Size").select_option("6")
    player.page.keyboard.type("9" + SIX)
    expect(player.message).to_contain_text("One solution")
    expect(player.page.locator("#board")).to_have_attribute("data-draft", SIX)
    paste(player, LETTERS + " ".join(PAIRS))
    expect(player.message).to_contain_text("Several solutions")
    player.go(f"sudoku/custom/?edit={SOLUTION[:54]}{KILLER[54:]}")
    expect(player.message).to_contain_text("One solution")
    player.press("All steps")
    expect(player.page.locator("#steps .cages text")).to_have_count(len(PAIRS))
    player.keys("Escape")
    player.press("Play").expect_status("playing")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("board", "cause"),
    [(LOW[:36], "part of a 9×9"), (KILLER.replace(":3-", ":4-"), "add up to 406")],
    ids=["cut off", "sums"],
)
def test_a_link_to_a_broken_sudoku_says_why(visit, board, cause):
    expect(visit(f"sudoku/custom/?board={board}").message).to_contain_text(cause)


@pytest.mark.sweep
def test_the_cursor_keeps_its_place_through_the_keypad_undo_and_a_reload(visit):
    player = visit("sudoku/custom/")
    player.cell(0).wait_for()
    for digit in "12":
        player.page.locator(f'[data-digit="{digit}"]:visible').click()
    player.keys("Space", "3", "4")
    player.press("Undo").keys("5")
    player.page.wait_for_url("**/?edit=12.35.*")
    player.reload().cell(0).wait_for()
    player.keys("6")
    assert player.states()[:7] == ["1", "2", "empty", "3", "5", "6", "empty"]


@pytest.mark.sweep
def test_undo_takes_back_a_step_that_only_moved_the_cursor(visit):
    player = visit("sudoku/custom/")
    player.cell(0).wait_for()
    player.keys("1", "2")
    player.press("Blank", "Undo").keys("3", "Space", "Space")
    player.press("Erase", "Undo").keys("4")
    assert player.states()[:7] == ["1", "2", "3", "empty", "empty", "4", "empty"]


@pytest.mark.sweep
def test_when_the_ladder_stalls_a_hint_offers_to_reveal(visit):
    sudoku = load_game("sudoku")
    boards = (generate_board(key, PAST_SINGLES)[0] for key in range(500))
    board = next(board for board in boards if sudoku.solve_by_hand(board).level == "beyond")
    player = visit(f"sudoku/custom/?board={board}")
    player.expect_status("playing")
    while "We are stuck too" not in player.message.inner_text():
        player.keys("h")
    (cell,) = player.lit("target")
    assert player.press("Reveal").states()[cell] == sudoku.prove({"board": board})["solution"][cell]


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["cats", "sudoku"])
def test_a_mangled_link_gets_a_plain_message(visit, game):
    player = visit("")
    for board in ("", "A", "AAAA/BACC/BB", "<img src=x>", "%E0%A4%A", "A" * 9000):
        player.go(f"{game}/custom/?board={board}")
        expect(player.message).to_contain_text("There is no board in that link")
        assert player.page.locator("img, [data-board]").count() == 0


@pytest.mark.sweep
def test_each_games_packs_have_a_page_and_large_boards_zoom(
    visit, purrzle, built, tmp_path, committed
):
    board, solution = split_board(14)
    sudoku, trap = (committed[f"{game}-free"].rows[0]["board"] for game in ("sudoku", "trap"))
    cats = f"board,title\n{board},Big\nAAAA/BACC/BBBC/BDBB,Small"
    for game, text in (("cats", cats), ("sudoku", sudoku), ("trap", trap)):
        (tmp_path / "mine").write_text(text)
        flags = ("--pack", "Club Night", "--author", "<b>Zoë")
        assert purrzle("import", game, "mine", *flags).code == 0
    assert purrzle("build", "--out", f"host/{SUB_PATH}").code == 0
    with served(tmp_path / "host") as address:
        player = visit("", site=f"{address}{SUB_PATH}/")
        player.press("Club night Cat Sudoku · 2 boards by <b>Zoë").expect_board(board)
        expect(player.page.locator("#credit")).to_have_text("Club night: Big by <b>Zoë")
        player.press("Zoom")
        assert player.cell(0).bounding_box()["width"] >= 35
        for cat in solution:
            player.cell(cat).dblclick()
        player.press("Next board").expect_board("AAAA/BACC/BBBC/BDBB")
        player.press("All boards", "1 Solved").expect_board(board)
        player.go("cats/packs/club-night/?number=2")
        player.win_cats({"board": "AAAA/BACC/BBBC/BDBB", "solution": [2, 4, 11, 13]})
        expect(player.press("Pack complete").button("Club night")).to_contain_text("Complete")
        player.go("sudoku/").press("Club night").expect_board(sudoku)
        player.go("trap/").press("Puzzle menu").page.locator('[href$="trap/packs/"]').click()
        player.press("Club night").expect_board(trap)
        player.cell(trap.replace("/", "").index(".")).click()
        assert player.go("").press("Pick up where you left off").stat("moves") == 1


@pytest.mark.sweep
def test_a_printed_game_page_is_a_clean_board(visit):
    player = visit("cats/")
    player.place_cats([4])
    player.page.emulate_media(media="print")
    expect(player.page.locator("#board .piece:visible")).to_have_count(2)
    expect(player.page.locator("button:visible")).to_have_count(0)
