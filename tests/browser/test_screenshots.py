import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import parse_qs, urlparse

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from pipeline.games.cats.board import letters_of, need_of, with_need, write_board
from tests.browser.other_apps import CROP, LOOKS, MARGIN, TOP, Mark, dimmed, draw, saved

FILES = Path(__file__).with_name("screenshots")
SEND_FILE = """([kind, text]) => {
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  files.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  const init = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
}"""


def choose(player, content):
    file = {"name": "shot", "mimeType": "image/png", "buffer": content}
    player.page.get_by_label("Screenshot", exact=True).set_input_files(file)


def draft(player):
    board = player.page.locator("[data-draft]").get_attribute("data-draft")
    return with_need(write_board(letters_of(board)), need_of(board))


def marks(player):
    """The cats, the crosses, and the ringed squares."""
    return player.cells_in("cat"), player.cells_in("cross"), player.lit("target")


def read(player, content):
    choose(player.go("cats/custom/"), content)
    expect(player.button("Next step")).to_be_visible()
    return draft(player)


@pytest.fixture(scope="module")
def rows(committed):
    banks = (committed[name].rows for name in ("cats-free", "cats-daily-big", "cats-journey"))
    return {row["board"].count("/") + 1: row for bank in banks for row in bank}


@pytest.mark.sweep
@pytest.mark.parametrize("look", LOOKS)
def test_screens_and_crops_are_read_when_scaled_and_compressed(visit, rows, look):
    player = visit(None)
    for size, kind, scale, part in [
        (min(rows), "png", 1, None),
        (7, "jpeg", 0.4, None),
        (9, "webp", 0.5, CROP),
        (max(rows), "jpeg", 0.7, CROP),
    ]:
        board, solution = rows[size]["board"], rows[size]["solution"]
        crosses = sorted(set(range(size)) - set(solution))
        picture = draw(board, look, solution[:2], crosses)
        assert read(player, saved(picture.crop(part), kind, scale)) == board, size
        assert marks(player) == (list(solution[:2]), crosses, []), size


@pytest.mark.parametrize(
    ("name", "board", "cats"),
    [
        (
            "small-crowns",
            "AABBBBB/AAACDBB/AACCDBB/EACFFBB/GGCCFBB/GGCFFFB/GCCFFFB",
            [6, 9, 18, 21, 31, 36, 47],
        ),
        ("faint-lines-6", "AAABBB/ACAABB/ACCBBD/EECBDD/EEEEFD/EEEEEE", []),
        ("borders-only-6", "AAAAAB/AACCAB/ACCCCC/DCEECC/DDDEFF/DDDEEF", []),
    ],
)
def test_pictures_that_other_code_drew_are_read(visit, name, board, cats):
    player = visit(None)
    assert read(player, (FILES / f"{name}.png").read_bytes()) == board
    assert marks(player) == (cats, [], [])


@pytest.mark.sweep
@pytest.mark.parametrize("cross", [None, Mark("cross", 0.16), Mark("dot", 0.12)], ids=str)
def test_small_marks_of_any_shape_come_over_as_cats(visit, rows, cross):
    player, board, solution = visit(None), rows[7]["board"], list(rows[7]["solution"])
    crosses = sorted(set(range(20)) - set(solution)) if cross else []
    for turn, shape in enumerate(["crown", "star", "dot", "Q", "cat", "ring"]):
        cats, look = solution[: 1 + turn], list(LOOKS)[turn]
        picture = draw(board, look, cats, crosses, Mark(shape, 0.36), cross).crop(CROP)
        assert read(player, saved(picture, "jpeg", 0.6)) == board, shape
        assert marks(player) == (cats, crosses, []), shape


@pytest.mark.sweep
def test_a_dimmed_or_faded_board_is_read(visit, rows):
    player, board, cats = visit(None), rows[9]["board"], list(rows[9]["solution"][:3])
    for look, share, shade in [
        ("tiles", 0.2, "black"),
        ("faint lines", 0.4, "black"),
        ("bordered", 0.3, "white"),
    ]:
        picture = dimmed(draw(board, look, cats).crop(CROP), share, shade)
        assert read(player, saved(picture, scale=0.6)) == board, look
        assert marks(player) == (cats, [], []), look


@pytest.mark.sweep
def test_squares_that_a_hint_left_lit_are_read_and_ringed(visit, rows):
    board = rows[6]["board"]
    lit = draw(board, "tiles")
    picture, box = dimmed(lit, 0.3), (MARGIN, TOP, MARGIN + 333, TOP + 166)
    picture.paste(lit.crop(box), box)
    player = visit(None)
    assert read(player, saved(picture, scale=0.5)) == board
    assert player.lit("target") == [0, 1]


@pytest.mark.sweep
def test_a_mark_in_doubt_is_ringed_and_a_tap_settles_it(visit, rows):
    board, solution = rows[6]["board"], rows[6]["solution"]
    stray = min(set(range(36)) - set(solution))
    player = visit(None)
    read(player, saved(draw(board, "ruled", [stray], cat=Mark("crown", 0.4)), scale=0.5))
    expect(player.message).to_contain_text("Are the ringed marks right?")
    assert marks(player) == ([stray], [], [stray])
    player.cell(stray).click()
    assert (draft(player), marks(player)) == (board, ([], [], []))
    assert marks(player.press("Undo")) == ([stray], [], [stray])


