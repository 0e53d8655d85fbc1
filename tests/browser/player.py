"""A player at the site, who sees it only through its public hooks and its labels."""

import copy
import json
from contextlib import ExitStack
from datetime import datetime
from itertools import count

from playwright.sync_api import expect

from tests.browser.tabs import NewTabs

SUB_PATH = "puzzles"
PREFIX = f"purrzle:/{SUB_PATH}/:"
PHONE = {"width": 360, "height": 640}
# A Wednesday, and Daily #8.
NOW = "2026-10-07T12:00:00Z"
# A test's host answers so for the assets of an earlier deploy. A page that was open during the
# deploy may ask for one at any moment, and is made to cope without it.
DROPPED = 410
# A test taps faster than any person, and the site would take two presses for one double tap. So
# a second passes, by the events' own clock, around each tap that is not on a board.
UNHURRIED = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let [delay, wasOnBoard] = [0, false];
  addEventListener("pointerdown", ({ target }) => {
    const isOnBoard = Boolean(target.closest("#board"));
    if (!isOnBoard || !wasOnBoard) delay += 1000;
    wasOnBoard = isOnBoard;
  }, true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return get.call(this) + delay; },
  });
}"""

# Hints load after the board. A person never presses for one before they have come, as a test may.
LOAD_HINTS = """async () => {
  const script = document.querySelector("script[type=module]").src;
  if (script.includes("/trap/")) return;
  const game = await import(script.match(/.*\\/js[^/]*\\/\\w+\\//)[0] + "game.js");
  await new Promise((done) => game.hints.loadedOr(done) && done());
}"""

# Asking the page itself is quicker than asking a locator.
STATES = "() => [...document.querySelectorAll('[data-cell]')].map((cell) => cell.dataset.state)"
LIT = """(light) => [...document.querySelectorAll(`[data-cell][data-light="${light}"]`)]
  .map((cell) => Number(cell.dataset.cell))"""
CENTRE = """(number) => {
  const found = document.querySelectorAll(`[data-cell="${number}"]`);
  const box = found.length === 1 && found[0].getBoundingClientRect();
  return box.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
# All within one frame: drawing the board again for each key is most of what a Sudoku would cost.
TYPE_IN = """(digits) => {
  for (const [number, key] of digits) {
    const cell = document.querySelector(`[data-cell="${number}"]`);
    cell.focus();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}`, bubbles: true }));
  }
}"""
# Each player's touches come later than those of the last, whose tab it may have.
TOUCH_TIMES = count(2e9, 1e4)


def won_on(date, **figures):
    return {"first": {"won": True, "on": date, "restarts": 0, "seconds": 60, **figures}}


def journey_up_to(level):
    return {f"result:cats:journey:{level - 1}": won_on("2026-10-01", score=400)}


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(
        self, browser, site, saved=None, now=NOW, script=None, hasty=False, tabs=None, **options
    ):
        self.site, self.problems, self.touch_time = site, [], next(TOUCH_TIMES)
        # Part of the errors that a test has brought about on purpose.
        self.expected_problem = None
        stored = {
            PREFIX + key: json.dumps({"version": 1, "value": value}, separators=(",", ":"))
            for key, value in (saved or {}).items()
        }
        defaults = {"viewport": PHONE, "timezone_id": "UTC", "service_workers": "block"}
        # Waiting for animations would double the time that the tests take.
        defaults["reduced_motion"] = "reduce"
        defaults["permissions"] = ["clipboard-read", "clipboard-write"]
        self._tabs, self._is_tampered_with = tabs or NewTabs(browser), False
        self.page = self._tabs.open(site, stored, bool(now), defaults | options)
        context = self.page.context
        context.set_default_timeout(15_000)
        if now:
            context.clock.install(time=datetime.fromisoformat(now))
        self._undo = ExitStack()
        for event, listener in (("weberror", self._note_crash), ("console", self._note_error)):
            context.on(event, listener)
            self._undo.callback(context.remove_listener, event, listener)
        for source in filter(None, (not hasty and UNHURRIED, script)):
            self._undo.enter_context(context.add_init_script(source))

    @property
    def context(self):
        """A test may leave anything in it, such as a route, so no other test will get it."""
        self._is_tampered_with = True
        return self.page.context

    def leave(self):
        if self._is_tampered_with:
            self.page.context.close()
            return
        # Errors that are on their way arrive before this answer does.
        self.page.evaluate("0")
        self._undo.close()
        self._tabs.close(self.page)

    def _note_crash(self, error):
        self.problems.append(str(error.error))

    def _note_error(self, message):
        if message.type == "error" and f"status of {DROPPED}" not in message.text:
            self.problems.append(f"{message.text} {message.location['url']}")

    def go(self, route):
        self.page.goto(self.site + route)
        return self

    def reload(self):
        self.page.reload()
        return self

    def second_tab(self, route):
        other = copy.copy(self)
        other.page = self.page.context.new_page()
        return other.go(route)

    @property
    def board(self):
        return self.page.locator("[data-board]").get_attribute("data-board")

    @property
    def message(self):
        return self.page.locator("#message")

    @property
    def ending(self):
        return self.page.get_by_label("Result", exact=True)

    def cell(self, number):
        return self.page.locator(f'[data-cell="{number}"]')

    def states(self):
        self.cell(0).wait_for()
        return self.page.evaluate(STATES)

    def cells_in(self, state):
        return [cell for cell, held in enumerate(self.states()) if held == state]

    def lit(self, light):
        return self.page.evaluate(LIT, light)

    def stat(self, name):
        return int(
            self.page.locator(f'[data-stat="{name}"][data-value]').get_attribute("data-value")
        )

    def centre(self, number):
        return tuple(self.page.evaluate(CENTRE, number) or centre_of(self.cell(number)))

    def button(self, name):
        roles = self.page.get_by_role("button", name=name).or_(
            self.page.get_by_role("link", name=name)
        )
        return roles.first

    def tap(self, selector):
        """For a page in any language."""
        self.page.locator(selector).locator("visible=true").first.click()

    def _load_hints(self):
        """Which hints a page needs depends on its board."""
        self.page.locator("#board[data-board]").wait_for(state="attached")
        self.page.evaluate(LOAD_HINTS)

    def press(self, *names):
        for name in names:
            if name in ("Hint", "Cat help"):
                self._load_hints()
            is_disabled = self.button(name).is_disabled()
            self.button(name).click(force=is_disabled)
            if name == "All steps" and not is_disabled:
                # Its scripts load when it is first asked for.
                self.page.locator("#steps[open]").wait_for()
        return self

    def click(self, *cells):
        """A fifth of the cost of a locator's click, which waits for the page to be drawn."""
        for cell in cells:
            self.page.mouse.click(*self.centre(cell))
        return self

    def copied(self, button="Copy result"):
        return self.press(button).page.evaluate("navigator.clipboard.readText()")

    def taps(self, spot, *gaps):
        """Touches whose times are given, so that a busy machine cannot stretch a double tap."""
        screen = self.page.context.new_cdp_session(self.page)
        for gap in (5, *gaps):
            self.touch_time += gap
            for kind, points in (
                ("touchStart", [dict(zip("xy", spot, strict=True))]),
                ("touchEnd", []),
            ):
                event = {"type": kind, "touchPoints": points, "timestamp": self.touch_time}
                screen.send("Input.dispatchTouchEvent", event)
        screen.detach()

    def keys(self, *keys):
        for key in keys:
            if key == "h":
                self._load_hints()
            self.page.keyboard.press(key)

    def set(self, label, checked=True):
        self.press("Settings")
        self.page.get_by_role("dialog").get_by_label(label).set_checked(checked)
        self.keys("Escape")

    def wait(self, seconds):
        self.page.clock.fast_forward(int(seconds * 1000))

    def hide(self, is_hidden=True):
        self.page.evaluate(
            """hidden => {
              const visibilityState = hidden ? "hidden" : "visible";
              for (const [name, value] of Object.entries({ hidden, visibilityState }))
                Object.defineProperty(document, name, { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def expect_board(self, board):
        expect(self.page.locator("[data-board]")).to_have_attribute("data-board", board)

    def expect_status(self, status):
        expect(self.page.locator("[data-board]")).to_have_attribute("data-status", status)

    def place_cats(self, cells):
        for cell in cells:
            self.page.mouse.dblclick(*self.centre(cell))

    def fill(self, row, cells):
        self.expect_board(row["board"])
        self.page.evaluate(TYPE_IN, [(cell, row["solution"][cell]) for cell in cells])

    def win_sudoku(self, row):
        self.fill(row, self.cells_in("empty"))
        self.expect_status("won")

    def win_cats(self, row):
        self.expect_board(row["board"])
        self.place_cats(sorted(set(row["solution"]) - set(self.cells_in("cat"))))
        self.expect_status("won")
