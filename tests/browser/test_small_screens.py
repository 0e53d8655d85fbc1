import pytest

from tests.browser.test_sudoku import HINT_UNTIL_A_CHAIN
from tests.browser.test_trap import let_it_escape

# 640×400 is a desktop at 200% zoom.
SCREENS = [(320, 568), (375, 553), (667, 331), (512, 330), (640, 400), (360, 640), (1280, 800)]
SUDOKU = ".7..8351.8....4....9.....62..5.9..4...23459...8..1.6..13.....5....8....6.4857..2."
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


@pytest.mark.parametrize("play", [play_cats, play_sudoku, play_trap])
def test_board_words_and_controls_fit_every_screen(visit, committed, play):
    player, misfits = visit(None), []
    for step, _ in enumerate(play(player, committed)):
        for width, height in SCREENS:
            player.page.set_viewport_size({"width": width, "height": height})
            misfits += [f"{step} {width}×{height} {one}" for one in player.page.evaluate(MISFITS)]
    assert not misfits, "\n".join(misfits)