@pytest.mark.sweep
def test_marks_and_colours_outlast_clear_and_undo_and_count_in_all_steps(visit, rows):
    board, cats = rows[6]["board"], list(rows[6]["solution"][:4])
    player = visit(None)
    read(player, saved(draw(board, "tiles", cats), scale=0.5))
    fill = player.cell(0).evaluate("(cell) => getComputedStyle(cell).backgroundColor")
    assert marks(player.press("Clear")) == ([], [], [])
    assert marks(player.press("Undo")) == (cats, [], [])
    expect(player.cell(0)).to_have_css("background-color", fill)
    expect(player.button("Compare with your screenshot")).to_be_visible()
    expect(player.button("Next step")).to_be_visible()
    placed = player.press("All steps").page.locator('#steps [data-state="cat"]')
    expect(placed).to_have_count(4)
    player.press("From the start")
    expect(placed).to_have_count(0)


@pytest.mark.sweep
@pytest.mark.parametrize("way_in", ["Next step", "Play"])
def test_going_back_and_on_again_keeps_the_game(visit, rows, way_in):
    board, solution = rows[6]["board"], list(rows[6]["solution"])
    address = f"cats/custom/?edit={board}&cats={solution[0]}"

    def go_on(cats):
        expect(player.button("Next step")).to_be_visible()
        player.press(way_in).expect_status("playing")
        player.page.wait_for_url(lambda url: "cats=" not in url)
        assert player.cells_in("cat") == cats

    player = visit(address)
    go_on(solution[:1])
    player.place_cats(solution[1:3])
    player.reload().expect_status("playing")
    assert player.cells_in("cat") == solution[:3]
    player.page.go_back()
    go_on(solution[:3])
    player.go(f"{address}.{solution[5]}")
    go_on([solution[0], solution[5]])


@pytest.mark.sweep
def test_hints_name_the_pictures_colours_and_use_letters_if_words_fail(visit):
    game = "cats/custom/?board=AAAA/BACC/BBBC/BDBB&fills="
    player = visit(f"{game}e89be0.c86e8a.a5714e.c9a42f")
    for square, name in {0: "Light pink", 4: "Dark pink", 6: "Brown", 13: "Mustard"}.items():
        expect(player.cell(square)).to_have_attribute("aria-label", re.compile(f", {name},"))
    expect(player.page.locator("#board.lettered")).to_have_count(0)
    player.go(f"{game}8fb1f0.a0a8f8.a5714e.c9a42f")
    expect(player.cell(4)).to_have_attribute("aria-label", re.compile(", Blue B,"))
    expect(player.page.locator("#board.lettered")).to_have_count(1)


@pytest.mark.sweep
@pytest.mark.parametrize("route", ["cats/custom/", "cats/custom/?board=AAAA/BACC/BBBC/BDBB"])
def test_no_reader_is_loaded_early_and_no_huge_picture_is_decoded(visit, route):
    player, requests = visit(None, cold=True), []
    player.context.on("request", lambda request: requests.append(request.url))
    player.context.add_init_script("createImageBitmap = () => { throw new Error('decoded') }")
    expect(player.go(route).cell(0)).to_be_visible()
    assert not re.search("reading|pasted-text|intake|screenshot/worker", " ".join(requests))
    # Padded, so that it is too large to be carried from the game to the editor as it is.
    huge = saved(Image.new("1", (7000, 7000))) + bytes(2_000_000)
    player.page.evaluate(SEND_FILE, ["paste", b64encode(huge).decode()])
    expect(player.message).to_contain_text("40 million pixels")
    assert not [url for url in requests if "screenshot/worker" in url]


@pytest.mark.sweep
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


@pytest.mark.sweep
def test_a_colour_too_many_is_ringed_and_the_verdict_says_so(visit):
    picture = draw("AABBB/AABBB/CCCDD/CCCDD/EEEEE", "tiles")
    ImageDraw.floodfill(picture, (MARGIN + 100, TOP + 100), (190, 150, 110))
    player = visit("cats/custom/")
    choose(player, saved(picture, scale=0.5))
    expect(player.message).to_contain_text("We may have misread the ringed squares")
    assert player.lit("target") == [0]


@pytest.mark.sweep
def test_a_picture_with_no_board_gets_a_plain_message(visit, rows, tmp_path):
    player = visit("sudoku/daily/")
    player.expect_status("playing")
    sudoku = player.page.screenshot()
    for content, message in [
        (sudoku, "no board"),
        (saved(Image.effect_noise((500, 500), 80)), "no board"),
        (saved(draw("/".join(["AAAAAA"] * 6), "tiles")), "no board"),
        # One colour is missing, which the noise of a JPEG must not make up.
        (saved(draw(rows[8]["board"].replace("B", "A"), "no lines"), "jpeg", 0.6), "no board"),
        (b"not a picture", "could not be opened"),
    ]:
        choose(player.go("cats/custom/"), content)
        expect(player.message).to_contain_text(message)
    (tmp_path / "large.png").write_bytes(bytes(20_000_001))
    player.go("cats/custom/").page.set_input_files("#screenshot-file", tmp_path / "large.png")
    expect(player.message).to_contain_text("over 20 MB")


@pytest.mark.sweep
def test_a_double_tap_of_the_cat_tool_places_one_cat(visit, rows):
    player, cat = visit(None), rows[6]["solution"][0]
    read(player, saved(draw(rows[6]["board"], "tiles"), scale=0.5))
    player.page.locator('#review-tools [value="cats"]').check(force=True)
    player.place_cats([cat])
    assert player.cells_in("cat") == [cat]


@pytest.mark.sweep
def test_the_home_page_leads_back_to_a_game_in_its_pictures_colours(visit):
    player = visit("cats/custom/?board=AAAA/BACC/BBBC/BDBB&fills=e89be0.c86e8a.a5714e.c9a42f")
    player.cell(1).click()
    player.go("").press("Pick up where you left off")
    expect(player.cell(13)).to_have_attribute("aria-label", re.compile(", Mustard,"))
    assert player.cells_in("cross") == [1]
