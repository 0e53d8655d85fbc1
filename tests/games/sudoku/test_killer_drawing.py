import re

from pipeline.games import load_game
from pipeline.games.drawing import ANSWER, NO_MARKS, Ink
from pipeline.games.sudoku.board import Cage
from pipeline.games.sudoku.killer.drawing import outlines_of

DISPLAY = load_game("sudoku").display
KILLER = DISPLAY.guides["killer"].example


def test_an_outline_keeps_inside_its_cage_round_every_corner_and_hole():
    bent = [(75, 5), (75, 75), (5, 75), (5, 45), (45, 45), (45, 5)]
    assert outlines_of(Cage((1, 9, 10), 6), 9) == [bent]
    outer, hole = outlines_of(Cage((0, 1, 2, 9, 11, 18, 19, 20), 36), 9)
    assert outer == [(115, 5), (115, 115), (5, 115), (5, 5)]
    assert hole == [(85, 85), (85, 35), (35, 35), (35, 85)]


def test_a_drawing_has_each_cage_and_its_sum_and_an_answer_has_the_digits_too():
    sums = KILLER["board"].split(":")[2].split("-")
    puzzle, answer = (DISPLAY.draw(KILLER, Ink(), marks).svg() for marks in (NO_MARKS, ANSWER))
    assert puzzle.count("stroke-dasharray") == len(sums)
    assert re.findall(r">(\d+)</text>", puzzle) == sums
    assert re.findall(r">(\d+)</text>", answer) == [*sums, *KILLER["solution"]]


def test_the_terminal_shows_cages_and_sums():
    assert [line.plain for line in DISPLAY.picture(KILLER)[:4]] == [
        "+19-+---+---+6--+10-+---+6--+---+12-+",
        "| .   .   . | . | .   . | .   . | . |",
        "+11-+---+3--+---+13-+---+10-+---+   +",
        "| .   . | .   . | .   . | .   . | . |",
    ]
