from math import isqrt

import pytest

from pipeline.games import every_game, load_game
from pipeline.logic.model import members

GUIDES = [
    pytest.param(game, guide, id=f"{game.name} {name}")
    for game in every_game()
    for name, guide in game.display.guides.items()
    if not name.endswith(("star", "queen"))
]


@pytest.mark.parametrize(("game", "guide"), GUIDES)
def test_a_books_example_is_a_puzzle_and_its_marks_are_true(game, guide):
    facts = game.judge(guide.example, explain=False).facts
    assert (facts["solutions"], facts["solution"]) == (1, guide.example["solution"])
    held = list(members(game.solve_by_hand(guide.example["board"]).placed))
    for _, marks in guide.steps[:-1]:
        if game.name == "cats":
            assert set(marks.answered) <= set(held) and not set(marks.crossed) & set(held)
        else:
            assert {guide.example["board"][at] for at in (*marks.answered, *marks.crossed)} == {"."}


@pytest.mark.parametrize("name", ["usual", "size-4", "size-6"])
def test_each_step_of_a_sudoku_example_follows_from_what_is_on_its_board(name):
    sudoku = load_game("sudoku")
    guide = sudoku.display.guides[name]
    board, model = guide.example["board"], sudoku.model(guide.example["board"])
    solution, size = sudoku.read_solution(guide.example["solution"]), isqrt(len(board))
    for _, marks in guide.steps[:-1]:
        (cell,) = set(marks.answered) & set(marks.shaded)
        earlier = [solution[at] for at in marks.answered if at != cell]
        still_open = model.start([*sudoku.givens(board), *earlier]).open
        digit = solution[cell] % size
        places = [at for at in marks.shaded if still_open >> size * at + digit & 1]
        digits = list(members(still_open & model.units[cell].bits))
        assert places == [cell] if marks.crossed else digits == [solution[cell]]
