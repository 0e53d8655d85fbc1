"""What `solve` says about a logic game's board: its solutions, its steps, or why it has none."""

from functools import partial

from rich.text import Text

from pipeline.games.logic_rules import NEEDS_A_GUESS, NOT_UNIQUE, LogicRules
from pipeline.games.protocol import Verdict
from pipeline.logic.grader import Grade
from pipeline.logic.levels import BEYOND
from pipeline.logic.words import capitalised
from pipeline.support.errors import UnfinishedProofError
from pipeline.support.words import listed


def judge_board(game: LogicRules, board: str, explain: bool) -> Verdict:
    unknown = dict.fromkeys(("solutions", "solution", "level", "score"))
    facts: dict[str, object] = {"board": board, **unknown, "techniques": []}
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
    facts |= {"solution": game.write_solution(solutions[0]), "level": grade.level}
    facts |= {"score": grade.score, "techniques": grade.techniques}
    steps = _explain(game, board, grade) if explain else []
    return Verdict(facts, _summary(grade), steps, partial(game.draw, board, solutions[0], []))


def _summary(grade: Grade) -> str:
    if grade.level == BEYOND:
        return f"one solution; {BEYOND}: {NEEDS_A_GUESS}"
    used = ", ".join(grade.techniques) or "nothing"
    return f"one solution; {grade.level}, score {grade.score}; uses {used}"


def _explain(game: LogicRules, board: str, grade: Grade) -> list[str]:
    model, _ = game.puzzle(board)
    steps = []
    for step in grade.trace:
        technique = game.techniques[step.technique]
        sentence = technique.sentence.format_map(game.sentence_parts(model, step))
        steps.append(f"{technique.title}: {capitalised(sentence)}")
    if grade.level == BEYOND:
        steps.append("No technique applies from here.")
    return steps


def _draw_two(game: LogicRules, board: str, solutions: list[list[int]]) -> list[Text]:
    differing = sorted(set(solutions[0]) ^ set(solutions[1]))
    pictures = [game.draw(board, solution, differing) for solution in solutions]
    places = listed(list(dict.fromkeys(game.cell_names(board, differing))))
    side_by_side = [Text("    ").join(pair) for pair in zip(*pictures, strict=True)]
    return [*side_by_side, Text(f"Two of them differ at {places}.")]


def _draw_conflict(game: LogicRules, board: str) -> list[Text]:
    from pipeline.logic.conflict import find_conflict

    model, givens = game.puzzle(board)
    try:
        blamed, units = find_conflict(model, givens)
    except UnfinishedProofError:
        return [*game.draw(board, givens, []), Text("No short reason was found.")]
    return [*game.draw(board, givens, blamed), Text(game.name_conflict(blamed, units))]
