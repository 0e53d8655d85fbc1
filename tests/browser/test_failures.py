import pytest
from playwright.sync_api import expect


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("cats/view.js", {"status": 404}),
        ("cats/view.js", {"body": "cut short (", "content_type": "text/javascript"}),
        ("early.js", {"status": 404}),
    ],
)
def test_a_script_that_fails_is_explained(visit, script, answer):
    player = visit(None, cold=True)
    player.context.route(f"**/js/{script}", lambda route: route.fulfill(**answer))
    expect(player.go("cats/").page.get_by_role("alert")).to_contain_text("did not load")
    if script != "early.js":
        expect(player.press("Puzzle menu").button("Archive")).to_be_visible()
        player.press("Close")
    player.context.unroute(f"**/js/{script}")
    player.press("load it again").expect_status("playing")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.problems.clear()


@pytest.mark.parametrize(("route", "level"), [("cats/free/", "normal"), ("trap/", "starter")])
def test_failed_loads_give_one_message_and_leave_the_menu_true(visit, route, level):
    player = visit(route)
    board, menu = player.board, player.page.get_by_label("Level", exact=True)
    player.context.route("**/*.bin", lambda request: request.abort())
    for _ in range(2):
        menu.select_option("Hard")
        expect(menu).to_have_value(level)
    expect(player.page.get_by_text("could not be loaded")).to_have_count(1)
    assert player.board == board
    player.context.unroute("**/*.bin")
    menu.select_option("Hard")
    expect(player.page.get_by_text("could not be loaded")).to_have_count(0)
    player.expected_problem = "ERR_FAILED"


@pytest.mark.sweep
def test_a_win_is_kept_even_if_its_ending_cannot_be_loaded(visit, committed):
    player = visit(None, cold=True)
    player.expected_problem = "ERR_FAILED"
    player.context.route("**/ending.js", lambda request: request.abort())
    player.go("cats/daily/").win_cats(committed["cats-daily"].rows[7])
    expect(player.page.get_by_text("Your result is saved")).to_be_visible()
    player.context.unroute("**/ending.js")
    assert player.press("Try again").stat("streak") == 1
