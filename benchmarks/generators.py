"""Boards a second of CPU time, beside other programs where they are installed."""

import resource
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from benchmarks.common import Figures
from pipeline.games import load_game
from pipeline.games.cats import generator as cats
from pipeline.games.cats.board import TWO_SIZES
from pipeline.games.cats.two import generator as two
from pipeline.games.examine import examine, grade, prove
from pipeline.games.kernels import new_random
from pipeline.games.plans import KILLER, Kind, Want
from pipeline.games.rows import Row
from pipeline.games.sudoku import generator as sudoku
from pipeline.games.sudoku.board import layout_of
from pipeline.games.sudoku.ladder import ladder_of
from pipeline.games.sudoku.plan import SMALL_CLUES
from pipeline.games.sudoku.small_generator import dig_puzzle
from pipeline.support.hashing import random_key

CATS, SUDOKU = load_game("cats"), load_game("sudoku")
QQWING_LEVELS = {"easy": "simple", "normal": "easy", "hard": "intermediate", "expert": "expert"}


def rate(attempt: Callable[[int], object], tries: int) -> float:
    """Successes a second. The first call, which loads or compiles, is not counted."""
    attempt(random_key("warm up"))
    started = process_time()
    made = sum(attempt(random_key(number)) is not False for number in range(tries))
    return made / (process_time() - started)


def against(ours: float, program: str, count: int, *flags: str) -> str:
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if not path:
        return f"{ours:,.0f}/s ({program} is not installed)"
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([path, "--generate", str(count), *flags], capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    theirs = count / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return f"{ours:,.0f}/s, {ours / theirs:.1f}× {program} ({theirs:,.0f}/s)"


def is_kind_proved(kind: Kind, key: int) -> bool:
    row, _ = SUDOKU.generate(Want(kind), key)
    row |= examine(SUDOKU, row, [grade])
    return row.get("level") == kind.level and "rejection" not in examine(SUDOKU, row, [prove])


def levels_of_minimal_6x6(boards: int) -> str:
    layout = layout_of("." * 36)
    ladder = ladder_of(layout)
    puzzles = (dig_puzzle(layout, 0, Random(key)).values() for key in range(boards))
    levels = Counter(ladder.grade(layout.model.start(givens)).level for givens in puzzles)
    return ", ".join(f"{count} {level}" for level, count in levels.most_common())


def small_sudoku() -> Figures:
    for kind in (Kind(size, level) for size in SMALL_CLUES for level in SMALL_CLUES[size]):
        boards = rate(partial(is_kind_proved, kind), 400)
        yield f"{kind} Sudoku, generated, graded and proved", f"{boards:,.0f}/s"
    yield "levels of 1,200 minimal symmetric 6×6 Sudoku", levels_of_minimal_6x6(1200)


def killer_sudoku() -> Figures:
    for level in QQWING_LEVELS:
        boards = rate(partial(is_kind_proved, Kind(9, level, variant=KILLER)), 100)
        yield f"{level} Killer, generated, graded and proved", f"{boards:,.1f}/s"


def is_two_cat_board_proved(size: int, key: int) -> bool:
    row: Row = {"board": two.generate_board(size, key)[0], "size": size, "starters": []}
    return "rejection" not in examine(CATS, row, [grade, prove])


def measure() -> Figures:
    symmetric = ("--symmetry", "rotate180")
    dug = rate(lambda key: sudoku.dig_puzzle(0, new_random(key)), 5000)
    yield "unique, symmetric, minimal Sudoku", against(dug, "qqwing", 400, *symmetric)
    yield "", against(dug, "sgt-solo", 2000, "3x3db")
    for level, theirs in QQWING_LEVELS.items():
        ours = rate(partial(is_kind_proved, Kind(9, level)), 400)
        figure = against(ours, "qqwing", 50, *symmetric, "--difficulty", theirs)
        yield f"{level} Sudoku, generated, graded and proved", figure
    yield from small_sudoku()
    yield from killer_sudoku()
    for size in (7, 9, 10):
        boards = rate(partial(cats.generate_board, size), 2000)
        yield f"unique {size}×{size} cat boards that pass the shape rule", f"{boards:,.0f}/s"
    boards = rate(partial(is_two_cat_board_proved, 10), 200)
    yield "10×10 two-cat boards, generated, graded and proved", f"{boards:,.0f}/s"
    for size in TWO_SIZES:
        boards = rate(partial(two.generate_board, size), 500)
        yield f"unique {size}×{size} two-cat boards that pass the shape rule", f"{boards:,.0f}/s"
