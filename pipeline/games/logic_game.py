"""Proving and grading, for any game that can describe a board as a logic model."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

import pyarrow as pa
from rich.text import Text

from pipeline.games.logic_verdicts import NEEDS_A_GUESS, NOT_UNIQUE, judge_board
from pipeline.games.plans import Row
from pipeline.games.protocol import CELLS, Columns, Game, RejectedError, Verdict
from pipeline.logic.grader import Grade, Ladder, Technique
from pipeline.logic.levels import BEYOND
from pipeline.logic.model import Model, Step, Unit, members
from pipeline.support.errors import UnfinishedProofError

GRADE_COLUMNS: Columns = {
    "level": pa.string(),
    "score": pa.float64(),
    "techniques": pa.list_(pa.string()),
}
STEP_COLUMNS: Columns = {"technique": pa.string(), "place": pa.int16(), "remove": CELLS}
TRACE = pa.list_(pa.struct(STEP_COLUMNS.items()))
UNFINISHED = "the proof ran out of budget"


class LogicGame(Game):
    techniques: Mapping[str, Technique]
    # The rules in a line, for the top of a printed page.
    rule: str

    @abstractmethod
    def puzzle(self, board: str) -> tuple[Model, list[int]]:
        """The board's rules, and the candidates that it gives."""

    @abstractmethod
    def ladder(self, model: Model) -> Ladder: ...

    @abstractmethod
    def write_solution(self, candidates: list[int]) -> Any:
        """A solution as the bank stores it."""

    @abstractmethod
    def sentence_parts(self, model: Model, step: Step) -> dict[str, str]:
        """What goes in the blanks of a technique's sentence."""

    @abstractmethod
    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        """The board with these candidates on it, some of them marked."""

    @abstractmethod
    def name_conflict(self, givens: list[int], units: list[Unit]) -> str:
        """A sentence about givens, or units, that cannot all hold."""

    @abstractmethod
    def cell_names(self, board: str, candidates: list[int]) -> list[str]: ...

    def solutions(self, board: str) -> list[list[int]]:
        from pipeline.logic.proof import find_solutions

        return find_solutions(*self.puzzle(board))

    def solve_by_hand(self, board: str, starters: list[int] | None = None) -> Grade:
        model, givens = self.puzzle(board)
        return self.ladder(model).grade(model.start(givens + (starters or [])))

    def prove(self, row: Row) -> Row:
        try:
            solutions = self.solutions(row["board"])
        except UnfinishedProofError:
            raise RejectedError(UNFINISHED) from None
        if len(solutions) != 1:
            raise RejectedError(NOT_UNIQUE[len(solutions)])
        return {"solution": self.write_solution(solutions[0])}

    def grade(self, row: Row) -> Row:
        grade = self._finished_grade(row)
        trace = [
            {"technique": step.technique, "place": step.place, "remove": list(members(step.remove))}
            for step in grade.trace
        ]
        return grade.columns | {"trace": trace}

    def regrade(self, row: Row) -> Row:
        return self._finished_grade(row).columns

    def proof_faults(self, row: Row) -> Iterator[str]:
        if self.prove(row)["solution"] != row["solution"]:
            yield "the stored solution is wrong"

    def judge(self, row: Row, explain: bool) -> Verdict:
        return judge_board(self, row["board"], explain)

    def site_files(self, banks: Mapping[str, list[Row]]) -> dict[str, Any]:
        return {"techniques": {name: asdict(entry) for name, entry in self.techniques.items()}}

    def _finished_grade(self, row: Row) -> Grade:
        grade = self.solve_by_hand(row["board"], row.get("starters"))
        if grade.level == BEYOND:
            raise RejectedError(NEEDS_A_GUESS)
        return grade
