import re
from base64 import b64encode
from colorsys import hls_to_rgb
from io import BytesIO
from urllib.parse import parse_qs, urlparse

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from pipeline.games.cats.board import write_board

SCREEN, TOP, MARGIN = (1080, 2200), 600, 40
# The page's colour, the colour between squares, and their gap and rounding in a square's widths.
LOOKS = {
    "ruled": ("white", "black", 0.02, 0),
    "tiles": ("#f6f1ea", "#f6f1ea", 0.05, 0.16),
    "dark tiles": ("#15151c", "#15151c", 0.04, 0.12),
}
SEND_FILE = """([kind, text]) => {
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  files.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  const init = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
}"""


def draw(board, look, cats=(), crosses=()):
    page, between, gap, rounding = LOOKS[look]
    squares, size = board.replace("/", ""), board.count("/") + 1
    screen = Image.new("RGB", SCREEN, page)
    pen, side = ImageDraw.Draw(screen), (SCREEN[0] - 2 * MARGIN) / size
    pen.text((MARGIN, 300), "Level 212   03:41", fill="grey", font_size=90)
    pen.rounded_rectangle((200, 1850, 880, 2000), 60, fill="#3a6fd8")
    pen.rectangle((MARGIN - 4, TOP - 4, SCREEN[0] - MARGIN + 4, TOP + size * side + 4), between)
    for square, letter in enumerate(squares):
        x, y = MARGIN + square % size * side, TOP + square // size * side

        def box(inset, x=x, y=y):
            return (
                x + inset * side,
                y + inset * side,
                x + (1 - inset) * side,
                y + (1 - inset) * side,
            )

        region = ord(letter) - ord("A")
        colour = hls_to_rgb(region / size, 0.6 + region % 2 * 0.15, 0.7)
        pen.rounded_rectangle(box(gap), rounding * side, tuple(round(255 * one) for one in colour))
        if square in cats:
            pen.ellipse(box(0.18), "#202020")
        if square in crosses:
            left, top, right, bottom = box(0.35)
            for line in ((left, top, right, bottom), (left, bottom, right, top)):
                pen.line(line, "#202020", round(side / 16))
    return screen


def saved(image, kind="png", scale=1):
    file = BytesIO()
    size = (round(image.width * scale), round(image.height * scale))
    image.resize(size, Image.Resampling.LANCZOS).save(file, kind, quality=55, compress_level=1)
    return file.getvalue()


def choose(player, content):
    file = {"name": "shot", "mimeType": "image/png", "buffer": content}
    player.page.get_by_label("Screenshot", exact=True).set_input_files(file)


def draft(player):
    return write_board(
        player.page.locator("[data-draft]").get_attribute("data-draft").replace("/", "")
    )


def read(player, content):
    choose(player.go("cats/custom/"), content)
    expect(player.button("Next step")).to_be_visible()
    return draft(player)


@pytest.fixture(scope="module")
def rows(committed):
    banks = (committed[name].rows for name in ("cats-free", "cats-daily-big", "cats-journey"))
    return {row["board"].count("/") + 1: row for bank in banks for row in bank}


@pytest.mark.parametrize("look", LOOKS)
def test_screens_and_crops_are_read_when_scaled_and_compressed(visit, rows, look):
    player, crop = visit(None), (20, TOP - 20, SCREEN[0] - 20, TOP + SCREEN[0] - 60)
    for size, kind, scale, part in [
        (min(rows), "png", 1, None),
        (7, "jpeg", 0.4, None),
        (9, "webp", 0.5, crop),
        (max(rows), "jpeg", 0.7, crop),
    ]:
        board, solution = rows[size]["board"], rows[size]["solution"]
        picture = draw(board, look, solution[:2], set(range(size)) - set(solution))
        assert read(player, saved(picture.crop(part), kind, scale)) == board, size


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_our_own_screen_is_read_with_its_cats_and_the_next_step_given(visit, rows, scheme):
    board, solution = rows[8]["board"], rows[8]["solution"]
    player = visit(f"cats/custom/?board={board}", color_scheme=scheme, device_scale_factor=2)
    player.expect_status("playing")
    player.place_cats(solution[:2])
    picture = player.page.screenshot()
    other = visit(None)
    assert read(other, picture) == board
    other.press("Next step").expect_status("playing")
    expect(other.message.get_by_role("link")).to_be_visible()
    assert other.cells_in("cat") == list(solution[:2])
    other.reload().expect_status("playing")
    assert other.cells_in("cat") == list(solution[:2])


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_a_picture_keeps_its_colours_and_a_tap_corrects_it(visit, rows, kind):
    board = rows[6]["board"]
    player, picture = visit("cats/custom/"), draw(board, "tiles")
    expect(player.button("Read a screenshot")).to_be_visible()
    player.page.evaluate(SEND_FILE, [kind, b64encode(saved(picture, scale=0.5)).decode()])
    expect(player.button("Next step")).to_be_visible()
    player.page.wait_for_url(re.compile("fills="))
    fills = parse_qs(urlparse(player.page.url).query)["fills"][0].split(".")
    assert bytes(picture.getpixel((MARGIN + 80, TOP + 80))).hex() in fills
    player.page.locator("#board .cell").nth(14).click()
    assert draft(player) != board
    assert draft(player.press("Undo")) == board


def test_a_colour_too_many_is_ringed_and_the_verdict_says_so(visit):
    picture = draw("AABBB/AABBB/CCCDD/CCCDD/EEEEE", "tiles")
    ImageDraw.floodfill(picture, (MARGIN + 100, TOP + 100), (190, 150, 110))
    player = visit("cats/custom/")
    choose(player, saved(picture, scale=0.5))
    expect(player.message).to_contain_text("The ringed squares may be misread")
    assert player.lit("target") == [0]


def test_a_picture_with_no_board_gets_a_plain_message(visit, tmp_path):
    player = visit("sudoku/daily/")
    player.expect_status("playing")
    sudoku = player.page.screenshot()
    for content, message in [
        (sudoku, "no board"),
        (saved(Image.effect_noise((500, 500), 80)), "no board"),
        (saved(draw("/".join(["AAAAAA"] * 6), "tiles")), "no board"),
        (b"not a picture", "could not be opened"),
        (saved(Image.new("1", (7000, 7000))), "40 million pixels"),
    ]:
        choose(player.go("cats/custom/"), content)
        expect(player.message).to_contain_text(message)
    (tmp_path / "large.png").write_bytes(bytes(20_000_001))
    player.go("cats/custom/").page.set_input_files("#screenshot-file", tmp_path / "large.png")
    expect(player.message).to_contain_text("over 20 MB")
