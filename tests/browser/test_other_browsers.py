"""The habits of browsers that the tests do not have, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_wins import RECORDER
from tests.helpers import write_file
from tools.browser import served

pytestmark = pytest.mark.sweep

SAFARI = (
    "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15"
)
LOAD_LOCKER = """async () => {
  await import(new URL("../play/wake-lock.js", document.querySelector("[type=module]").src));
}"""
LOCK_AFTER_A_GESTURE = """{
  window.locks = [];
  let hasGesture = false;
  addEventListener("pointerdown", () => { hasGesture = true; }, true);
  const request = async () => hasGesture ? locks[locks.push({}) - 1] : Promise.reject(new Error());
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""


def test_the_screen_is_kept_on_from_the_first_tap_and_again_after_the_lock_is_lost(visit):
    player = visit(
        "cats/daily/", saved={"settings": {"keepAwake": True}}, script=LOCK_AFTER_A_GESTURE
    )
    player.expect_status("playing")
    player.page.evaluate(LOAD_LOCKER)
    counts = [player.page.evaluate("locks.length")]
    for cell in (0, 2, 4):
        player.cell(cell).click()
        counts.append(player.page.evaluate("locks.length"))
        if cell == 2:
            player.page.evaluate("locks[0].onrelease()")
    assert counts == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("options", "buzzes"),
    [
        ({"has_touch": True}, True),
        ({"has_touch": True, "script": "delete Navigator.prototype.vibrate"}, False),
        ({}, False),
    ],
)
def test_settings_promises_a_buzz_only_where_there_can_be_one(visit, options, buzzes):
    dialog = visit("privacy/", **options).press("Settings").page.get_by_role("dialog")
    assert ("buzz" in dialog.inner_text()) == buzzes


def test_where_the_device_can_share_a_result_can_still_be_copied(visit, committed):
    row = committed["trap-daily"].rows[7]
    options = {
        "viewport": {"width": 320, "height": 568},
    }
    player = visit("trap/daily/", script=RECORDER, **options)
    player.click(*row["par_line"])
    copied = player.copied()
    assert player.press("Share").page.evaluate("shared") == [copied]
    box = player.ending.locator(".buttons > *").last.bounding_box()
    assert box["x"] + box["width"] <= 320 and box["y"] + box["height"] <= 568


@pytest.fixture
def framed(visit, site, tmp_path):
    def open_in_frame(route, **options):
        write_file(
            tmp_path / "index.html",
            f'<link rel=icon href=data:,><iframe src="{site}{route}" width=360 height=640>',
        )
        player = visit(None, site=address, hasty=True, **options).go("")
        frame = player.page.frame_locator("iframe")
        return player, frame

    with served(tmp_path) as address:
        yield open_in_frame


@pytest.mark.parametrize(
    "route", ["trap/?embed", "cats/free/?embed", "sudoku/?embed", "trap/daily/?embed"]
)
def test_an_embeds_way_out_opens_the_board_that_is_in_it(framed, visit, site, route):
    player, frame = framed(route)
    if route.startswith("sudoku"):
        frame.locator('[data-level="easy"]').click()
    board = frame.locator("[data-board]").get_attribute("data-board")
    assert frame.locator(".toast").count() == 0
    with player.context.expect_page() as opened:
        frame.locator("#way-out").click()
    opened.value.wait_for_selector("[data-board]")
    assert "embed" not in opened.value.url
    # As a browser that keeps the frame's storage apart would open it.
    way_out = frame.locator("#way-out").get_attribute("href")
    saved = {
        "result:cats:free-7-normal:1": {"first": {"won": True, "on": "2026-10-01", "restarts": 0}}
    }
    visit(way_out.removeprefix(site), saved=saved).expect_board(board)


def test_an_embed_in_safari_says_that_it_will_forget(framed):
    _, frame = framed("cats/daily/?embed", user_agent=SAFARI)
    expect(frame.locator(".toast")).to_contain_text("forgets games played inside another site")
