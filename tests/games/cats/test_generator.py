from collections import Counter

import numpy as np
import pytest

from pipeline.games import load_game
from pipeline.games.cats.generator import generate_board, passes_shape_rule


def edges(size):
    across = [(n, n + 1) for n in range(size * size) if n % size < size - 1]
    return across + [(n, n + size) for n in range(size * (size - 1))]


def count_pieces(squares, size):
    piece = list(range(size * size))
    for first, second in edges(size):
        if squares[first] == squares[second]:
            old, new = piece[first], piece[second]
            piece = [new if label == old else label for label in piece]
    return len(set(piece))


def assert_shape(board):
    size, squares = board.count("/") + 1, board.replace("/", "")
    areas = list(Counter(squares).values())
    assert len(areas) == count_pieces(squares, size) == size
    if size >= 5:
        assert max(areas) <= 0.55 * size * size
        assert areas.count(1) <= 1
        assert sum(squares[a] != squares[b] for a, b in edges(size)) >= 0.37 * len(edges(size))


@pytest.mark.parametrize("size", range(4, 13))
def test_boards_are_unique_connected_and_good_looking(size):
    for key in range(15):
        board, _ = generate_board(size, key)
        assert board == generate_board(size, key)[0]
        assert len(load_game("cats").solutions(board)) == 1
        assert_shape(board)


def test_every_banked_board_passes_the_shape_rule(committed):
    for name in ("cats-journey", "cats-encore", "cats-daily", "cats-free"):
        for row in committed[name].rows:
            assert_shape(row["board"])


@pytest.mark.parametrize(
    ("picture", "passes"),
    [
        ("AABCC ABBCD ABCCD AEEED EEDDD", True),
        ("AAAAA ABACA ABACA ADAEA ADAEA", False),  # One region has 68% of the board.
        ("ABCCC DDDCC DCCCE DDEEE DDDDE", False),  # Two regions are single squares.
        ("AAABB AAACC AAACC DDDEE DDDEE", False),  # 30% of the inner edges are borders.
        ("AAABB AAACC AAACC DDEEE DDDEE", False),  # 33%.
        ("AAABB AAABC AAACC DDEEE DDDEE", False),  # 35%.
        ("AAABB AAABC AACCC DDEEE DDDEE", True),  # 37.5%.
    ],
)
def test_each_part_of_the_shape_rule(picture, passes):
    regions = np.array([ord(letter) - ord("A") for letter in picture.replace(" ", "")])
    assert passes_shape_rule(regions, 5) == passes
