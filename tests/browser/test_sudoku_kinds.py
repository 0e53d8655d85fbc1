import re

import pytest
from playwright.sync_api import expect

from pipeline.games.sudoku.board import layout_of
from tests.browser.player import won_on


def shown(player, selector):
    return player.page.locator(selector).locator("visible=true")


def test_the_mini_has_six_keys_its_own_rules_and_its_own_times(visit, committed):
    row = committed["sudoku-daily-mini"].rows[7]
    classic = {"result:sudoku:easy:a": won_on("2026-10-01", level=row["level"])}
    player = visit("sudoku/daily/mini/", saved=classic)
    player.expect_board(row["board"])
    expect(shown(player, "[data-digit]")).to_have_count(6)
    expect(shown(player, "#about > p").first).to_contain_text("2×3 box holds the digits 1 to 6")
    blank = row["board"].index(".")
    player.click(blank).keys("7")
    assert player.states()[blank] == "empty"
    player.win_sudoku(row)
    expect(player.ending.locator("header")).to_have_text("Solved without a slip")
    expect(player.go("stats/").page.locator("#sudoku tbody th")).to_have_text(["Easy", "6×6 Easy"])


def test_a_killer_names_its_cages_and_adds_them_up(visit, committed):
    row = committed["sudoku-daily-killer"].rows[7]
    cages = layout_of(row["board"]).cages
    player = visit("sudoku/daily/killer/")
    expect(player.page.locator(".cages text")).to_have_text([str(cage.total) for cage in cages])
    expect(player.page.get_by_role("heading", name="Killer Sudoku")).to_be_visible()
    cells, total = next(cage for cage in cages if len(cage.cells) == 3)
    expect(player.cell(cells[1])).to_have_accessible_name(re.compile(f"sum {total} in 3 cells"))
    player.click(cells[1])
    expect(player.message).to_contain_text("+".join(sorted(row["solution"][at] for at in cells)))
    player.win_sudoku(row)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "levels", "cells"), [("4×4", 1, 16), ("6×6", 3, 36), ("Killer", 4, 81)]
)
def test_the_lobby_deals_each_kind_and_the_home_page_leads_back_to_it(visit, kind, levels, cells):
    player = visit("sudoku/")
    player.page.get_by_role("radio", name=kind).check()
    expect(shown(player.reload(), "[data-level]")).to_have_count(levels)
    player.tap('[data-level="easy"]')
    board = player.board
    player.click(board.index(".")).keys("1")
    player.go("").press(f"Sudoku, {kind} Easy").expect_board(board)
    assert (len(player.states()), player.states()[board.index(".")]) == (cells, "1")
    player.press("New game").page.get_by_role("radio", name="9×9").check()
    player.press("Normal", "Discard and start")
    expect(shown(player, "[data-digit]")).to_have_count(9)
    expect(player.page.locator(".cages")).to_have_count(0)
