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


@pytest.mark.parametrize(
    ("width", "height", "rows"), [(360, 640, 1), (390, 844, 3), (1280, 800, 3)]
)
def test_the_keypad_is_square_where_there_is_room(visit, width, height, rows):
    player = visit("sudoku/daily/", viewport={"width": width, "height": height})
    assert len({key(player, digit).bounding_box()["y"] for digit in range(1, 10)}) == rows
    expect(key(player, 9)).to_be_in_viewport(ratio=1)
