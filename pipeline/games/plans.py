"""What the banks should hold: for each slot, the kind of board that it wants."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Self

from pipeline.games.calendar import daily_date, daily_slot
from pipeline.games.rows import Row
from pipeline.games.series import Series

# These banks of a game choose from one stream of candidates, as they have since release 1.0.
# Every other has a stream of its own, so that no bank can change what another gets.
SHARING_A_STREAM = ("journey", "encore", "free", "daily")
# A series keeps boards that look alike more than this many days apart.
ALIKE_DAYS = 30


def shares_stream(bank_name: str) -> bool:
    return bank_name.partition("-")[2] in SHARING_A_STREAM


@dataclass(frozen=True)
class Want:
    """The kind of board that a slot asks for."""

    size: int
    level: str
    # Empty for a game's usual boards.
    style: str = field(default="", kw_only=True)

    # Whether slots in a row with this want must rise in score.
    climbs = False

    def __str__(self) -> str:
        return f"{self.level} {self.size}×{self.size}"

    def matches(self, row: Row) -> bool:
        """A board that has not been proved yet gets the benefit of the doubt."""
        return row["level"] == self.level and self.has_form_of(row)

    def has_form_of(self, row: Row) -> bool:
        style = self.style or "plain"
        return row.get("size", self.size) == self.size and row.get("style", "plain") == style

    def complaint(self, row: Row) -> str:
        """About a banked board that does not match."""
        return f"should be {self}"

    def accepts(self, row: Row, attempt: int) -> bool:
        """Whether a slot with a stream of its own takes its board of that number."""
        return self.matches(row)

    def is_too_like(self, row: Row, earlier: Sequence[Row]) -> bool:
        """Whether such a slot would rather not follow the earlier ones with this board."""
        return False

    def forms(self, graded: Row) -> Iterator[Row]:
        """The rows that a graded board could be banked as."""
        yield graded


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


def daily_plan(series: Series, week: Sequence[Want], last: date) -> BankPlan:
    slots = range(1, daily_slot(last) + 1)
    return BankPlan(series.bank, [week[daily_date(slot).weekday()] for slot in slots])


def free_plan(game: str, kinds: Iterable[tuple[Want, int]]) -> BankPlan:
    """So many boards of each kind."""
    wants = [want for want, count in kinds for _ in range(count)]
    return BankPlan(f"{game}-free", wants, ordered=False)
