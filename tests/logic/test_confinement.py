from itertools import combinations, permutations

from hypothesis import assume, given, settings

from pipeline.games.cats.board import model_of
from pipeline.logic.confinement import Pairing, confined_group
from tests.games.cats.oracle import all_solutions, boards


def smallest_group_by_trying_all(pairings, open_bits):
    for size in range(1, 8):
        for bases, covers in pairings:
            for group in combinations(bases, size):
                inside = sum(unit.bits for unit in group)
                touched = [cover.bits for cover in covers if cover.bits & inside & open_bits]
                if len(touched) == size and sum(touched) & open_bits & ~inside:
                    return size
    return None


@settings(max_examples=50)
@given(boards())
def test_matching_finds_the_same_smallest_group_as_trying_every_subset(board):
    assume(all_solutions(board))
    model = model_of(board)
    pairings = list(permutations(map(model.units_of, ("region", "row", "column")), 2))
    position = model.start()
    while step := confined_group(
        "group", [Pairing(*pair) for pair in pairings], range(1, 26), position
    ):
        assert len(step.base) == smallest_group_by_trying_all(pairings, position.open)
        position = model.apply(position, step)
    assert smallest_group_by_trying_all(pairings, position.open) is None
