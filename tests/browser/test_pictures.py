import re

import pytest
from playwright.sync_api import expect

from pipeline.games import load_game

HEART = "......./.CC.CC./.CCCCC./.CCCCC./..CCC../...C.../......."
FILL = "cell => getComputedStyle(cell).backgroundColor"


def test_a_picture_daily_has_its_colours_and_is_named_only_when_won(visit, committed):
    row = next(row for row in committed["cats-daily-big"].rows if row["title"] == "Heart")
    player = visit("cats/daily/big/", now="2027-02-14T12:00:00Z")
    player.expect_board(row["board"])
    assert (player.stat("hearts"), player.stat("hints")) == (3, 5)
    assert ", Red, " in player.cell(34).get_attribute("aria-label")
    assert "Heart" not in "".join(player.page.locator("h1, #credit, #message").all_inner_texts())
    player.win_cats(row)
    expect(player.reload().ending.get_by_role("heading")).to_have_text("Heart")
    assert len({player.cell(cell).evaluate(FILL) for cell in range(100)}) == 2


@pytest.mark.sweep
def test_a_solved_picture_hangs_in_the_gallery(visit, committed):
    first, second = committed["cats-gallery"].rows[:2]
    player = visit("cats/gallery/")
    wall = player.page.get_by_label("Gallery", exact=True)
    expect(wall.get_by_role("link")).to_have_count(len(committed["cats-gallery"].rows))
    expect(wall).not_to_contain_text(first["title"])
    wall.get_by_role("link").first.click()
    player.expect_board(first["board"])
    expect(player.page.locator('[data-stat="hearts"]')).to_be_hidden()
    player.win_cats(first)
    player.press("Next picture").expect_board(second["board"])
    player.reload().expect_board(second["board"])
    player.press("Gallery")
    expect(wall.get_by_role("link", name=first["title"]).locator("svg")).to_be_visible()
    expect(wall).not_to_contain_text(second["title"])


@pytest.mark.sweep
def test_a_drawing_is_finished_again_and_played_by_its_link(visit):
    player = visit(f"cats/custom/?edit={HEART}", now=None).press("Finish my drawing")
    player.page.wait_for_url(re.compile("drawn=C"))
    first = player.page.url
    player.reload().press("Try another")
    player.page.wait_for_url(lambda url: url != first)
    expect(player.message).to_contain_text("No guessing needed")
    player.page.get_by_role("button", name="Play", exact=True).click()
    board = player.board
    assert (re.sub("[^C/]", ".", board), board in first) == (HEART, False)
    assert len(load_game("cats").solutions(board)) == 1
    expect(player.cell(8)).to_have_attribute("data-tone", "bold")


@pytest.mark.sweep
def test_a_heart_in_several_strokes_is_finished_and_outlasts_a_touch_up(visit):
    player = visit("cats/custom/", now=None)
    strokes = [(9, 10), (13, 14), (17, 22), (25, 30), (34, 37), (43, 44)]
    for first, last in strokes:
        player.cell(first).drag_to(player.cell(last))
    expect(player.press("Finish my drawing").message).to_contain_text("No guessing needed")
    heart = [square for first, last in strokes for square in range(first, last + 1)]
    bold = player.page.locator('#board [data-tone="bold"]')
    squares = "all => all.map((cell) => Number(cell.dataset.cell))"
    assert bold.evaluate_all(squares) == heart
    player.cell(43).drag_to(player.cell(51))
    expect(player.button("Try another")).to_be_visible()
    assert bold.evaluate_all(squares) == [*heart, 51]
    assert player.press("Undo", "Undo").page.locator("#board [data-tone]").count() == 0


@pytest.mark.sweep
def test_a_drawing_that_cannot_work_is_explained_and_kept(visit):
    player = visit("cats/custom/?edit=...../AA.BB/...../...../.....").press("Finish my drawing")
    expect(player.message).to_contain_text("Yellow A and Blue B only fit in row 2")
    expect(player.page.locator("[data-cell][data-letter]")).to_have_count(4)
