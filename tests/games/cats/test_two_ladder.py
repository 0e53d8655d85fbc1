import json
import re
import zlib

import pytest

from pipeline.games import load_game
from pipeline.games.cats.board import letters_of, model_of, size_of, with_need, write_board
from pipeline.games.cats.two.ladder import TECHNIQUES, ladder_of
from pipeline.logic.model import bit_set, members
from tests.helpers import call_js, in_english

CATS = load_game("cats")


@pytest.fixture(scope="module")
def rows(committed):
    return committed["cats-free-two"].rows + committed["cats-daily-two"].rows


def every_solution(board):
    """By the plain rules, row by row, sharing no code with the pipeline."""
    size, letters = size_of(board), letters_of(board)
    pairs = [(a, b) for a in range(size) for b in range(a + 2, size)]

    def extend(cats):
        row = len(cats) // 2
        if row == size:
            yield cats
        for pair in pairs if row < size else ():
            more = [*cats, *(row * size + column for column in pair)]
            touches = any(abs(cat % size - column) < 2 for cat in cats[-2:] for column in pair)
            columns, regions = [cat % size for cat in more], [letters[cat] for cat in more]
            if not touches and all(
                one.count(new) < 3 for one in (columns, regions) for new in one[-2:]
            ):
                yield from extend(more)

    return list(extend([]))


def test_the_proof_and_the_steps_agree_with_the_plain_rules(rows, stride):
    """Moving one square leaves a board with none, one or several solutions."""
    counts = set()
    for number, row in enumerate([row for row in rows if row["size"] == 9][: 300 : 3 * stride]):
        letters = list(letters_of(row["board"]))
        for square in row["solution"][number % 9 :: 9][: number % 3]:
            letters[square - 1], letters[square] = letters[square - 2], letters[square - 2]
        if len(set(letters)) < 9:
            continue
        board = with_need(write_board(letters), 2)
        solutions, ladder = every_solution(board), ladder_of(model_of(board))
        counts.add(min(len(solutions), 2))
        assert len(CATS.solutions(board)) == min(len(solutions), 2)
        for position, step in ladder.walk(ladder.model.start()):
            after = ladder.model.apply(position, step)
            assert all(bit_set(one) & ~(after.open | after.placed) == 0 for one in solutions)
    assert {0, 1} <= counts


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_each_technique_is_needed_true_and_small_enough_to_show(rows, technique):
    row = next(row for row in rows if technique in row["techniques"])
    ladder, solution = ladder_of(model_of(row["board"])), bit_set(row["solution"])
    position, step = next(
        pair for pair in ladder.walk(ladder.model.start()) if pair[1].technique == technique
    )
    assert not step.remove & solution and (step.remove or step.place in row["solution"])
    assert len(step.cover) <= 6 and len(step.base) <= 7
    sentence = TECHNIQUES[technique].sentence.format_map(
        CATS.sentence_parts(row["board"], position, step)
    )
    assert re.search(r"r\d+c\d+", sentence)


def test_no_technique_speaks_where_every_square_may_have_a_cat():
    ladder = ladder_of(model_of(with_need(write_board([at // 12 for at in range(144)]), 2)))
    assert [find(ladder.model.start()) for find in ladder.finders] == [None] * 9


def test_stopping_at_a_level_changes_no_grade_at_or_below_it(committed):
    for row in committed["cats-free-two"].rows[:160:20]:
        assert CATS.grade(row, hardest=row["level"])["score"] == row["score"]
        if row["level"] != "easy":
            assert CATS.solve_by_hand(row["board"], hardest="easy").level == "beyond"


def test_the_browser_takes_the_same_steps_for_the_same_reasons(rows, stride):
    def plain(step):
        units = (
            [[u.kind, u.number, [*members(u.bits)], u.need] for u in side] for side in step[3:5]
        )
        return [step.technique, step.place, [*members(step.remove)], *units, [*step.path]]

    boards = [row["board"] for row in rows[:: 5 * stride]]
    for board, steps in zip(boards, call_js("twoCatSteps", boards), strict=True):
        assert steps == list(map(plain, CATS.solve_by_hand(board).trace))


def test_hints_alone_lead_from_any_sound_position_to_the_solution(committed, stride):
    puzzles = [CATS.display.encode(row) for row in committed["cats-free-two"].rows[:: 3 * stride]]
    words = CATS.display.site_words({}, in_english)
    assert set(call_js("followCatHints", {"puzzles": puzzles, **words})) == {"won"}


def test_every_command_takes_two_cats(purrzle, built, tmp_path):
    two = ("--variant", "two", "--size", 9)
    order = ("--count", 2, "--level", "easy", "--seed", 1, "--out", "b.csv")
    assert purrzle("boards", "cats", *two, *order).code == 0
    assert "Sure square: " in purrzle("solve", "cats", "b.csv", "--explain").out
    assert "Added 2 boards" in purrzle("import", "cats", "b.csv", "--pack", "two").out
    assert "/9/9/2/" in purrzle("export", "cats-pack-two", "--format", "puzzlink").out
    assert purrzle("booklet", "--pack", "two", "--symbol", "star").code == 0
    assert "Two stars in every row" in (tmp_path / "booklet.html").read_text()
    for command in (["generate", "cats", *two, "--count", 2], ["prove", "cats"], ["grade", "cats"]):
        assert purrzle(*command).code == 0
    assert purrzle("render").code == 0
    (deck,) = tmp_path.glob("dist/assets/*/data/cats/pack-two/0.bin")
    assert json.loads(zlib.decompress(deck.read_bytes()))[0]["encoded"][0].startswith("2:")
    assert "9, 10 or 11" in purrzle("boards", "cats", "--variant", "two", "--size", 8, *order).err
