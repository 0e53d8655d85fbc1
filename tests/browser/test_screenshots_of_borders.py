from itertools import cycle

import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from pipeline.games.cats.board import write_board
from tests.browser.other_apps import CROP, MARGIN, SCREEN, TOP, Mark, draw, saved
from tests.browser.printed_boards import DOT, STYLES, printed, scanned
from tests.browser.test_screenshots import choose, draft, marks, read
from tests.reading.board_texts import TWO_CATS

SOLUTION = [0, 7, 12, 14, 19, 25, 30, 32, 37, 44, 49, 51, 56, 62, 63, 67, 74, 78]
CATS, CROSSES = SOLUTION[:8], sorted(set(range(40)) - set(SOLUTION))
SIDE = (SCREEN[0] - 2 * MARGIN) / 9


def staircase(size):
    """Regions of unequal areas, which run along the rows and step down."""
    squares = [divmod(square, size) for square in range(size * size)]
    return write_board([max(0, down - (across + down >= size)) for down, across in squares])


def box_of(left, top, right, bottom):
    """From squares to pixels."""
    return (MARGIN + left * SIDE, TOP + top * SIDE, MARGIN + right * SIDE, TOP + bottom * SIDE)


def test_a_two_star_board_comes_over_with_its_stars_and_keeps_two_when_tapped(visit):
    player = visit(None)
    picture = printed(TWO_CATS, "dashed", CATS, CROSSES)
    assert read(player, saved(picture, "jpeg", 0.5)) == TWO_CATS
    assert marks(player) == (CATS, CROSSES, [])
    player.cell(1).click()
    assert draft(player) == TWO_CATS.replace("2:AB", "2:AA")


@pytest.mark.sweep
@pytest.mark.parametrize(("style", "cross"), [*zip(STYLES, cycle([DOT, Mark("cross", 0.5)]))])
def test_each_style_is_read_when_marked_shaded_scanned_or_large(visit, style, cross):
    player = visit(None)
    shaded = printed(TWO_CATS, style, CATS, CROSSES, cross, shaded=range(20, 60, 3))
    askew = scanned(printed(TWO_CATS, style, CATS, CROSSES, cross), degrees=1.5)
    for picture in (shaded.crop(CROP), askew):
        assert read(player, saved(picture, "jpeg", 0.6)) == TWO_CATS
        assert marks(player) == (CATS, CROSSES, [])
    choose(player.go("cats/custom/"), saved(printed(staircase(14), style), "webp", 0.5))
    expect(player.button("Compare with your screenshot")).to_be_visible()
    assert (draft(player), marks(player)) == (staircase(14), ([], [], []))


@pytest.mark.sweep
def test_a_coloured_board_takes_two_cats_too(visit):
    player, picture = visit(None), draw(TWO_CATS.removeprefix("2:"), "tiles", CATS, CROSSES)
    assert read(player, saved(picture, scale=0.5)) == TWO_CATS
    assert marks(player) == (CATS, CROSSES, [])


@pytest.mark.sweep
def test_a_gap_in_a_border_is_closed_and_ringed(visit):
    player, picture = visit(None), printed(TWO_CATS, "grey lines")
    ImageDraw.Draw(picture).rectangle(box_of(5.1, 4.9, 5.9, 5.1), "white")
    choose(player.go("cats/custom/"), saved(picture, scale=0.5))
    expect(player.message).to_contain_text("We may have misread the ringed squares")
    assert (draft(player), player.lit("target")) == (TWO_CATS, [41, 50])


@pytest.mark.sweep
def test_a_border_too_many_is_ringed(visit):
    player, picture = visit(None), printed(TWO_CATS, "grey lines")
    ImageDraw.Draw(picture).rectangle(box_of(-0.04, 4.96, 1.04, 6.04), outline="#222", width=8)
    choose(player.go("cats/custom/"), saved(picture, scale=0.5))
    expect(player.message).to_contain_text("We may have misread the ringed squares")
    assert (draft(player), player.lit("target")) == (TWO_CATS, [36, 45, 46, 54])


@pytest.mark.sweep
@pytest.mark.parametrize("squares", [5, 6, 7, 8])
def test_a_piece_of_a_grid_never_passes_for_a_board(visit, squares):
    piece = printed(TWO_CATS, "black lines").crop(box_of(-0.3, -0.3, squares + 0.2, squares + 0.2))
    player = visit("cats/custom/")
    choose(player, saved(piece, scale=0.5))
    expect(player.message).to_contain_text("It needs the whole grid")
