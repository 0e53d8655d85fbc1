import pytest
from playwright.sync_api import expect


def walk_to(player, start, cell, size):
    down, across = cell // size - start // size, cell % size - start % size
    player.keys(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
    player.keys(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))


@pytest.mark.parametrize(
    ("game", "size", "at"), [("cats", 6, 0), ("sudoku", 9, 0), ("trap", 11, 60)]
)
def test_each_game_is_won_by_keyboard_alone_and_announced(visit, committed, game, size, at):
    row = committed[f"{game}-daily"].rows[7]
    if game == "sudoku":
        moves = [(cell, row["solution"][cell]) for cell in range(81) if row["board"][cell] == "."]
    else:
        moves = [(cell, "Enter") for cell in row.get("par_line") or row["solution"]]
    player = visit(f"{game}/daily/")
    player.expect_board(row["board"])
    announcer = player.page.locator("[aria-live]")
    for _ in range(12):
        if not player.page.locator("[data-cell]:focus").count():
            player.keys("Tab")
    for turn, (cell, key) in enumerate(moves):
        walk_to(player, at, cell, size)
        player.keys(key)
        at = cell
        if turn == 0:
            expect(announcer).to_contain_text("column")
            place = f"Row {cell // size + 1}, column {cell % size + 1}, "
            assert player.cell(cell).get_attribute("aria-label").startswith(place)
    player.expect_status("won")
    expect(announcer).to_contain_text(player.ending.get_by_role("heading").inner_text())
    expect(player.ending).to_be_focused()


@pytest.mark.sweep
def test_reduced_motion_and_forced_colours(visit):
    player = visit("cats/", reduced_motion="reduce", forced_colors="active")
    player.place_cats([4])
    assert player.page.evaluate("document.getAnimations().length") == 0
    fills = "cells => new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor)).size"
    assert player.page.locator("[data-cell]").evaluate_all(fills) == 4
    player.go("trap/").expect_status("playing")
    fill = "circle => getComputedStyle(circle).fill"
    circles = [player.page.locator(f'[data-state="{s}"] circle').first for s in ("wall", "empty")]
    assert len({circle.evaluate(fill) for circle in circles}) == 2
