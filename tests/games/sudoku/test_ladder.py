from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games import load_game
from pipeline.games.sudoku.board import Layout, givens_of
from pipeline.games.sudoku.generator import PAST_SINGLES, generate_board
from pipeline.games.sudoku.ladder import TECHNIQUES, ladder_of
from pipeline.games.sudoku.score import singles_in
from pipeline.logic.model import Position, bit_set, members
from pipeline.site.lessons import lessons_of
from tests.helpers import call_js, in_english

SUDOKU = load_game("sudoku")
LADDER = ladder_of(Layout(9))
MODEL = LADDER.model


def position_of(description):
    """Everything is open but as described. "11=12" leaves r1c1 only 1 and 2; "1:r2=14" leaves the
    digit 1 only the first and fourth cells of row 2, and likewise for c (column) and b (box)."""
    open_bits = MODEL.start().open
    for part in description.split():
        place, kept = part.split("=")
        if ":" in place:
            kind = {"r": "row", "c": "column", "b": "box"}[place[2]]
            unit = MODEL.units_of(kind)[9 * (int(place[3]) - 1) + int(place[0]) - 1]
        else:
            unit = MODEL.units[9 * (int(place[0]) - 1) + int(place[1]) - 1]
        inside = list(members(unit.bits))
        open_bits &= ~unit.bits | bit_set(inside[int(index) - 1] for index in kept)
    return Position(open_bits, 0)


def candidate(name):
    """ "5@19" is the digit 5 in r1c9."""
    return 81 * (int(name[2]) - 1) + 9 * (int(name[3]) - 1) + int(name[0]) - 1


PATTERNS = [
    # The technique, a position where it fires, what it settles, and the near miss.
    ("naked-single", "11=5", "5@11", "11=56"),
    ("hidden-single", "5:r1=3", "5@13", "5:r1=37"),
    ("pointing", "5:b1=12", "5@19", "5:b1=15"),
    ("claiming", "5:r1=12", "5@33", "5:r1=14"),
    ("naked-pair", "11=12 15=12", "2@19", "11=12 15=13"),
    ("hidden-pair", "1:r1=15 2:r1=15", "9@15", "1:r1=15 2:r1=16"),
    ("naked-triple", "11=12 15=23 19=13", "3@12", "11=12 15=23 19=14"),
    ("hidden-triple", "1:r1=15 2:r1=59 3:r1=19", "9@15", "1:r1=15 2:r1=59 3:r1=18"),
    ("x-wing", "1:r1=15 1:r5=15", "1@91", "1:r1=15 1:r5=17"),
    ("swordfish", "1:r1=159 1:r5=159 1:r9=159", "1@21", "1:r1=159 1:r5=159 1:r9=158"),
    ("naked-quad", "11=12 14=23 17=34 19=14", "4@12", "11=12 14=23 17=34 19=15"),
    (
        "jellyfish",
        "1:r1=147 1:r4=247 1:r7=127 1:r9=124",
        "1@21",
        "1:r1=147 1:r4=247 1:r7=127 1:r9=125",
    ),
    ("skyscraper", "1:r1=15 1:r5=16", "1@26", "1:r1=15 1:r5=26"),
    ("two-string-kite", "1:r1=27 1:c1=27", "1@77", "1:r1=47 1:c1=27"),
    ("turbot-fish", "1:b1=19 1:r7=38", "1@18", "1:b1=19 1:r7=48"),
    ("xy-wing", "11=12 15=13 51=23", "3@55", "11=12 15=13 51=24"),
    ("xyz-wing", "11=123 15=13 22=23", "3@12", "11=123 15=13 22=24"),
    ("w-wing", "11=12 55=12 1:r9=15", "2@15", "11=12 55=12 1:r9=16"),
    ("x-chain", "1:r1=14 1:r5=47 1:r9=27", "1@22", "1:r1=14 1:r5=47 1:r9=28"),
    ("xy-chain", "11=12 15=23 55=34 59=14", "1@19", "11=12 15=23 55=34 59=45"),
    ("alternating-chain", "1:r1=15 55=12 2:r9=15", "2@11", "1:r1=15 55=13 2:r9=15"),
]


@pytest.mark.parametrize(("technique", "fires", "settles", "misses"), PATTERNS)
def test_each_technique_fires_only_where_it_should(technique, fires, settles, misses):
    step = LADDER.next_step(position_of(fires))
    assert step.technique == technique
    assert candidate(settles) in [step.place, *members(step.remove)]
    assert LADDER.next_step(position_of(misses)) is None


def test_every_technique_has_its_pattern():
    assert [pattern[0] for pattern in PATTERNS] == list(TECHNIQUES)


@settings(max_examples=25)
@given(st.integers(0, 2**63))
def test_no_technique_ever_contradicts_the_solution(key):
    board, _ = generate_board(key, PAST_SINGLES)
    (solution,) = map(bit_set, SUDOKU.solutions(board))
    for position, taken in LADDER.walk(MODEL.start(givens_of(board))):
        others = [find(position) for find in LADDER.finders] if taken.place is None else []
        for step in filter(None, [taken, *others]):
            after = MODEL.apply(position, step)
            assert solution & ~(after.open | after.placed) == 0


def test_the_ladder_finishes_nine_generated_experts_in_ten():
    boards = (generate_board(key, PAST_SINGLES)[0] for key in range(150))
    levels = Counter(SUDOKU.solve_by_hand(board).level for board in boards)
    assert set(levels) <= {"hard", "expert", "beyond"}
    assert levels["expert"] >= 9 * levels["beyond"]


def test_sliding_finds_the_same_singles_as_looking_at_each_unit(committed):
    start = MODEL.start(givens_of(committed["sudoku-free"].rows[300]["board"]))
    for position, _ in LADDER.walk(start):
        for kind in ("cell", "box", "row", "column"):
            left = [unit.bits & position.open for unit in MODEL.units_of(kind)]
            assert singles_in(position, kind, 9) == sum(
                bits for bits in left if bits.bit_count() == 1
            )


def test_the_browser_takes_the_same_steps(committed, stride):
    rows = (committed["sudoku-free"].rows + committed["sudoku-daily"].rows)[::stride]
    graded = call_js(
        "gradeSudoku",
        {"boards": [r["board"] for r in rows], **SUDOKU.display.site_words({}, in_english)},
    )
    assert [result["level"] for result in graded] == [row["level"] for row in rows]
    for row, result in zip(rows, graded, strict=True):
        assert result["trace"] == SUDOKU.grade(row, in_full=True)["trace"]


@pytest.mark.sweep
def test_experts_can_be_hinted_to_the_end_and_each_reason_stands(committed):
    experts = [row for row in committed["sudoku-free"].rows if row["level"] == "expert"][::3]
    puzzles = [SUDOKU.display.encode(row) for row in experts]
    mistakes = call_js(
        "followSudokuHints", {"puzzles": puzzles, **SUDOKU.display.site_words({}, in_english)}
    )
    assert mistakes == [0] * len(experts)


def test_the_first_hint_on_every_practice_board_shows_its_lesson(committed):
    lessons = [(one.name, one.practice) for one in lessons_of([SUDOKU], committed)]
    shown = call_js(
        "practiceHints", {"lessons": lessons, **SUDOKU.display.site_words({}, in_english)}
    )
    assert shown == [f"sudoku/{name}" for name, _ in lessons]
