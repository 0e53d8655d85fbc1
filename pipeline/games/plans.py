"""What the banks should hold: for each slot, the kind of board that it wants."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from pipeline.games.calendar import daily_date, daily_slot
from pipeline.games.rows import Row
from pipeline.games.series import Series

# These banks of a game choose from one stream of candidates, as they have since release 1.0.
# Every other has a stream of its own, so that no bank can change what another gets.
SHARING_A_STREAM = ("journey", "encore", "free", "daily")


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
        return row["level"] == self.level and row.get("size", self.size) == self.size

    def accepts(self, row: Row, attempt: int) -> bool:
        """Whether a slot with a stream of its own takes its board of that number."""
        return self.matches(row)

    def is_too_like(self, row: Row, earlier: Sequence[Row]) -> bool:
        """Whether such a slot would rather not follow the earlier ones with this board."""
        return False

    def forms(self, graded: Row) -> Iterator[Row]:
        """The rows that a graded board could be banked as."""
        yield graded


@dataclass(frozen=True)
class BankPlan:
    """`ordered` is false for free play, where only the number of boards of each kind matters."""

    name: str
    wants: Sequence[Want]
    ordered: bool = True

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        return self._compare(rows)[0]

    def misfits(self, rows: Sequence[Row]) -> int:
        """How many published slots this plan would not have asked for."""
        return self._compare(rows)[1]

    def _compare(self, rows: Sequence[Row]) -> tuple[list[Want], int]:
        if self.ordered:
            fitting = sum(want.matches(row) for want, row in zip(self.wants, rows, strict=False))
            return list(self.wants[len(rows) :]), len(rows) - fitting
        held = {want: sum(map(want.matches, rows)) for want in set(self.wants)}
        unfilled = []
        for want in self.wants:
            held[want] -= 1
            if held[want] < 0:
                unfilled.append(want)
        return unfilled, len(rows) - (len(self.wants) - len(unfilled))


def daily_plan(series: Series, week: Sequence[Want], last: date) -> BankPlan:
    slots = range(1, daily_slot(last) + 1)
    return BankPlan(series.bank, [week[daily_date(slot).weekday()] for slot in slots])


def free_plan(game: str, kinds: Iterable[tuple[Want, int]]) -> BankPlan:
    """So many boards of each kind."""
    wants = [want for want, count in kinds for _ in range(count)]
    return BankPlan(f"{game}-free", wants, ordered=False)
