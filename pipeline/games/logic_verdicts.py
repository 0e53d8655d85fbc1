"""What `solve` says about a logic game's board: its solutions, its steps, or why it has none."""

from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from pipeline.games.plans import Row
from pipeline.games.protocol import Verdict
from pipeline.logic.grader import Grade
from pipeline.logic.levels import BEYOND
from pipeline.logic.words import capitalised, listed
from pipeline.support.errors import UnfinishedProofError

if TYPE_CHECKING:
    from pipeline.games.logic_game import LogicGame

NOT_UNIQUE = {0: "no solution", 2: "several solutions"}
NEEDS_A_GUESS = "the techniques cannot finish it"


def judge_board(game: "LogicGame", board: str, explain: bool) -> Verdict:
    unknown = dict.fromkeys(("solutions", "solution", "level", "score"))
    facts: Row = {"board": board, **unknown, "techniques": []}
    try:
        solutions = game.solutions(board)
    except UnfinishedProofError as error:
        as_given = partial(game.draw, board, game.puzzle(board)[1], [])
        return Verdict(facts, f"not proved: {error}", [], as_given)
    facts["solutions"] = len(solutions)
    if not solutions:
        return Verdict(facts, NOT_UNIQUE[0], [], partial(_draw_conflict, game, board))
    if len(solutions) > 1:
        return Verdict(facts, NOT_UNIQUE[2], [], partial(_draw_two, game, board, solutions))
    grade = game.solve_by_hand(board)
    facts |= {"solution": game.write_solution(solutions[0])} | grade.columns
    steps = _explain(game, board, grade) if explain else []
    return Verdict(facts, _summary(grade), steps, partial(game.draw, board, solutions[0], []))


def _summary(grade: Grade) -> str:
    if grade.level == BEYOND:
        return f"one solution; {BEYOND}: {NEEDS_A_GUESS}"
    used = ", ".join(grade.techniques) or "nothing"
    return f"one solution; {grade.level}, score {grade.score}; uses {used}"


def _explain(game: "LogicGame", board: str, grade: Grade) -> list[str]:
    model, _ = game.puzzle(board)
    steps = []
    for step in grade.trace:
        technique = game.techniques[step.technique]
        sentence = technique.sentence.format_map(game.sentence_parts(model, step))
        steps.append(f"{technique.title}: {capitalised(sentence)}")
    if grade.level == BEYOND:
        steps.append("No technique applies from here.")
    return steps


def _draw_two(game: "LogicGame", board: str, solutions: list[list[int]]) -> list[Text]:
    differing = sorted(set(solutions[0]) ^ set(solutions[1]))
    pictures = [game.draw(board, solution, differing) for solution in solutions]
    places = listed(list(dict.fromkeys(game.cell_names(board, differing))))
    side_by_side = [Text("    ").join(pair) for pair in zip(*pictures, strict=True)]
    return [*side_by_side, Text(f"Two of them differ at {places}.")]


def _draw_conflict(game: "LogicGame", board: str) -> list[Text]:
    from pipeline.logic.conflict import find_conflict

    model, givens = game.puzzle(board)
    try:
        blamed, units = find_conflict(model, givens)
    except UnfinishedProofError:
        return [*game.draw(board, givens, []), Text("No short reason was found.")]
    return [*game.draw(board, givens, blamed), Text(game.name_conflict(blamed, units))]
