"""Proving and grading, for any game that can describe a board as a logic model."""

from collections.abc import Iterator

import pyarrow as pa
from rich.text import Text

from pipeline.games.logic_rules import NEEDS_A_GUESS, NOT_UNIQUE, LogicRules
from pipeline.games.logic_verdicts import judge_board
from pipeline.games.phrases import Phrase, Translate
from pipeline.games.protocol import Game, OwnBanks, RejectedError, Verdict
from pipeline.games.rows import CELLS, Columns, Row, TraceStep
from pipeline.logic.grader import Grade
from pipeline.logic.model import members
from pipeline.support.errors import UnfinishedProofError

GRADE_COLUMNS: Columns = {
    "level": pa.string(),
    "score": pa.float64(),
    "techniques": pa.list_(pa.string()),
}
STEP_COLUMNS: Columns = {"technique": pa.string(), "place": pa.int16(), "remove": CELLS}
TRACE = pa.list_(pa.struct(STEP_COLUMNS.items()))
UNFINISHED = "the proof ran out of budget"


class LogicGame(LogicRules, Game):
    # The rules in a line, for the top of a printed page.
    rule: str

    def grade(self, row: Row) -> Row:
        return self._columns(self.solve_by_hand(row["board"], row.get("starters", ())))

    def grade_in_full(self, row: Row) -> Row:
        grade = self.solve_by_hand(row["board"], row.get("starters", ()))
        trace = [
            TraceStep(technique=step.technique, place=step.place, remove=list(members(step.remove)))
            for step in grade.trace
        ]
        return self._columns(grade) | {"trace": trace}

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
        return judge_board(self, row["board"], explain)

    def picture(self, row: Row) -> list[Text]:
        return self.draw(row["board"], [], [])

    def phrases(self) -> list[Phrase]:
        taught = [text for one in self.techniques.values() for text in (one.title, one.lesson)]
        return [*super().phrases(), *map(Phrase, [self.rule, *taught])]

    def site_words(self, banks: OwnBanks, translate: Translate) -> dict[str, object]:
        techniques = {
            name: {
                "title": translate(Phrase(one.title)),
                "level": one.level,
                "lesson": translate(Phrase(one.lesson)),
            }
            for name, one in self.techniques.items()
        }
        return {"techniques": techniques}

    def _columns(self, grade: Grade) -> Row:
        if grade.score is None:
            raise RejectedError(NEEDS_A_GUESS)
        return {
            "level": grade.level,
            "score": grade.score,
            "techniques": grade.techniques,
            "solution": self.write_solution(list(members(grade.placed))),
        }
