import json
from string import ascii_uppercase

import pytest

from tests.support import run_process

UNIQUE = "AABCC/ABBCD/ABCCD/AEEED/EEDDD"
SEVERAL = "AAAA/BBBB/CCCC/DDDD"
NONE = "ABCC/CCCC/DDDD/DDDD"


def solved(purrzle, tmp_path, text, *flags, game="cats"):
    (tmp_path / "boards").write_text(text)
    code, out, err = purrzle("solve", game, "boards", "--json", *flags)
    assert code == 0, err
    return [json.loads(line) for line in out.splitlines()]


def test_json_has_one_object_a_board_in_order(purrzle, tmp_path, committed):
    row = committed["cats-encore"].rows[3]
    several, unique, none = solved(purrzle, tmp_path, f"{SEVERAL}\n\n{row['board']}\n{NONE}\n")
    kept = ("board", "solution", "level", "score", "techniques")
    assert unique == {"solutions": 1} | {name: row[name] for name in kept}
    assert (several["solutions"], several["level"], several["solution"]) == (2, None, None)
    assert (none["solutions"], none["level"], none["solution"]) == (0, None, None)


def test_a_csv_gives_its_board_column(purrzle, tmp_path):
    verdicts = solved(purrzle, tmp_path, f'maker,Board\n"Doe, J",{UNIQUE}\nx,{SEVERAL}\n')
    assert [verdict["board"] for verdict in verdicts] == [UNIQUE, SEVERAL]


def test_a_26_by_26_board_with_split_regions(purrzle, tmp_path):
    columns = [*range(1, 26, 2), *range(0, 26, 2)]
    rows = [
        "".join(letter if column == cat else "Z" for column in range(26))
        for letter, cat in zip(ascii_uppercase, columns, strict=True)
    ]
    rows[1] = "A" + rows[1][1:]
    (verdict,) = solved(purrzle, tmp_path, "/".join(rows))
    assert verdict["solution"] == [26 * row + column for row, column in enumerate(columns)]


def test_explain_reads_standard_input_and_gives_each_step_in_words():
    done = run_process("solve", "cats", "-", "--explain", input="AAAA/BACC/BBBC/BDBB\n")
    assert done.returncode == 0
    first = "1. Last square: Region D has only one open square, so its cat goes on r4c2."
    assert first in done.stdout
    assert done.stdout.count("Last square") == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["cats", "bad"], "bad, line 2: row 2 has 3 squares, expected 4."),
        (["cats", "empty"], "empty holds no boards."),
        (["cats", "missing"], "missing does not exist."),
        (["cats", "."], ". is a folder, not a file."),
        (["dogs", "bad"], "There is no game called 'dogs'"),
        (["cats"], "Missing argument"),
    ],
)
def test_bad_input_is_one_sentence_and_exit_2(purrzle, tmp_path, arguments, message):
    (tmp_path / "bad").write_text(f"{UNIQUE}\nAABB/AAB/CCDD/CCDD\n")
    (tmp_path / "empty").write_text("\n")
    code, out, err = purrzle("solve", *arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
