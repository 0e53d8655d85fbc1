import pytest

from pipeline.games import every_game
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
