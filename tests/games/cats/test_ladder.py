import pytest
from hypothesis import given, settings

from pipeline.games import load_game
from pipeline.games.cats.board import model_of, symmetries
from pipeline.games.cats.ladder import TECHNIQUES, ladder_of
from pipeline.logic.model import Position, bit_set, members
from tests.games.cats.oracle import all_solutions, boards
from tests.helpers import call_js, in_english

CATS = load_game("cats")


def find(technique, picture):
    """One technique's step in a position. Capitals are open squares; small letters are out."""
    board = "/".join(picture.split())
    ladder = ladder_of(model_of(board.upper()))
    squares = board.replace("/", "")
    position = Position(bit_set(n for n, mark in enumerate(squares) if mark.isupper()), 0)
    return ladder.finders[list(TECHNIQUES).index(technique)](position)


def test_last_square_needs_exactly_one_left():
    assert find("last-square", "aAaa BBBB CCCC DDDD").place == 1
    assert find("last-square", "aAAa BBBB CCCC DDDD") is None


@pytest.mark.parametrize(
    ("technique", "fires", "removed", "stays_quiet"),
    [
        (
            "region-in-line",
            "AABB CBBB CCDD CCDD",
            [2, 3],
            "AABB ACBB CCDD CCDD",
        ),
        (
            "line-in-region",
            "AAAA ABBC DBCC DDDC",
            [4],
            "AAAB ABBC DBCC DDDC",
        ),
        (
            "squeeze",
            "AABBB ABBCC DDBCC DDEEE DDEEE",
            [6],
            "AAAAA BBBBB CCCCC DDDDD EEEEE",
        ),
        (
            "locked-pair",
            "AABBC AABBC DDDCC DDEEE DDEEE",
            [4, 9],
            "AABBC AABBC ADBCC DDEEE EDBED",
        ),
        (
            "locked-group",
            "AABBCCD AABBCCD AABBCCD EEEFFDD EEFFFGD EFFGGGG EEGGDDG",
            [6, 13, 20],
            "AAAAAAA BBBBBBB CCCCCCC DDDDDDD EEEEEEE FFFFFFF GGGGGGG",
        ),
        (
            "what-if",
            "AAAA BBBB CCCC DDDD",
            [5],
            "aAAa BbbB CccC dDDd",
        ),
    ],
)
def test_each_technique_fires_only_where_it_should(technique, fires, removed, stays_quiet):
    step = find(technique, fires)
    assert (step.technique, list(members(step.remove))) == (technique, removed)
    assert find(technique, stays_quiet) is None


@settings(max_examples=300)
@given(boards())
def test_no_technique_ever_removes_a_square_of_any_solution(board):
    solutions = [bit_set(solution) for solution in all_solutions(board)]
    ladder = ladder_of(model_of(board))
    for position, _ in ladder.walk(ladder.model.start()):
        for step in filter(None, (finder(position) for finder in ladder.finders)):
            after = ladder.model.apply(position, step)
            assert all(solution & ~(after.open | after.placed) == 0 for solution in solutions)
    if len(solutions) != 1:
        assert ladder.grade(ladder.model.start()).level == "beyond"


def test_the_level_does_not_depend_on_which_way_up_a_board_is(committed):
    for row in committed["cats-free"].rows[::25]:
        assert {CATS.solve_by_hand(turned).level for turned in symmetries(row["board"])} == {
            row["level"]
        }


def test_the_browser_takes_the_same_steps_on_banked_boards(committed, stride):
    rows = [row for name, bank in committed.items() if name.startswith("cats") for row in bank.rows]
    rows = rows[::stride]
    puzzles = [{key: row[key] for key in ("board", "starters")} for row in rows]
    graded = call_js("gradeCats", {"puzzles": puzzles, **CATS.display.site_words({}, in_english)})
    for row, result in zip(rows, graded, strict=True):
        assert result["level"] == row["level"]
        assert result["trace"] == CATS.grade(row, in_full=True)["trace"]


def test_hints_alone_lead_from_any_sound_position_to_the_solution(committed):
    rows = committed["cats-journey"].rows + committed["cats-free"].rows[::4]
    puzzles = [CATS.display.encode(row) for row in rows]
    ends = call_js(
        "followCatHints", {"puzzles": puzzles, **CATS.display.site_words({}, in_english)}
    )
    assert ends == ["won"] * len(rows)


def test_five_bulbs_reach_a_cat_on_most_hard_dailies_and_none_is_too_hard(committed):
    rows, order = committed["cats-daily"].rows[:420], list(CATS.display.techniques)
    runs = call_js("bulbsToFirstCat", [CATS.display.encode(row) for row in rows])
    for row, run in zip(rows, runs, strict=True):
        assert all(order.index(name) <= order.index(row["techniques"][-1]) for name in run)
    reached = [len(run) <= 5 for row, run in zip(rows, runs, strict=True) if row["level"] == "hard"]
    assert sum(reached) >= 0.8 * len(reached)
