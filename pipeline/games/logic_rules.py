"""What a logic game says about its boards, for the shared model to prove, grade and explain."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from rich.text import Text

from pipeline.logic.grader import Grade, Ladder, Technique
from pipeline.logic.model import Model, Step, Unit

NOT_UNIQUE = {0: "no solution", 2: "several solutions"}
NEEDS_A_GUESS = "the techniques cannot finish it"

# As a bank stores it.
Solution = list[int] | str


class LogicRules(ABC):
    techniques: Mapping[str, Technique]

    @abstractmethod
    def puzzle(self, board: str) -> tuple[Model, list[int]]:
        """The board's rules, and the candidates that it gives."""

    @abstractmethod
    def ladder(self, model: Model) -> Ladder: ...

    @abstractmethod
    def write_solution(self, candidates: list[int]) -> Solution: ...

    @abstractmethod
    def read_solution(self, solution: Solution) -> list[int]: ...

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

    def solutions(self, board: str, claimed: Sequence[int] = ()) -> list[list[int]]:
        from pipeline.logic.proof import find_solutions

        return find_solutions(*self.puzzle(board), claimed=claimed)

    def solve_by_hand(self, board: str, starters: Sequence[int] = ()) -> Grade:
        model, givens = self.puzzle(board)
        return self.ladder(model).grade(model.start([*givens, *starters]))
