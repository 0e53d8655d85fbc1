import pytest
from playwright.sync_api import expect

NO_AUTO_CROSS = {"settings": {"autoCross": False}}


@pytest.fixture
def daily(committed):
    return committed["cats-daily"].rows[7]


def swipe(player, device, first, last):
    """One jump from the first square to the last, with nothing in between."""
    start, end = player.centre(first), player.centre(last)
    if device == "mouse":
        player.page.mouse.move(*start)
        player.page.mouse.down()
        player.page.mouse.move(*end)
        player.page.mouse.up()
        return
    screen = player.page.context.new_cdp_session(player.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def taps(player, cell, *gaps):
    player.taps(player.centre(cell), *gaps)


def test_a_tap_marks_at_once_and_a_slow_second_tap_clears(visit):
    player = visit("cats/daily/", has_touch=True, now=None, reduced_motion="no-preference")
    taps(player, 3)
    assert player.cells_in("cross") == [3]
    taps(player, 4, 0.42)
    assert (player.cells_in("cross"), player.stat("hearts")) == ([3], 3)


def test_a_double_tap_is_one_move_and_a_tap_on_a_cat_does_nothing(visit):
    player = visit("cats/", has_touch=True, saved=NO_AUTO_CROSS, now=None)
    taps(player, 4, 0.38)
    taps(player, 4)
    assert (player.cells_in("cat"), player.cells_in("cross")) == ([2, 4, 13], [])
    player.press("Undo")
    assert (player.cells_in("cat"), player.cells_in("cross")) == ([2, 13], [])
    expect(player.button("Undo")).to_be_disabled()
    player.press("Redo")
    taps(player, 4, 0.2)
    taps(player, 2, 0.2)
    assert (player.cells_in("cat"), player.cells_in("cross")) == ([2, 13], [])


@pytest.mark.sweep
def test_a_double_tap_on_an_auto_cross_costs_no_heart(visit):
    player = visit("cats/")
    before = player.states()
    player.place_cats([0])
    assert (player.states(), player.stat("hearts")) == (before, 3)
    expect(player.cell(0)).to_have_attribute("data-kind", "auto")
    expect(player.message).to_contain_text("has its cat already")


@pytest.mark.parametrize("controls", ["taps", "tools"])
@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_fast_stroke_skips_nothing_and_is_one_move(visit, device, controls):
    player = visit("cats/daily/", has_touch=True, saved={"settings": {"controls": controls}})
    swipe(player, device, 6, 11)
    assert player.cells_in("cross") == [6, 7, 8, 9, 10, 11]
    swipe(player, device, 10, 8)
    assert player.cells_in("cross") == [6, 7, 11]
    player.press("Undo")
    assert player.cells_in("cross") == [6, 7, 8, 9, 10, 11]
    player.press("Undo")
    assert player.cells_in("cross") == []


def test_tools_apply_with_one_tap(visit, daily):
    player = visit("cats/daily/", saved=NO_AUTO_CROSS)
    player.set("Tools")
    first, second = daily["solution"][:2]
    player.cell(first).click()
    assert player.cells_in("cross") == [first]
    player.press("Place cat")
    player.cell(first).click()
    player.cell(second).click()
    assert player.cells_in("cat") == [first, second]
    player.cell(first).click()
    assert player.cells_in("cat") == [second]
    player.press("Erase").cell(second).click()
    assert set(player.states()) == {"empty"}


@pytest.mark.sweep
def test_a_double_tap_with_place_cat_acts_once(visit, daily):
    saved = {"settings": {"controls": "tools"}}
    player = visit("cats/daily/", has_touch=True, saved=saved)
    cell = daily["solution"][0]
    player.press("Place cat")
    for cats in ([cell], []):
        taps(player, cell, 0.2)
        assert player.cells_in("cat") == cats


@pytest.mark.sweep
@pytest.mark.parametrize("pack", ["free-5-easy", "free-10-expert"])
def test_a_cat_leaves_its_letter_in_view(visit, pack):
    saved = {"settings": {"regionLetters": True}}
    player = visit(f"cats/free/?pack={pack}", saved=saved)
    cell = player.cells_in("empty")[-1]
    box = player.cell(cell).bounding_box()
    corner = {"x": box["x"] + 2, "y": box["y"] + 2, "width": 8, "height": 9}
    before = player.page.screenshot(clip=corner)
    player.place_cats([cell])
    assert player.states()[cell] == "cat"
    assert player.page.screenshot(clip=corner) == before


def test_every_key(visit):
    player = visit("cats/", saved=NO_AUTO_CROSS)
    player.cell(0).wait_for()
    player.keys(
        "ArrowDown", "ArrowUp", "ArrowLeft", "x", "End", "ArrowRight", "X", "Home", "ArrowDown", "c"
    )
    assert (player.cells_in("cross"), player.cells_in("cat")) == ([0, 3], [2, 4, 13])
    expect(player.page.locator('[data-cell][tabindex="0"]')).to_be_focused()
    player.keys("Backspace", "Control+x", "Alt+c")
    assert player.states()[4] == "empty"
    player.keys("z")
    assert player.states()[4] == "cat"
    player.keys("Control+y", "Control+z", "Control+Shift+z", "h")
    assert (player.states()[4], len(player.lit("target"))) == ("empty", 1)


@pytest.mark.sweep
def test_keys_do_nothing_outside_the_game(visit):
    player = visit("cats/daily/")
    player.cell(0).wait_for()
    player.button("Settings").focus()
    player.keys("x", "h")
    assert set(player.states()) == {"empty"}


@pytest.mark.sweep
def test_keys_work_again_after_settings_the_menu_and_the_rules(visit):
    player = visit("cats/daily/")
    player.expect_status("playing")
    for there, back in [
        ("Settings", lambda: player.keys("Escape")),
        ("Puzzle menu", lambda: player.press("Close")),
        ("Rules and tips", lambda: player.press("Back to the board")),
        ("Rules and tips", lambda: player.page.evaluate("scrollTo(0, 0)")),
    ]:
        before = player.states()[0]
        player.press(there).page.evaluate("new Promise((done) => requestIdleCallback(done))")
        back()
        expect(player.page.locator("#game")).to_be_focused()
        player.keys("x")
        assert player.states()[0] != before, there


@pytest.mark.sweep
@pytest.mark.parametrize("route", ["cats/daily/", "trap/", "cats/custom/"])
def test_a_swipe_on_a_board_is_cancelled_so_that_the_next_tap_counts(visit, route):
    watch = "addEventListener('touchmove', (event) => { window.was = event.defaultPrevented })"
    player = visit(route, has_touch=True, script=watch)
    swipe(player, "touch", 12, 16)
    player.page.wait_for_function("() => window.was === true")


def test_settings_act_and_persist(visit):
    player = visit("cats/")
    assert player.cells_in("cross")
    for label, checked in (("Auto-cross", False), ("Region letters", True), ("Dark", True)):
        player.set(label, checked)
    swipe(player.reload(), "mouse", 4, 5)
    assert player.cells_in("cross") == [4, 5]
    player.set("Drag marking", False)
    swipe(player.reload(), "mouse", 8, 10)
    assert player.cells_in("cross") == [4, 5]
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.cell(0).evaluate("cell => getComputedStyle(cell, '::before').content") == '"A"'


@pytest.mark.sweep
def test_sound_plays_only_while_it_is_on(visit):
    count_tones = "tones = 0; OscillatorNode.prototype.connect = (next) => (tones++, next)"
    player = visit("cats/daily/", script=count_tones, now=None)
    player.cell(0).click()
    player.page.wait_for_function("() => window.tones > 0")
    player.set("Sound", False)
    player.reload().cell(1).click()
    player.page.wait_for_timeout(300)
    assert player.page.evaluate("tones") == 0
