import json
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games import load_game
from pipeline.games.sudoku.generator import generate_board
from pipeline.logic.grader import LEVELS
from pipeline.support.errors import InputError

SUDOKU = load_game("sudoku")


def sees(one, other):
    same_box = (one // 27, one % 9 // 3) == (other // 27, other % 9 // 3)
    return one != other and (one // 9 == other // 9 or one % 9 == other % 9 or same_box)


PEERS = [[other for other in range(81) if sees(cell, other)] for cell in range(81)]


def count_by_backtracking(board, most=2):
    options = {
        cell: set("123456789") - {board[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if board[cell] == "."
    }
    if not options:
        return int(all(board[cell] != board[peer] for cell in range(81) for peer in PEERS[cell]))
    cell, count = min(options, key=lambda cell: len(options[cell])), 0
    for digit in sorted(options[cell]):
        if count < most:
            count += count_by_backtracking(board[:cell] + digit + board[cell + 1 :], most - count)
    return count


def test_cp_sat_agrees_with_backtracking():
    seen = set()

    @settings(max_examples=60)
    @given(st.integers(0, 2**63), st.sets(st.integers(0, 80), max_size=9), st.booleans())
    def agrees(key, blanked, spoiled):
        full, _ = generate_board(key, aim=0)
        board = "".join("." if cell in blanked else mark for cell, mark in enumerate(full))
        if spoiled:
            cell = board.index(".")
            free = sorted(set("123456789") - {board[peer] for peer in PEERS[cell]})
            board = board.replace(".", free[0], 1)
        seen.add(count := count_by_backtracking(board))
        assert len(SUDOKU.solutions(board)) == count

    agrees()
    assert seen == {0, 1, 2}


def test_clashing_clues_have_no_solution():
    assert SUDOKU.solutions("11" + "." * 79) == []


def test_the_banks_are_symmetric_and_easy_keeps_36_clues(committed):
    for row in committed["sudoku-free"].rows + committed["sudoku-daily"].rows:
        blanks = [mark == "." for mark in row["board"]]
        assert blanks == blanks[::-1]
        assert row["level"] != "easy" or blanks.count(False) >= 36


def test_scores_rise_with_the_level(committed):
    rows = committed["sudoku-free"].rows
    middles = [median(row["score"] for row in rows if row["level"] == level) for level in LEVELS]
    assert middles == sorted(middles)


def test_solve_explains_an_expert(purrzle, tmp_path, committed):
    row = next(row for row in committed["sudoku-free"].rows if "xy-wing" in row["techniques"])
    (tmp_path / "board").write_text(row["board"].replace(".", "0"))
    verdict = json.loads(purrzle("solve", "sudoku", "board", "--json", "--explain").out)
    assert [verdict[key] for key in ("board", "solution", "level")] == [
        row["board"],
        row["solution"],
        "expert",
    ]
    assert any(step.startswith("XY-wing: If r") for step in verdict["steps"])


@pytest.mark.parametrize(("text", "cause"), [("1" * 80, "80 cells"), ("a" * 81, "'a' is neither")])
def test_a_malformed_board_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        SUDOKU.notation.from_field(text)
