"""Proving, grading and explaining, for any game that can describe a board as a logic model."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

import pyarrow as pa
from rich.text import Text

from pipeline.games.protocol import Game, RejectedError, Verdict
from pipeline.games.rows import CELLS, Columns, Row, TraceStep
from pipeline.logic.grader import BEYOND, Grade, Ladder
from pipeline.logic.model import Model, Position, Step, Unit, members
from pipeline.logic.words import capitalised
from pipeline.support.errors import UnfinishedProofError
from pipeline.support.words import listed

GRADE_COLUMNS: Columns = {
    "level": pa.string(),
    "score": pa.float64(),
    "techniques": pa.list_(pa.string()),
}
STEP_COLUMNS: Columns = {"technique": pa.string(), "place": pa.int16(), "remove": CELLS}
TRACE = pa.list_(pa.struct(STEP_COLUMNS.items()))
UNFINISHED = "the proof ran out of budget"
NOT_UNIQUE = {0: "no solution", 2: "several solutions"}
NEEDS_A_GUESS = "the techniques cannot finish it"
TOO_HARD = "the techniques of its level cannot finish it"

# As a bank stores it.
Solution = list[int] | str


class LogicGame(Game):
    @abstractmethod
    def model(self, board: str) -> Model:
        """The board's rules in full, for the proof."""

    def givens(self, board: str) -> list[int]:
        return []

    @abstractmethod
    def ladder(self, board: str) -> Ladder: ...

    @abstractmethod
    def write_solution(self, candidates: list[int]) -> Solution: ...

    @abstractmethod
    def read_solution(self, solution: Solution) -> list[int]: ...

    @abstractmethod
    def sentence_parts(self, board: str, position: Position, step: Step) -> dict[str, str]:
        """What goes in the blanks of a technique's sentence."""

    @abstractmethod
    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        """The board with these candidates on it, some of them marked."""

    @abstractmethod
    def name_conflict(self, board: str, givens: list[int], units: list[Unit]) -> str:
        """A sentence about givens, or units, that cannot all hold."""

    @abstractmethod
    def cell_names(self, board: str, candidates: list[int]) -> list[str]: ...

    def solutions(self, board: str, claimed: Sequence[int] = ()) -> list[list[int]]:
        from pipeline.logic.proof import find_solutions

        return find_solutions(self.model(board), self.givens(board), claimed=claimed)

    def solve_by_hand(self, board: str, starters: Sequence[int] = (), hardest: str = "") -> Grade:
        ladder = self.ladder(board).up_to(hardest)
        return ladder.grade(ladder.model.start([*self.givens(board), *starters]))

    def grade(self, row: Row, in_full: bool = False, hardest: str = "") -> Row:
        grade = self.solve_by_hand(row["board"], row.get("starters", ()), hardest)
        if grade.score is None:
            raise RejectedError(TOO_HARD if hardest else NEEDS_A_GUESS)
        found = Row(level=grade.level, score=grade.score, techniques=grade.techniques)
        found["solution"] = self.write_solution(list(members(grade.placed)))
        if in_full:
            found["trace"] = [
                TraceStep(technique=one.technique, place=one.place, remove=[*members(one.remove)])
                for one in grade.trace
            ]
        return found

    def prove(self, row: Row) -> Row:
        """A solution that the row has, from the grader or a bank, is a claim to be checked."""
        claimed = self.read_solution(row["solution"]) if "solution" in row else []
        try:
            solutions = self.solutions(row["board"], claimed)
        except UnfinishedProofError:
            raise RejectedError(UNFINISHED) from None
        if len(solutions) != 1:
            raise RejectedError(NOT_UNIQUE[len(solutions)])
        return {"solution": self.write_solution(solutions[0])}

    def proof_faults(self, row: Row) -> Iterator[str]:
        if self.prove(row)["solution"] != row["solution"]:
            yield "the stored solution is wrong"

    def judge(self, row: Row, explain: bool) -> Verdict:
        board, unknown = row["board"], dict.fromkeys(("solutions", "solution", "level", "score"))
        facts: dict[str, object] = {"board": board, **unknown, "techniques": []}
        try:
            solutions = self.solutions(board)
        except UnfinishedProofError as error:
            return Verdict(facts, f"not proved: {error}", [], partial(self.display.picture, row))
        facts["solutions"] = len(solutions)
        if not solutions:
            return Verdict(facts, NOT_UNIQUE[0], [], partial(self._draw_conflict, board))
        if len(solutions) > 1:
            return Verdict(facts, NOT_UNIQUE[2], [], partial(self._draw_two, board, solutions))
        grade = self.solve_by_hand(board)
        facts |= {"solution": self.write_solution(solutions[0]), "level": grade.level}
        facts |= {"score": grade.score, "techniques": grade.techniques}
        steps = self._explain(board, grade) if explain else []
        picture = partial(self.draw, board, solutions[0], [])
        return Verdict(facts, _summary(grade), steps, picture, is_sound=True)

    def _explain(self, board: str, grade: Grade) -> list[str]:
        ladder, steps = self.ladder(board), []
        position = ladder.model.start(self.givens(board))
        for step in grade.trace:
            technique = ladder.techniques[step.technique]
            sentence = technique.sentence.format_map(self.sentence_parts(board, position, step))
            position = ladder.model.apply(position, step)
            steps.append(f"{technique.title}: {capitalised(sentence)}")
        if grade.level == BEYOND:
            steps.append("No technique applies from here.")
        return steps

    def _draw_two(self, board: str, solutions: list[list[int]]) -> list[Text]:
        differing = sorted(set(solutions[0]) ^ set(solutions[1]))
        pictures = [self.draw(board, solution, differing) for solution in solutions]
        places = listed(list(dict.fromkeys(self.cell_names(board, differing))))
        side_by_side = [Text("    ").join(pair) for pair in zip(*pictures, strict=True)]
        return [*side_by_side, Text(f"Two of them differ at {places}.")]

    def _draw_conflict(self, board: str) -> list[Text]:
        from pipeline.logic.conflict import find_conflict

        model, givens = self.model(board), self.givens(board)
        try:
            blamed, units = find_conflict(model, givens)
        except UnfinishedProofError:
            return [*self.draw(board, givens, []), Text("No short reason was found.")]
        return [*self.draw(board, givens, blamed), Text(self.name_conflict(board, blamed, units))]


def _summary(grade: Grade) -> str:
    if grade.level == BEYOND:
        return f"one solution; {BEYOND}: {NEEDS_A_GUESS}"
    used = ", ".join(grade.techniques) or "nothing"
    return f"one solution; {grade.level}, score {grade.score}; uses {used}"
