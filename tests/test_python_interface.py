import doctest
import json
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import purrzle as library
from tests.helpers import ROOT, write_file

UNIQUE = "AAAA/BACC/BBBC/BDBB"
SCRIPT = """
import sys

def forbid(event, _):
    assert event not in ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.exec"), event

sys.addaudithook(forbid)
import multiprocessing, purrzle

assert len(purrzle.generate("cats", 30, size=5)) == 30 and not multiprocessing.active_children()
assert purrzle.read("cats", "b.txt")
"""


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(ROOT / "data")
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (failed, tried > 9) == (0, True)


@pytest.mark.parametrize("game", ["cats", "sudoku", "trap"])
def test_it_gives_what_the_commands_give(purrzle, game):
    lines = purrzle("boards", game, "--count", 2, "--seed", 3).out.splitlines()
    puzzles = library.generate(game, np.int64(2), seed=3)
    for puzzle, facts in zip(puzzles, map(json.loads, lines), strict=True):
        assert {key: getattr(puzzle, key) for key in facts} == facts
    again = library.solve(game, puzzles[0].board)
    assert again.steps == puzzles[0].steps != []
    assert ElementTree.fromstring(again._repr_svg_()).tag.endswith("svg")
    assert again.svg() != again.svg(answer=True)


@pytest.mark.sweep
def test_a_script_needs_no_guard_and_hears_nothing(tmp_path):
    write_file(tmp_path / "b.txt", f"A title\n{UNIQUE}\n")
    script = write_file(tmp_path / "script.py", SCRIPT)
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_board_that_may_have_been_missed_is_a_warning(tmp_path):
    path = write_file(tmp_path / "b.json", json.dumps({"a": {"board": UNIQUE}, "b": {"x": 5}}))
    with pytest.warns(UserWarning, match="skipped") as caught:
        assert library.read("cats", path) == [UNIQUE]
    assert caught[0].filename == __file__


def test_a_board_that_is_no_puzzle_still_has_a_verdict_and_a_picture():
    puzzle = library.solve("cats", "AAAA\nBBBB\nCCCC\nDDDD")
    assert (puzzle.solutions, puzzle.solution, puzzle.steps) == (2, None, [])
    assert puzzle.svg().startswith("<svg")
    with pytest.raises(library.InputError, match="no single answer"):
        puzzle.svg(answer=True)


def test_a_trap_board_from_a_table_keeps_the_tie_seed_of_its_par(committed):
    boards = library.read("trap", ROOT / "data/banks/trap-daily.parquet")[:3]
    lines = [library.solve("trap", board).par_line for board in boards]
    assert lines == [row["par_line"] for row in committed["trap-daily"].rows[:3]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: library.generate("chess", 1), "no game called 'chess'"),
        (lambda: library.generate("cats", 0), "from 1 to"),
        (lambda: library.generate("cats", "5"), "count is '5'"),
        (lambda: library.generate("cats", 1, size=8.5), "size is 8.5"),
        (lambda: library.generate("cats", 1, seed=-1), "seed is -1"),
        (lambda: library.solve("cats", "AAAA/BACC/BBBC/BDB"), "row 4 has 3 squares"),
        (lambda: library.solve("sudoku", None), "should be text"),
        (lambda: library.read("cats", "nowhere.txt"), "does not exist"),
        (lambda: library.bank("cats-dialy", ROOT / "data"), "choose from cats-daily"),
    ],
)
def test_bad_input_is_a_value_error_with_the_commands_message(call, message):
    with pytest.raises(library.InputError, match=message) as raised:
        call()
    assert isinstance(raised.value, ValueError)
