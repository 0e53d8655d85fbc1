"""All that the rest of the pipeline knows about a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rich.text import Text

from pipeline.games.display import Display
from pipeline.games.plans import Kind, Want
from pipeline.games.rows import GameColumns, Row
from pipeline.games.sections import GameSection
from pipeline.reading.notation import Notation
from pipeline.support.hashing import short_hash


class RejectedError(Exception):
    """A stage turns a board down. The message is the reason that it is counted under."""


class Verdict(NamedTuple):
    """What `solve` finds: the JSON object, a line that sums it up, and the steps in words."""

    facts: dict[str, object]
    summary: str
    steps: list[str]
    # Only the terminal wants a picture, and one of a conflict takes a search of its own.
    draw: Callable[[], list[Text]]


class Game(ABC):
    """Methods import Numba and CP-SAT when they run: a build with nothing to do needs neither."""

    name: str
    notation: Notation
    section: type[GameSection[Any]]
    columns: GameColumns
    display: Display
    sizes: range
    default_size: int
    # Raise these whenever a seed would give other boards, or a board another grade.
    generator_version: int
    grader_version: int
    # Boards to a task and to a file of the work tables: about half a second of proving.
    shard_rows: int

    @property
    def title(self) -> str:
        return self.notation.title

    @abstractmethod
    def generate(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        """One candidate, decided by `key`, and why the attempts before it were dropped.

        It has the want's size and style. It may aim at its level, but only a grade settles that.
        """

    @abstractmethod
    def as_candidate(self, row: Row) -> Row:
        """What a setter's board needs besides, to be proved and banked. Or RejectedError."""

    def kind_of(self, row: Row) -> Kind:
        return Kind.of(row, self.default_size)

    def identify(self, board: str) -> str:
        """The board's id, shared by all boards that count as repeats of it."""
        return short_hash(board)

    def look_alike(self, row: Row, other: Row) -> bool:
        """Whether a day should not have the one, if a day near it has the other."""
        return False

    @abstractmethod
    def grade(self, row: Row, in_full: bool = False) -> Row:
        """The grade, `in_full` with its workings, or RejectedError. It needs no proof."""

    @abstractmethod
    def prove(self, row: Row) -> Row:
        """The proof's columns, or RejectedError."""

    def prove_daily(self, row: Row) -> Row:
        """What a proved board needs besides to be a daily, or None where that was not found."""
        return {}

    @abstractmethod
    def proof_faults(self, row: Row) -> Iterator[str]:
        """Everything that a banked row claims and a new proof does not bear out."""

    @abstractmethod
    def judge(self, row: Row, explain: bool) -> Verdict:
        """The verdict on a board from outside."""
