import pytest
from playwright.sync_api import expect


@pytest.fixture
def play(visit):
    """The day's first row is `.7..8351.`, and its first column has an 8."""

    def with_settings(**settings):
        player = visit("sudoku/daily/", saved={"settings": settings})
        player.expect_status("playing")
        return player

    return with_settings


def key(player, digit):
    return player.page.locator(f'[data-digit="{digit}"]')


def labels(player, *cells):
    return [player.cell(cell).get_attribute("aria-label").split(", ", 3)[3] for cell in cells]


def selected(player):
    return player.page.locator('[aria-selected="true"]').evaluate_all(
        "cells => cells.map((cell) => Number(cell.dataset.cell))"
    )


def look(player, cell):
    style = "piece => getComputedStyle(piece).color + getComputedStyle(piece).textDecorationLine"
    return player.cell(cell).locator(".piece").evaluate(style)


@pytest.mark.sweep
@pytest.mark.parametrize("modifier", ["Shift", "Control", "Meta"])
def test_a_click_with_a_key_held_adds_a_cell_or_takes_it_out(play, modifier):
    player = play()
    player.cell(0).click()
    for cell, cells in [(2, [0, 2]), (3, [0, 2, 3]), (2, [0, 3]), (2, [0, 2, 3]), (2, [0, 3])]:
        player.cell(cell).click(modifiers=[modifier])
        assert selected(player) == cells
    player.keys("4")
    assert labels(player, 0, 2, 3) == ["empty, notes 4", "empty", "empty, notes 4"]
    player.page.keyboard.down(modifier)
    player.cell(3).drag_to(player.cell(5))
    player.page.keyboard.up(modifier)
    assert selected(player) == [0, 3, 4, 5]


@pytest.mark.sweep
@pytest.mark.parametrize("steps", [1, 40])
def test_a_drag_takes_the_cells_that_it_crosses_and_not_those_that_it_clips(play, steps):
    player = play()
    mouse, side = player.page.mouse, player.cell(0).bounding_box()["width"]
    for cells, (right, down) in [
        ([0, 10, 20, 30], (0.3, 0)),
        ([8, 16, 24, 32], (0, -0.3)),
        ([36, 37, 38, 39], (0, 0.45)),
        ([44, 53, 62, 71], (-0.45, -0.45)),
    ]:
        first, last = [
            (x + right * side, y + down * side) for x, y in map(player.centre, cells[::3])
        ]
        mouse.move(*first)
        mouse.down()
        mouse.move(*last, steps=steps)
        mouse.up()
        assert selected(player) == cells


@pytest.mark.sweep
def test_digit_first_works_from_the_keyboard(play):
    player = play(digitFirst=True, markMistakes=False)
    player.keys("4")
    player.cell(0).click()
    player.keys("6", "ArrowRight", "ArrowRight", "Enter")
    assert labels(player, 0, 2) == ["4", "6"]
    player.keys("Backspace", "Shift+Digit9", " ")
    assert labels(player, 0, 2) == ["4", "empty, notes 9"]


@pytest.mark.sweep
def test_digit_first_takes_up_the_key_that_marks_several_cells(play):
    player = play(digitFirst=True, markMistakes=False)
    key(player, 4).click()
    player.cell(2).drag_to(player.cell(3))
    for digit in (4, 6):
        key(player, digit).click()
        expect(key(player, digit)).to_have_attribute("aria-pressed", "true")
    assert labels(player, 2, 3) == ["empty, notes 4 6"] * 2
    player.cell(0).click()
    assert labels(player, 0) == ["6"]


@pytest.mark.sweep
def test_digit_first_writes_in_each_cell_that_is_tapped(play):
    player = play(digitFirst=True, markMistakes=False)
    key(player, 4).click()
    for cell in (0, 1, 10):
        player.cell(cell).click()
    key(player, 6).click(delay=600)
    player.cell(2).click()
    assert labels(player, 0, 1, 10, 2) == ["4", "given 7", "4", "empty, notes 6"]
    key(player, 5).click()
    player.cell(0).click()
    assert labels(player, 0) == ["5"]
    player.press("Erase").cell(0).click()
    assert labels(player, 0) == ["empty"]


def test_a_long_press_writes_a_note_and_no_digit(play):
    player = play()
    player.cell(0).click()
    key(player, 4).click(delay=600)
    assert labels(player, 0) == ["empty, notes 4"]


def test_several_cells_are_marked_as_one_move_which_a_reload_keeps(play):
    player = play(moreMarks=True)
    player.cell(0).drag_to(player.cell(2))
    player.cell(8).click(modifiers=["Shift"])
    player.keys("4", "c", "9")
    player.press("Colour")
    key(player, 2).click()
    marked = "empty, notes 4, corner notes 9, Blue"
    player.reload().expect_status("playing")
    assert labels(player, 0, 1, 2, 3, 8) == [marked, "given 7, Blue", marked, "empty", marked]
    player.press("Undo", "Undo").cell(2).click()
    player.keys("Shift+ArrowRight", "4")
    assert labels(player, 0, 2, 3) == ["empty, notes 4"] * 3
    player.keys("Backspace")
    assert labels(player, 0, 2, 3) == ["empty, notes 4", "empty", "empty"]


def test_only_clashes_passes_a_wrong_digit_that_breaks_no_rule(play, committed):
    player = play(clashesOnly=True)
    player.press("Auto-notes").cell(0).click()
    fitting = labels(player, 0)[0].split("notes ")[1].split()
    wrong = next(one for one in fitting if one != committed["sudoku-daily"].rows[7]["solution"][0])
    for digit, label in ((wrong, wrong), ("7", "wrong 7")):
        player.keys(digit)
        assert labels(player, 0) == [label]
    assert labels(player, 1) == ["given 7, clashes"]
    assert len({look(player, cell) for cell in (0, 1)}) == 1
    player.page.emulate_media(media="print")
    assert look(player, 1) == look(player, 4)
    player.keys("Backspace")
    assert labels(player, 1) == ["given 7"]


@pytest.mark.sweep
def test_a_coloured_cell_shows_that_it_has_the_same_digit(play):
    player = play(moreMarks=True)
    player.cell(4).click()
    player.keys("v", "1", "v")
    player.cell(80).click()
    unlit = player.cell(4).screenshot()
    player.cell(56).click()
    player.keys("8")
    assert player.cell(4).get_attribute("data-near") == "same"
    assert player.cell(4).screenshot() != unlit


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("width", "height", "rows"), [(360, 640, 1), (390, 844, 3), (1280, 800, 3)]
)
def test_the_keypad_is_square_where_there_is_room(visit, width, height, rows):
    player = visit("sudoku/daily/", viewport={"width": width, "height": height})
    assert len({key(player, digit).bounding_box()["y"] for digit in range(1, 10)}) == rows
    expect(key(player, 9)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("route", ["sudoku/daily/", "sudoku/daily/killer/"])
def test_digits_and_notes_can_be_larger(visit, route):
    player = visit(route)
    player.expect_status("playing")
    player.press("Auto-notes").click(player.cells_in("empty")[0]).keys("1")
    size = "mark => parseFloat(getComputedStyle(mark).fontSize)"
    marks = [player.page.locator(f"#board {kind}").first for kind in (".piece", ".note")]
    before = [mark.evaluate(size) for mark in marks]
    player.set("Larger digits")
    player.reload()
    assert min(mark.evaluate(size) / was for mark, was in zip(marks, before, strict=True)) > 1.1
