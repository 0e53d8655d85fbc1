"""A sweep of screens, from a small phone at 200% zoom to a desktop, either way up, and paper."""

import re
from itertools import product

import pytest

from tests.browser.test_sudoku import HINT_UNTIL_A_CHAIN
from tests.browser.test_tour import SUDOKU
from tests.browser.test_trap import let_it_escape

pytestmark = pytest.mark.sweep

# On these, nothing may need scrolling. 640×400 is a desktop at 200% zoom.
SCREENS = [(320, 568), (375, 553), (667, 331), (512, 330), (640, 400), (1280, 800), (360, 640)]
MISFITS = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  const parts =
    "#board, .stepper .board, .panel, .message, .ending, " +
    ".game button, .game select, [data-step]";
  const ruler = document.createElement("canvas").getContext("2d");
  const problems = [...within.querySelectorAll(parts)].flatMap((part) => {
    if (!part.checkVisibility({ visibilityProperty: true }) || part.closest(".brushes")) return [];
    const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    ruler.font = style.font;
    const room = part.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const found = {
      "off the screen":
        box.left < 0 || box.right > innerWidth || box.bottom + scrollY > innerHeight,
      "cut short": part.matches(".message, .ending") && part.scrollHeight > part.clientHeight + 1,
      "takes room from the board":
        part.matches(".panel") && box.height > (parseFloat(style.minHeight) || box.height) + 1,
      "too narrow": part.matches("button") && part.scrollWidth > part.clientWidth + 1,
      "too small": part.matches("#board") && box.width < 235,
      "cut": [...(part.options ?? [])].some(({ text }) => ruler.measureText(text).width > room + 1),
    };
    const name = part.id || part.textContent.replace(/\\s+/g, " ");
    return Object.keys(found).filter((kind) => found[kind]).map((kind) => `${name}: ${kind}`);
  });
  return document.documentElement.scrollWidth > innerWidth ? [...problems, "too wide"] : problems;
}"""

# In CSS pixels. Most are close to one side of a breakpoint.
WIDTHS = [180, 195, 230, 271, 319, 320, 345, 369, 375, 390, 422, 479, 481, 512, 560, 667, 844, 1280]
HEIGHTS = [165, 195, 240, 290, 332, 400, 470, 544, 545, 624, 625, 700, 760, 900]
FAULTS = """() => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const dialog = document.querySelector("dialog[open]");
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => Object.assign(part.getBoundingClientRect(), { part }));
  const nameOf = ({ part }) => part.id || part.innerText.slice(0, 20).replaceAll("\\n", " ");
  const faults = [];
  const [board] = shown("#board, .stepper .board");
  // A lesson's board has wider margins, and is not played on.
  const [margin, least] = board.part.id ? [1, 14.6] : [2.25, 13];
  const due = Math.min(Math.min(innerWidth, innerHeight) - margin * rem, least * rem);
  if (board.width < due - 1) faults.push(`the board is only ${board.width} wide`);
  if (board.height > innerHeight) faults.push("the board is taller than the screen");
  const scroller = dialog ?? document.documentElement;
  if (scroller.scrollWidth > scroller.clientWidth) faults.push("it scrolls sideways");
  const parts = [board, ...shown(
    ":is(.bar, .game, .stepper) :is(button, select, .button, .stat, .message p), " +
    ".first-rules li, .ending :is(header, dt, .so-far > *), .heading, #about, .foot"
  ).filter(({ part }) => !part.closest(".brushes, .link"))];
  for (const [index, box] of parts.entries()) {
    const { part } = box;
    if (box.left < -0.5 || box.right > innerWidth + 0.5)
      faults.push(`${nameOf(box)} is off the edge`);
    if (part.matches(".control, .button, p") && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${nameOf(box)} is cut`);
    if (part.matches("button") && Math.min(box.width, box.height) < 23.5)
      faults.push(`${nameOf(box)} is too small to tap`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (Math.min(across, down) > 3 && !other.part.contains(part))
        faults.push(`${nameOf(box)} covers ${nameOf(other)}`);
    }
  }
  return faults;
}"""

EVERY_SWITCH = {"settings": {"moreMarks": True, "controls": "tools", "regionLetters": True}}


def play_cats(player, committed):
    player.go("cats/").expect_status("playing")
    yield
    yield player.press("Next")
    yield player.cell(player.lit("target")[0]).click()
    yield player.press("Cat help")
    yield player.win_cats(committed["cats-journey"].rows[0])
    player.ending.get_by_role("button", name="Restart").click()
    yield player.win_cats(committed["cats-journey"].rows[0])
    player.go("cats/free/?pack=free-10-expert").expect_status("playing")
    yield player.press("Hint", "Hint")
    player.set("Tools")
    yield player.press("Hint")
    yield player.go("cats/custom/").cell(0).wait_for()
    yield player.go("cats/custom/?board=AAAA/BACC/BBBC/BDBB").expect_status("playing")


def play_sudoku(player, committed):
    player.go("sudoku/daily/?date=2026-10-04").expect_status("playing")
    yield player.page.evaluate(HINT_UNTIL_A_CHAIN)
    for _ in range(3):
        yield player.keys("h")
    yield player.go("sudoku/custom/").cell(0).wait_for()
    player.go(f"sudoku/custom/?board={SUDOKU}").expect_status("playing")
    yield player.press("Hint", "Hint", "Hint")
    yield player.press("All steps")
    yield player.go("learn/sudoku/xy-wing/").page.locator(".cell").first.wait_for()


def play_trap(player, committed):
    yield player.go("trap/daily/").expect_status("playing")
    yield let_it_escape(player)
    player.press("Play again", "Hint").page.locator('[data-light="target"]').wait_for()
    yield
    let_it_escape(player)
    player.press("Where did it get away?").page.locator('[data-light="target"]').wait_for()
    yield


def faults_in_sweep(player, turns, zoom=1):
    """A turn has every other width, each at some height. Other turns pair them differently."""
    faults = []
    for turn in turns:
        for index, width in list(enumerate(WIDTHS))[turn % 2 :: 2]:
            height = HEIGHTS[(5 * index + turn) % len(HEIGHTS)]
            size = {"width": round(width * zoom), "height": round(height * zoom)}
            player.page.set_viewport_size(size)
            faults += [f"{width}×{height}: {fault}" for fault in player.page.evaluate(FAULTS)]
    return faults


@pytest.mark.parametrize("play", [play_cats, play_sudoku, play_trap])
def test_games_hints_endings_editors_and_lessons_fit_every_screen(visit, committed, play):
    player, faults = visit(None), []
    for step, _ in enumerate(play(player, committed)):
        found = faults_in_sweep(player, [step])
        for width, height in SCREENS:
            player.page.set_viewport_size({"width": width, "height": height})
            for check in (FAULTS, MISFITS):
                found += [f"{width}×{height}: {one}" for one in player.page.evaluate(check)]
        faults += [f"step {step}, {one}" for one in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "route",
    ["sudoku/daily/", "de/sudoku/daily/", "de/cats/", "de/cats/free/", "de/trap/daily/?embed"],
)
def test_every_switch_and_longer_words_fit(visit, translated_site, route):
    player = visit(route, site=translated_site, saved=EVERY_SWITCH)
    player.expect_status("playing")
    assert faults_in_sweep(player, [0, 5, 10, 13]) == []


def test_more_marks_keep_to_one_row_on_every_phone(visit):
    player = visit("sudoku/daily/", saved=EVERY_SWITCH)
    for width in range(320, 440, 5):
        player.page.set_viewport_size({"width": width, "height": 664})
        undo, hint = (player.button(name).bounding_box() for name in ("Undo", "Hint"))
        assert (hint["y"], hint["x"] + hint["width"] <= width) == (undo["y"], True), width


@pytest.mark.parametrize("game", ["cats", "sudoku", "trap"])
def test_large_text_is_the_same_as_zoom(visit, game):
    player = visit(None, cold=True)
    browser = player.context.new_cdp_session(player.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.go(f"{game}/daily/").expect_status("playing")
    assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert faults_in_sweep(player, [4, 5], zoom=2) == []


def test_the_pages_around_the_games_do_not_scroll_sideways(visit):
    player = visit("", viewport={"width": 195, "height": 332})
    for route in ("", "cats/map/", "cats/gallery/", "sudoku/", "archive/", "stats/", "learn/"):
        player.go(route).page.wait_for_load_state("networkidle")
        assert player.page.evaluate("document.documentElement.scrollWidth") == 195, route


@pytest.mark.parametrize("route", ["cats/daily/big/", "sudoku/daily/", "trap/daily/"])
def test_a_printed_daily_is_one_page_with_its_date_clear(visit, route):
    player = visit(route)
    player.expect_status("playing")
    page = player.page
    page.emulate_media(media="print")
    for paper, margin in product([(210, 297), (216, 279)], [10, 25]):
        for width, height in (paper, paper[::-1]):
            margins = dict.fromkeys(["top", "right", "bottom", "left"], f"{margin}mm")
            pdf = page.pdf(width=f"{width}mm", height=f"{height}mm", margin=margins)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, (width, height, margin)
            across, down = (round((side - 2 * margin) * 96 / 25.4) for side in (width, height))
            page.set_viewport_size({"width": across, "height": down})
            date, board = (page.locator(part).bounding_box() for part in ("#subtitle", "#board"))
            assert date["y"] + date["height"] < board["y"] < down - board["height"]
