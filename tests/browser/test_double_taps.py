import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import centre_of, journey_up_to

pytestmark = pytest.mark.sweep

BOARD = "AAAA/BACC/BBBC/BDBB"
# Notes each click that gets through to a control, and keeps the page from being left.
WITNESS = """
window.pressed = [];
addEventListener("click", (event) => {
  const control = event.target.closest("a, button, input:not([hidden]), summary, dialog, #board");
  if (control) pressed.push((control.ariaLabel ?? control.textContent).trim());
  if (control?.matches("a, [data-leaves], #import-saves, #export-saves")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
"""
# Where the next control is that has not been tapped. Those in an open dialog come first.
NEXT_CONTROL = """async (skipped) => {
  // A game that is being dealt would take the place of the control before the tap came.
  while (document.querySelector('[aria-busy="true"]')) await new Promise(requestAnimationFrame);
  window.tapped ??= new Set();
  pressed.length = 0;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const controls = [...(dialog ?? document).querySelectorAll("a, button, input, summary")];
  const nameOf = (one) =>
    `${dialog?.id} ${one.ariaLabel ?? one.textContent} ${one.name} ${one.value}`;
  const isDue = (one) =>
    one.checkVisibility({ visibilityProperty: true }) && !one.disabled && !one.matches(skipped) &&
    !tapped.has(nameOf(one));
  const due = controls.filter(isDue);
  const control = due.find((one) => !one.matches("[data-closes]")) ?? due[0];
  if (!control) return dialog ? dialog.close() ?? "closed" : null;
  tapped.add(nameOf(control));
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
QUICK = re.compile(r"Undo|Redo|Erase|Blank|Next|Back|(Earlier|Later) month|\d(, \d+ left)?")
# They are the same on every page, and are tapped on the first.
SHARED = '.foot a, [data-opens="settings"], [data-opens="menu"]'


def hasty(visit, route, **options):
    return visit(route, has_touch=True, now=None, hasty=True, **options)


def double_tap(player, name):
    player.taps(centre_of(player.button(name)), 0.15)
    return player


@pytest.mark.parametrize(
    "route",
    [
        *("", "archive/", "stats/", "learn/cats/squeeze/", "trap/", "trap/daily/"),
        *("cats/", "cats/daily/", "cats/free/", f"cats/custom/?edit={BOARD}"),
        *(f"cats/custom/?board={BOARD}", "sudoku/", "sudoku/daily/", "sudoku/custom/"),
    ],
)
def test_a_double_tap_on_every_button_presses_it_once(visit, route):
    player = hasty(visit, route, saved={"settings": {"controls": "tools"}})
    if player.page.locator(".board:visible").count():
        player.page.locator(".cell").first.wait_for()
    # After the page's own listeners, so that it hears only what they let through.
    player.page.evaluate(WITNESS)
    count = 0
    while spot := player.page.evaluate(NEXT_CONTROL, SHARED if route else "#none"):
        if spot != "closed":
            player.taps(spot, 0.15)
            pressed = player.page.evaluate("pressed")
            assert len(pressed) <= 1 or all(map(QUICK.fullmatch, pressed)), pressed
            count += bool(pressed)
    assert count >= 1


def test_a_double_tap_costs_once_and_undo_stays_quick(visit):
    player = hasty(visit, "cats/free/?pack=free-9-hard")
    player.expect_status("playing")
    assert len(double_tap(player, "Hint").cells_in("cross")) <= 3
    double_tap(player, "Hint")
    assert double_tap(player, "Undo").cells_in("cross") == []
    player.go("cats/").expect_status("playing")
    expect(double_tap(player, "Next").message).to_contain_text("Cats never touch")
    assert double_tap(player, "Cat help").stat("helps") == 5
    assert double_tap(player, "Cat help").stat("helps") == 4


def test_a_second_tap_reaches_nothing_that_has_just_appeared(visit, committed):
    player = hasty(visit, "cats/", saved=journey_up_to(2) | {"helps:cats": 3})
    player.win_cats(committed["cats-journey"].rows[1])
    onward, under = (player.button("Next level"), player.page.locator('.control[href="map/"]'))
    spot = centre_of(under)[0], centre_of(onward)[1] + 12
    player.taps(spot)
    player.expect_board(committed["cats-journey"].rows[2]["board"])
    player.touch_time -= 4.8
    player.taps(spot)
    assert (player.stat("helps"), "map" in player.page.url) == (3, False)
    player.taps(spot)
    player.page.wait_for_url("**/map/")


def test_a_second_tap_misses_a_button_that_appears_under_the_finger(visit):
    player = hasty(visit, "cats/daily/")
    player.expect_status("playing")
    player.page.evaluate("""() => {
      const [pause, resume] = document.querySelectorAll('[data-action="pause"]');
      for (const [touched, clicked] of [[pause, pause], [document.querySelector("main"), resume]]) {
        const targets = { pointerdown: touched, pointerup: touched, click: clicked };
        for (const [type, target] of Object.entries(targets)) {
          const event = new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1 });
          target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 0 }));
        }
      }
    }""")
    expect(player.button("Resume")).to_be_visible()


def test_double_taps_in_the_lobby_keep_the_saved_game(visit):
    player = hasty(visit, "sudoku/")
    double_tap(player, "Easy").expect_status("playing")
    player.keys("h", "h")
    before = player.states()
    double_tap(double_tap(player, "New game"), "Expert")
    expect(player.page.get_by_role("dialog")).to_contain_text("Start a new game?")
    double_tap(double_tap(player, "Cancel"), "Continue")
    expect(player.page.locator("#board")).to_be_visible()
    assert player.states() == before


def test_a_second_tap_does_not_follow_a_link_to_the_next_page(visit):
    # Time stands still, so the second tap is soon enough however long the page takes.
    frozen = """Date.now = () => 0; performance.now = () => 0;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.later ?? 0 });"""
    player = hasty(visit, "", script=frozen)
    spot = centre_of(player.page.locator('[data-daily="cats"]'))
    player.taps(spot)
    player.expect_status("playing")
    player.taps(spot)
    assert player.cells_in("cross") == []
    player.page.evaluate("window.later = 1000")
    player.taps(spot)
    assert len(player.cells_in("cross")) == 1
