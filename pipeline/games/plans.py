"""What the banks should hold: for each slot, the kind of board that it wants."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple, Self

from pipeline.games.rows import Row

# These banks of a game choose from one stream of candidates.
# Every other has a stream of its own, so that no bank can change what another gets.
SHARING_A_STREAM = ("journey", "encore", "free", "daily")
# A series keeps boards that look alike more than this many days apart.
ALIKE_DAYS = 30
PLAIN, PICTURE = "plain", "picture"
# A board's text holds all its rules, so its variant needs no column.
TWO, TWO_PREFIX, KILLER = "two", "2:", "killer"


def shares_stream(bank_name: str) -> bool:
    return bank_name.partition("-")[2] in SHARING_A_STREAM


class Kind(NamedTuple):
    """A kind of board, as the config, the flags, the plans and the decks all name it."""

    size: int
    # Empty where any will do.
    level: str = ""
    style: str = PLAIN
    # Empty under a game's usual rules.
    variant: str = ""

    @classmethod
    def of(cls, row: Row) -> Self:
        board = row["board"]
        variant = TWO if board.startswith(TWO_PREFIX) else KILLER if ":" in board else ""
        size = board.count("/") + 1 if "/" in board else isqrt(len(board.partition(":")[0]))
        return cls(size, row["level"], row.get("style", PLAIN), variant)

    def __str__(self) -> str:
        marks = [{TWO: "two-cat", KILLER: "Killer"}.get(mark, mark) for mark in self.marks]
        return " ".join(filter(None, [self.level, f"{self.size}×{self.size}", *marks]))

    @property
    def marks(self) -> list[str]:
        """What sets it apart from a game's usual boards of its size."""
        return [mark for mark in (self.style, self.variant) if mark not in ("", PLAIN)]

    def free_deck(self, with_size: bool) -> str:
        """Players' saves are kept under this name."""
        return "-".join(["free", *self.marks, *[str(self.size)] * with_size, self.level])


@dataclass(frozen=True)
class Want:
    """What a slot asks for: a kind of board, which a game may narrow further."""

    kind: Kind

    def __str__(self) -> str:
        return str(self.kind)

    @property
    def is_in_shared_stream(self) -> bool:
        return not self.kind.marks

    def matches(self, row: Row) -> bool:
        """A board that has not been proved yet gets the benefit of the doubt."""
        is_level = self.kind.level in (row["level"], row.get("asked_level"))
        return is_level and self.has_form_of(row)

    def has_form_of(self, row: Row) -> bool:
        """Whether it is of this kind, its level aside."""
        kind = Kind.of(row)
        return (kind.size, kind.marks) == (self.kind.size, self.kind.marks)

    def complaint(self, row: Row) -> str:
        """About a banked board that does not match."""
        return f"should be {self}"

    def as_banked(self, graded: Row) -> Row:
        """The row that this slot would make of a graded board."""
        return graded


class Change(NamedTuple):
    """What a banked day should have instead, and why, as in "should be easy 6×6"."""

    want: Want
    why: str


@dataclass(frozen=True)
class BankPlan:
    """`ordered` is false for free play, where only the number of boards of each kind matters."""

    name: str
    wants: Sequence[Want]
    ordered: bool = True
    # Whether slots in a row with one want must rise in score.
    climbs: bool = False
    # The names of the operator's own pictures that take turns in it.
    pictures: tuple[str, ...] = ()

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        if self.ordered:
            return list(self.wants[len(rows) :])
        held = {want: sum(map(want.matches, rows)) for want in set(self.wants)}
        unfilled = []
        for want in self.wants:
            held[want] -= 1
            if held[want] < 0:
                unfilled.append(want)
        return unfilled

    def misfits(self, rows: Sequence[Row]) -> list[str]:
        """For each banked slot that this plan would not have asked for, the reason."""
        if not self.ordered:
            spare = len(rows) - len(self.wants) + len(self.unfilled(rows))
            return ["would be left out"] * spare
        reasons = [change.why for change in self.changes(rows, 1).values()]
        return reasons + ["would be left out"] * (len(rows) - len(self.wants))

    def changes(
        self,
        rows: Sequence[Row],
        first: int,
        stale: Collection[int] = (),
        known_pictures: Collection[str] = (),
        specials: Collection[int] = (),
    ) -> dict[int, Change]:
        """By slot, from the `first`: those that do not fit, and those from a `stale` seed."""
        changes = {}
        for want, row in zip(self.wants[first - 1 :], rows[first - 1 :], strict=False):
            if not want.matches(row):
                changes[row["slot"]] = Change(want, want.complaint(row))
            elif row["slot"] in stale:
                changes[row["slot"]] = Change(want, "should come from the seed that is set now")
        return changes

    def in_order_of(self, rows: Sequence[Row]) -> Self:
        """The plan for making this bank again with as little moved as can be."""
        return self


def free_bank_name(game: str, variant: str = "") -> str:
    return f"{game}-free-{variant}" if variant else f"{game}-free"


def free_plan(game: str, kinds: Iterable[tuple[Want, int]], variant: str = "") -> BankPlan:
    """So many boards of each kind."""
    wants = [want for want, count in kinds for _ in range(count)]
    return BankPlan(free_bank_name(game, variant), wants, ordered=False)
