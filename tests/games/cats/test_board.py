import pytest

from pipeline.games import load_game
from pipeline.games.cats.board import model_of, symmetries
from pipeline.logic.model import members
from pipeline.support.errors import InputError

BOARD = "AABCC/ABBCD/ABCCD/AEEED/EEDDD"
parse_board = load_game("cats").notation.from_field
identify = load_game("cats").identify


def test_the_id_ignores_turning_mirroring_and_relabelling():
    assert len(set(symmetries(BOARD))) == 8
    relabelled = BOARD.translate(str.maketrans("ABCDE", "QDZAB"))
    assert {identify(board) for board in [*symmetries(BOARD), relabelled]} == {identify(BOARD)}
    assert identify("AABCC/ABBCD/ABCCD/AEEED/EEEDD") != identify(BOARD)


def test_a_cat_rules_out_its_lines_region_and_neighbours_but_no_far_diagonal():
    rivals = set(members(model_of(BOARD).rivals[12]))
    picture = "".join("x" if square in rivals else "." for square in range(25))
    assert picture == "..xxx" + ".xxx." + "xx.xx" + ".xxx." + "..x.."


def test_case_tells_regions_apart_only_when_it_has_to():
    assert parse_board("aAbcc/ABBCD/abccd/AEEED/eeDDD") == BOARD
    assert parse_board("WWwCC/WwwCD/WwCCD/WEEED/EEDDD") == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AABB/AAB/CCDD/CCDD", "row 2 has 3 squares, expected 4"),
        ("AABB/AABB/CCCC/CCCC", "3 regions, expected 4"),
        ("AABB/A?BB/CCDD/CCDD", r"row 2 holds '\?'"),
        ("hello", "rows of letters"),
        ("/".join(["A" * 27] * 27), "limit is 26"),
    ],
)
def test_a_malformed_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(text)
