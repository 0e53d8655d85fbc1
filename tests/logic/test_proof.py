import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games import load_game
from pipeline.games.cats.board import model_of
from pipeline.games.protocol import RejectedError
from pipeline.logic import proof
from pipeline.logic.proof import find_solutions
from pipeline.support.errors import UnfinishedProofError
from tests.games.cats.oracle import all_solutions, boards


def test_cp_sat_agrees_with_backtracking():
    counts_seen = set()

    @settings(max_examples=300)
    @given(boards())
    def agrees(board):
        expected, found = all_solutions(board), find_solutions(model_of(board))
        assert len(found) == min(len(expected), 2)
        assert all(solution in expected for solution in found)
        assert len({tuple(solution) for solution in found}) == len(found)
        counts_seen.add(len(found))

    agrees()
    assert counts_seen == {0, 1, 2}


def test_givens_hold_for_one_proof_only():
    model = model_of("AAAA/BBBB/CCCC/DDDD")
    assert find_solutions(model, givens=[2]) == [[2, 4, 11, 13]]
    assert find_solutions(model, givens=[0]) == []
    assert len(find_solutions(model)) == 2


@given(boards(), st.data())
def test_a_claimed_solution_changes_no_verdict(board, data):
    expected = all_solutions(board)
    anything = st.lists(st.integers(-1, len(board)), max_size=8)
    claimed = data.draw(st.sampled_from(expected) | anything if expected else anything)
    found = find_solutions(model_of(board), claimed=claimed)
    assert len(found) == min(len(expected), 2)
    assert all(solution in expected for solution in found)


def test_a_claim_must_keep_the_givens_and_the_cats_apart():
    model = model_of("AAAA/BBBB/CCCC/DDDD")
    assert find_solutions(model, givens=[0], claimed=[2, 4, 11, 13]) == []
    assert find_solutions(model, givens=[0], claimed=[0, 5, 10, 15]) == []


def test_a_search_out_of_budget_gives_no_verdict():
    with pytest.raises(UnfinishedProofError):
        find_solutions(model_of("/".join(letter * 12 for letter in "ABCDEFGHIJKL")), budget=0)


def test_a_solution_with_an_unfinished_second_search_is_not_a_pass(monkeypatch):
    answers = [[2, 4, 11, 13]]

    def solve_once(*_):
        if answers:
            return answers.pop()
        raise UnfinishedProofError("out of budget")

    monkeypatch.setattr(proof, "_solve", solve_once)
    with pytest.raises(RejectedError, match="ran out of budget"):
        load_game("cats").prove({"board": "AAAA/BBBB/CCCC/DDDD"})


def test_fixed_cats_do_not_help_the_proof():
    with pytest.raises(RejectedError, match="several solutions"):
        load_game("cats").prove({"board": "AAAA/BBBB/CCCC/DDDD", "starters": [2]})
