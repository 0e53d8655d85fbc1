import json
import os
from string import ascii_uppercase

import pytest

from pipeline.logic.proof import new_solver
from tests.helpers import run_process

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


def split_board(size):
    """A board with one solution and a region in two pieces, and that solution."""
    columns = [*range(1, size, 2), *range(0, size, 2)]
    last = ascii_uppercase[size - 1]
    rows = [
        "".join(letter if column == cat else last for column in range(size))
        for letter, cat in zip(ascii_uppercase, columns, strict=False)
    ]
    rows[1] = "A" + rows[1][1:]
    return "/".join(rows), [size * row + column for row, column in enumerate(columns)]


def test_a_26_by_26_board_with_split_regions(purrzle, tmp_path):
    board, solution = split_board(26)
    assert solved(purrzle, tmp_path, board)[0]["solution"] == solution


def test_a_large_board_with_too_many_regions_in_too_few_rows_is_refuted(purrzle, tmp_path):
    crowded = [
        "".join(ascii_uppercase[(row + column) % 14] for column in range(26)) for row in range(13)
    ]
    roomy = [
        "".join(ascii_uppercase[14 + (row + column) % 12] for column in range(26))
        for row in range(13)
    ]
    assert solved(purrzle, tmp_path, "/".join(crowded + roomy))[0]["solutions"] == 0


@pytest.mark.parametrize(
    ("game", "board", "words"),
    [
        (
            "cats",
            SEVERAL,
            "Two of them differ at r1c2, r1c3, r2c1, r2c4, r3c1, r3c4, r4c2 and r4c3.",
        ),
        ("cats", NONE, "These cannot all have a cat: region A and region B."),
        (
            "sudoku",
            "1.2.3...1" + "." * 71 + "5",
            "These clues cannot all hold: 1 in r1c1 and 1 in r1c9.",
        ),
    ],
)
def test_a_faulty_board_is_drawn_with_its_reason(purrzle, tmp_path, game, board, words):
    (tmp_path / "board").write_text(board)
    assert words in purrzle("solve", game, "board").out


@pytest.mark.sweep
def test_the_search_for_a_reason_gives_up_at_its_deadline(purrzle, tmp_path, monkeypatch):
    solvers = []

    def recorded_solver(*arguments, **options):
        solvers.append(new_solver(*arguments, **options))
        return solvers[-1]

    monkeypatch.setattr("pipeline.logic.conflict.new_solver", recorded_solver)
    letters = ascii_uppercase[:12]
    (tmp_path / "board").write_text("/".join(letters[n:] + letters[:n] for n in range(12)))
    out = purrzle("solve", "cats", "board").out
    assert "no solution" in out and "No short reason was found." in out
    assert [0 < solver.parameters.max_time_in_seconds <= 1.5 for solver in solvers] == [True]


def test_escapes_in_a_name_do_not_reach_the_terminal(purrzle, tmp_path, built):
    name = "\x1b]0;hello\x07\x9b\udcff"
    (tmp_path / name).write_text(f"A title here\n{UNIQUE}")
    for command in (
        ["solve", "cats", name],
        ["solve", "cats", f"{name}-gone"],
        ["solve", f"--{name}"],
        ["booklet", "--out", name],
    ):
        said = "".join(purrzle(*command)[1:])
        assert "\\x1b]0;hello" in said and not {"\x1b", "\x07", "\x9b"} & set(said)


@pytest.mark.sweep
def test_a_terminal_gets_colour_and_a_pipe_does_not():
    plain, coloured = (
        run_process("solve", "cats", "-", input=UNIQUE, env=os.environ | extra).stdout
        for extra in ({}, {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""})
    )
    assert plain.count("[") == 5
    assert "\x1b[" in coloured and "\x1b" not in plain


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
        (["cats", "empty"], "empty holds no Cat Sudoku boards."),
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
