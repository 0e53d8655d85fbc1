import json
import re
from collections import Counter

import pytest

from pipeline.games import load_game
from pipeline.logic.grader import LEVELS
from pipeline.reading.boards import open_boards
from pipeline.stages.on_demand import Order, shares_of
from tests.helpers import run_process, sampled, write_file


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("game", ["cats", "sudoku", "trap"])
def test_boards_rise_and_each_is_what_solve_makes_of_it(purrzle, tmp_path, game):
    made = objects(purrzle("boards", game, "--count", 4, "--seed", 1).out)
    grades = [(LEVELS.index(one["level"]), one["score"]) for one in made]
    assert grades == sorted(grades) and len({level for level, _ in grades}) >= 3
    assert list(tmp_path.iterdir()) == []
    write_file(tmp_path / "b.txt", "\n".join(one["board"] for one in made))
    for solved, one in zip(
        objects(purrzle("solve", game, "b.txt", "--json").out), made, strict=True
    ):
        assert solved.items() <= one.items() and (solved.get("solutions") == 1 or solved["par"])


@pytest.mark.parametrize("total", [1, 5, 7, 200])
@pytest.mark.parametrize("sizes", [[8], [8, 9], [8, 9, 10], [5, 6, 7, 8]])
def test_sizes_and_levels_get_even_shares(total, sizes):
    kinds = [want.kind for want in shares_of(load_game("cats"), Order(total, sizes)).elements()]
    pairs = [(size, level) for size in sizes for level in LEVELS]
    for part, every in (
        (lambda k: k.size, sizes),
        (lambda k: k.level, LEVELS),
        (lambda k: k[:2], pairs),
    ):
        counts = [Counter(map(part, kinds))[one] for one in every]
        assert sum(counts) == total and max(counts) - min(counts) <= 1


def test_the_seed_is_told_and_gives_the_same_boards_again(purrzle):
    command = ("boards", "cats", "--count", 3)
    first, second = purrzle(*command), purrzle(*command)
    (seed,) = re.findall(r"Add --seed (\d+)", first.err)
    assert purrzle(*command, "--seed", seed).out == first.out != second.out


@pytest.mark.sweep
def test_small_boards_are_all_different_however_the_work_is_shared(purrzle):
    command = ("boards", "cats", "--count", 300, "--size", 4, "--seed", 2)
    made = purrzle(*command).out
    assert len({load_game("cats").identify(one["board"]) for one in objects(made)}) == 300
    assert run_process(*command, "--jobs", 2).stdout == made


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "parquet", "txt"])
def test_every_form_reads_back(purrzle, ending):
    command = ("boards", "cats", "--count", 3, "--size", 5, "--seed", 1)
    boards = [one["board"] for one in objects(purrzle(*command).out)]
    assert purrzle(*command, "--out", f"b.{ending}").out == ""
    assert [
        found.board for found in open_boards(load_game("cats").notation, f"b.{ending}")
    ] == boards


@pytest.mark.parametrize("style", sampled(["picture", "mirror", "pinwheel", "pieces"]))
def test_a_style_brings_its_colours(purrzle, style):
    flags = ("--count", 1, "--size", 8, "--level", "hard", "--style", style, "--seed", 1)
    (one,) = objects(purrzle("boards", "cats", *flags).out)
    assert (one["style"], one["level"], len(one["colours"])) == (style, "hard", 8)


def test_a_picture_at_a_rare_level_is_searched_for_until_it_is_found(purrzle, monkeypatch):
    monkeypatch.setattr("pipeline.stages.search.TRIES_AT_LEVEL", 0)
    flags = ("--count", 2, "--size", 9, "--level", "hard", "--style", "picture", "--seed", 1)
    assert [one["level"] for one in objects(purrzle("boards", "cats", *flags).out)] == ["hard"] * 2


@pytest.mark.parametrize(
    ("flags", "message"),
    sampled([
        (["cats", "--size", 4, "--size", 8, "--level", "expert"], "no expert 4×4 boards"),
        (["trap", "--level", "expert"], "those of that size are easy, normal or hard"),
        (["cats", "--size", 13], "should be from 4 to 12"),
        (["cats", "--level", "tough"], "should be one of easy"),
        (["trap", "--variant", "two"], "--variant is two"),
        (["sudoku", "--style", "mirror"], "all plain"),
        (["cats", "--count", 1_000_001], "from 1 to 1,000,000"),
        (["cats", "--out", "b.xlsx"], "writes no .xlsx"),
        (["cats", "--size", 4, "--level", "easy", "--count", 999], "999 easy 4×4 boards cannot be"),
    ], 8),
)  # fmt: skip
def test_what_cannot_be_made_is_named(purrzle, tmp_path, flags, message):
    code, _, err = purrzle("boards", "--count", 2, "--out", "b.csv", *flags)
    assert (code, message in err, list(tmp_path.iterdir())) == (2, True, [])
