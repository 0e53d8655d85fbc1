from collections import Counter

import numpy as np
import pytest

from pipeline.games import load_game
from pipeline.games.cats.board import TWO_SIZES, letters_of, with_need, write_board
from pipeline.games.cats.search import FOUND, UNIQUE
from pipeline.games.cats.two.generator import generate_board, passes_shape_rule
from pipeline.games.cats.two.search import find_other_solution, two_geometry_of
from pipeline.games.examine import examine, grade
from pipeline.games.kernels import NONE, new_random
from pipeline.games.plans import TWO, Kind, Want
from pipeline.logic.grader import LEVELS
from tests.games.cats.test_generator import count_pieces, edges
from tests.helpers import sampled

CATS = load_game("cats")


def regions_of(board):
    return np.array([ord(letter) - ord("A") for letter in letters_of(board)])


@pytest.mark.parametrize("keys", sampled([range(4), range(4, 60)]))
@pytest.mark.parametrize("size", TWO_SIZES)
def test_boards_are_unique_connected_and_calm(size, keys):
    for key in keys:
        board = CATS.generate(Want(Kind(size, variant=TWO)), key)[0]["board"]
        assert board == generate_board(size, key)[0]
        assert [len(solution) for solution in CATS.solutions(board)] == [2 * size]
        squares = letters_of(board)
        areas = list(Counter(squares).values())
        assert len(areas) == count_pieces(squares, size) == size
        assert max(areas) <= 0.22 * size * size
        assert areas.count(3) <= 1
        assert 0.54 <= sum(squares[a] != squares[b] for a, b in edges(size)) / size**2 <= 0.62


@pytest.mark.parametrize("size", sampled(TWO_SIZES))
def test_the_search_agrees_with_the_proof_when_a_square_changes_hands(size):
    board = generate_board(size, 0, "expert")[0]
    [solution] = CATS.solutions(board)
    cats, other = np.zeros((2, size * size), np.int64)
    cats[solution] = 1
    outcomes = set()
    for square, beside in edges(size)[::2]:
        regions = regions_of(board)
        if cats[square] or regions[square] == regions[beside]:
            continue
        regions[square] = regions[beside]
        is_unique = len(CATS.solutions(with_need(write_board(regions.tolist()), 2))) == 1
        for start in (NONE, square):
            geometry = two_geometry_of(size)
            outcome = find_other_solution(geometry, regions, cats, start, new_random(0), other)
            assert outcome == (UNIQUE if is_unique else FOUND)
            assert is_unique or np.bincount(regions, other).tolist() == [2] * size
            outcomes.add(outcome)
    assert outcomes == {UNIQUE, FOUND}


@pytest.mark.sweep
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", TWO_SIZES)
def test_an_aim_hits_its_level_often_enough_to_fill_a_bank(size, level):
    rows = (CATS.generate(Want(Kind(size, level, variant=TWO)), key)[0] for key in range(100))
    hits = (row for row in rows if examine(CATS, row, [grade]).get("level") == level)
    assert all(next(hits, None) for _ in range(5))


# The largest region has 17 squares, and one has 3.
CALM = "AAABBCCCC AAAABDDCC EEEABDDDD EEEABDDDD EFEAADDDD EFAAAGHHH EFAAAGHHH IIIIGGHHH IIIIGGHHH"
NOT_CALM = [
    # A region has 18 squares, which is over 22%.
    "AAAABBBBB CCCBBBBBB CCCBBBBDD CCCBBBEDD CFFFFEEED GGGGFEEED GGHHHEEEE GGGGGIIII GGGGGIIII",
    # Two regions have 3 squares.
    "AAAABBBBB AACCCBBBB AAADDBEBB AADDDBEEB AADDDEEEE FFFGDEEEE FFFGHHEII FFFGHHEII FFFFHHEEI",
    # The borders are 43 long: 53 for each 100 squares.
    "AAABBBCCC AAABBCCCD AAABBCCCD AAAEEEEED AAAEEEEEF GGGHHFFFF GGGHHFFFF IIIHHFFFF IIHHHHHHH",
    # They are 51 long: 63.
    "AABBCCCCC AABBBCCCD AABBBBBDD EEBBBFFFD EGGBBHHHD EGGIIHHHD EGEIIIHHD EEEIIIIID EEEEEIIID",
]


@pytest.mark.parametrize("picture", [CALM, *NOT_CALM])
def test_each_part_of_the_shape_rule(picture):
    assert passes_shape_rule(regions_of(picture.replace(" ", "/")), 9) == (picture == CALM)
