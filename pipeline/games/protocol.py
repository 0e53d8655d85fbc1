"""All that the stages know about a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import pyarrow as pa
from rich.text import Text

from pipeline.games.plans import Row
from pipeline.reading.notation import Notation
from pipeline.support.hashing import short_hash

Columns = Mapping[str, pa.DataType]

CELLS = pa.list_(pa.int16())


class RejectedError(Exception):
    """A stage turns a board down. The message is the reason that it is counted under."""


class Verdict(NamedTuple):
    """What `solve` finds: the JSON object, a line that sums it up, and the steps in words."""

    facts: Row
    summary: str
    steps: list[str]
    # Only the terminal wants a picture, and one of a conflict takes a search of its own.
    draw: Callable[[], list[Text]]


class Game(ABC):
    """Methods import Numba and CP-SAT when they run: a build with nothing to do needs neither."""

    name: str
    title: str
    notation: Notation
    sizes: range
    default_size: int
    # Raise these whenever a seed would give other boards, or a board another grade.
    generator_version: int
    grader_version: int
    # Boards to a task and to a file of the work tables: about half a second of proving.
    shard_rows: int
    # Boards to a data file of the site.
    site_shard_rows: int
    # What each stage adds to a row.
    candidate_columns: Columns
    proved_columns: Columns
    graded_columns: Columns

    @abstractmethod
    def generate(self, size: int, key: int) -> tuple[Row, Counter[str]]:
        """One candidate, decided by `key` alone, and why the attempts before it were dropped."""

    @abstractmethod
    def prove(self, row: Row) -> Row:
        """The proof's columns, or RejectedError."""

    @abstractmethod
    def grade(self, row: Row) -> Row:
        """The grade's columns, or RejectedError."""

    @abstractmethod
    def bank_columns(self, daily: bool) -> Columns:
        """What a bank keeps, beyond the columns that all banks have."""

    @abstractmethod
    def proof_faults(self, row: Row) -> Iterator[str]:
        """Everything that a banked row claims and a new proof does not bear out."""

    @abstractmethod
    def as_candidate(self, board: str) -> Row:
        """What a setter's board needs besides, to be proved and banked. Or RejectedError."""

    @abstractmethod
    def judge(self, row: Row, explain: bool) -> Verdict:
        """The verdict on a board from outside."""

    def identify(self, board: str) -> str:
        """The board's id, shared by all boards that count as repeats of it."""
        return short_hash(board)

    @abstractmethod
    def encode(self, row: Row) -> list[Any]:
        """A banked row in few bytes, for the game's row.js to decode."""

    def parse_setup(self, fields: Mapping[str, str]) -> Row:
        """What else a table's columns say about a board, or InputError."""
        return {}

    def regrade(self, row: Row) -> Row:
        """The grade that a banked row should carry."""
        return self.grade(row)

    def site_files(self, banks: Mapping[str, list[Row]]) -> dict[str, Any]:
        """JSON that the pages need besides boards, by name, from banks named such as "daily"."""
        return {}
