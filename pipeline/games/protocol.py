"""All that the rest of the pipeline knows about a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from rich.text import Text

from pipeline.games.display import Display
from pipeline.games.plans import Kind, Want
from pipeline.games.rows import GameColumns, Row
from pipeline.games.sections import GameSection
from pipeline.logic.grader import LEVELS
from pipeline.reading.notation import Notation
from pipeline.support.errors import InputError
from pipeline.support.hashing import short_hash
from pipeline.support.words import listed


class RejectedError(Exception):
    """A stage turns a board down. The message is the reason that it is counted under."""


class Verdict(NamedTuple):
    """What `solve` finds: the JSON object, a line that sums it up, and the steps in words."""

    facts: dict[str, object]
    summary: str
    steps: list[str]
    # Only the terminal wants a picture, and one of a conflict takes a search of its own.
    draw: Callable[[], list[Text]]
    # Whether it is proved to be a puzzle, however hard.
    is_sound: bool = False


class Game(ABC):
    """Methods import Numba and CP-SAT when they run: a build with nothing to do needs neither."""

    name: str
    notation: Notation
    section: type[GameSection[Any]]
    columns: GameColumns
    display: Display
    sizes: Sequence[int]
    default_size: int
    # Other rules that its boards may have.
    variants: tuple[str, ...] = ()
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

    def check_variant(self, variant: str) -> None:
        if variant and variant not in self.variants:
            known = listed(self.variants, "or") or "left out"
            raise InputError(f"--variant is {variant}, but for {self.name} it should be {known}.")

    def kind_for_flags(self, size: int | None, style: str, variant: str) -> Kind:
        """One that can be generated, at any level. Or InputError."""
        self.check_variant(variant)
        sizes, usual = self.sizes_of(variant)
        if (size := usual if size is None else size) not in sizes:
            known = listed(list(map(str, sizes)), "or")
            known = f"from {sizes[0]} to {sizes[-1]}" if len(sizes) > 3 else known
            what = f"--variant {variant}" if variant else self.name
            raise InputError(f"--size is {size}, but for {what} it should be {known}.")
        return Kind(size, "", style, variant)

    def sizes_of(self, variant: str) -> tuple[Sequence[int], int]:
        """Those that can be generated, and the usual one."""
        return self.sizes, self.default_size

    def levels_of(self, kind: Kind) -> Sequence[str]:
        """Those that the generator reaches."""
        return LEVELS

    def free_deck(self, kind: Kind) -> str:
        return kind.free_deck(with_size=len(self.sizes) > 1)

    def identify(self, board: str) -> str:
        """The board's id, shared by all boards that count as repeats of it."""
        return short_hash(board)

    def look_alike(self, row: Row, other: Row) -> bool:
        """Whether a day should not have the one, if a day near it has the other."""
        return False

    @abstractmethod
    def grade(self, row: Row, in_full: bool = False, hardest: str = "") -> Row:
        """The grade, `in_full` with its workings, or RejectedError. It needs no proof.

        To save time, it may reject a board that is above the `hardest` level.
        """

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
