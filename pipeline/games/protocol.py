"""All that the rest of the pipeline knows about a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rich.text import Text

from pipeline.games.charts import BarChart
from pipeline.games.phrases import Phrase, Translate
from pipeline.games.plans import Want
from pipeline.games.rows import Columns, Row
from pipeline.games.sections import GameSection
from pipeline.reading.notation import Notation
from pipeline.reading.text import Line
from pipeline.support.hashing import short_hash

# A game's banks, under names such as "daily".
OwnBanks = Mapping[str, list[Row]]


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
    sizes: range
    default_size: int
    # Whose midnight brings a new daily: the player's, or everyone's at once.
    zone: Literal["local", "utc"] = "local"
    # Raise these whenever a seed would give other boards, or a board another grade.
    generator_version: int
    grader_version: int
    # Boards to a task and to a file of the work tables: about half a second of proving.
    shard_rows: int
    # Boards to a data file of the site.
    site_shard_rows: int
    # What each of `generate`, `grade`, `prove` and `prove_daily` adds to a row.
    candidate_columns: Columns
    graded_columns: Columns
    proved_columns: Columns
    daily_columns: Columns = {}
    # What `generate_for` adds for a want with a style. Only banks that can have one keep them.
    style_columns: Columns = {}
    # What `grade_in_full` adds to a grade.
    trace_columns: Columns = {}
    # What a bank reads as if it is older than a column. Each column added since 1.0 needs one.
    column_defaults: Row = {}
    # Forms that `export` offers for this game alone.
    export_formats: Mapping[str, Callable[[Sequence[Row]], str]] = {}
    # Empty if pages/GAME/_print.html has a `board` for `booklet`.
    why_not_printable = ""

    @property
    def title(self) -> str:
        return self.notation.title

    @abstractmethod
    def generate(self, size: int, key: int) -> tuple[Row, Counter[str]]:
        """One candidate, decided by `key` alone, and why the attempts before it were dropped."""

    def generate_for(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        """The same, for a slot with a stream of its own, so it may aim at what that slot wants."""
        return self.generate(want.size, key)

    def finish_sketch(self, lines: Iterable[Line], key: int) -> Iterator[str | None]:
        """For each try without end, a board that keeps what is drawn, or None. Or InputError."""
        raise NotImplementedError

    @abstractmethod
    def as_candidate(self, board: str) -> Row:
        """What a setter's board needs besides, to be proved and banked. Or RejectedError."""

    def identify(self, board: str) -> str:
        """The board's id, shared by all boards that count as repeats of it."""
        return short_hash(board)

    def look_alike(self, row: Row, other: Row) -> bool:
        """Whether a changed day should not have the one, if a day near it has the other."""
        return False

    @abstractmethod
    def grade(self, row: Row) -> Row:
        """The grade that a bank keeps, or RejectedError. The board need not have been proved."""

    def grade_in_full(self, row: Row) -> Row:
        """The same, with the workings that the `graded` table shows."""
        return self.grade(row)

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
    def bank_columns(self, daily: bool) -> Columns:
        """What a bank keeps, beyond the columns that all banks have."""

    def sealed_columns(self, daily: bool) -> tuple[str, ...]:
        """What a seal covers besides the board. Frozen: a change would break published seals."""
        return ()

    @abstractmethod
    def judge(self, row: Row, explain: bool) -> Verdict:
        """The verdict on a board from outside."""

    @abstractmethod
    def picture(self, row: Row) -> list[Text]:
        """For the terminal, as a player first sees it."""

    @abstractmethod
    def encode(self, row: Row) -> list[object]:
        """A banked row in few bytes, for the game's board.js to decode."""

    def site_files(self, banks: OwnBanks) -> dict[str, object]:
        """JSON that the pages need besides boards, by name."""
        return {}

    def phrases(self) -> list[Phrase]:
        """What the catalogues need for this game, besides its templates and scripts."""
        return [Phrase(self.title)]

    def site_words(self, banks: OwnBanks, translate: Translate) -> dict[str, object]:
        """As `site_files`, but each language has its own."""
        return {}

    def site_facts(self, banks: OwnBanks) -> dict[str, object]:
        """A few bytes that are written into every page, beside the lengths of the decks."""
        return {}

    def charts(self, banks: OwnBanks) -> list[BarChart]:
        """Charts for the report, besides those that every game gets."""
        return []
