"""Select: appends graded boards to the banks' empty slots.

A slot takes the first unused board that fits, in the order of generation. So once there are enough
boards, having more changes nothing, and the banks do not depend on the state of the work tables.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby

from pipeline.banks.store import Bank, Banks
from pipeline.games.plans import BankPlan, Row, Want, daily_date
from pipeline.stages.tables import WorkTables, columns_of

# A climbing run of n slots chooses among the first 5n boards that fit. It stays within their
# easier part, which leaves the next run room to climb further.
CLIMB_SAMPLE_PER_SLOT = 5
CLIMB_REACH = 0.7


@dataclass
class Shortfall:
    """Slots that found no board. `fruitless` counts the boards since the last that fitted."""

    bank: str
    want: Want
    missing: int
    found: int
    fruitless: int


@dataclass
class Selection:
    banks: dict[str, Bank] = field(default_factory=dict)
    shortfalls: list[Shortfall] = field(default_factory=list)


def select(tables: WorkTables, plans: Sequence[BankPlan], banks: Banks) -> Selection:
    """The planned banks, each filled up to its first slot that finds no board. Writes nothing."""
    pool = _Pool(tables, {row["id"] for bank in banks.values() for row in bank.rows})
    selection = Selection()
    for plan in plans:
        bank = banks.get(plan.name) or Bank(plan.name, tables.seed, [])
        rows = list(bank.rows)
        shortfalls: dict[Want, Shortfall] = {}
        for want, run in groupby(plan.unfilled(rows)):
            needed = len(list(run))
            picks = pool.take_climb(want, needed, rows) if want.climbs else pool.take(want, needed)
            if not (shortfalls and plan.ordered):
                for pick in picks:
                    rows.append(banked(bank, len(rows) + 1, pick))
            if len(picks) < needed:
                lack = Shortfall(plan.name, want, 0, pool.found[want], pool.fruitless[want])
                shortfalls.setdefault(want, lack).missing += needed - len(picks)
        selection.banks[plan.name] = replace(bank, rows=rows)
        selection.shortfalls += shortfalls.values()
    return selection


def banked(bank: Bank, slot: int, graded: Row) -> Row:
    row = graded | {"slot": slot, "date": daily_date(slot) if bank.is_daily else None}
    row["seal"] = bank.seal(row)
    return {name: row[name] for name in bank.columns}


class _Pool:
    """The graded boards, read from disk only as far as they are needed."""

    def __init__(self, tables: WorkTables, used: set[str]) -> None:
        self.used = used
        self.found: defaultdict[Want, int] = defaultdict(int)
        self.fruitless: defaultdict[Want, int] = defaultdict(int)
        columns = [name for name in columns_of(tables.game, "graded") if name != "trace"]
        self._unread = {size: tables.rows("graded", size, columns) for size in tables.game.sizes}
        self._read: defaultdict[int, list[Row]] = defaultdict(list)
        self._searches: dict[Want, Iterator[Row]] = {}

    def take(self, want: Want, needed: int) -> list[Row]:
        search = self._searches.setdefault(want, self._fitting(want))
        return self._use([row for _, row in zip(range(needed), search, strict=False)])

    def take_climb(self, want: Want, needed: int, before: list[Row]) -> list[Row]:
        """Boards with rising scores, above the slot before them if that has the same size."""
        floor = before[-1]["score"] if before and before[-1]["size"] == want.size else -1
        by_score: dict[float, Row] = {}
        for seen, row in enumerate(self._fitting(want, floor), start=1):
            by_score.setdefault(row["score"], row)
            if seen >= CLIMB_SAMPLE_PER_SLOT * needed and len(by_score) >= needed:
                scores = sorted(by_score)
                stride = max(1, CLIMB_REACH * len(scores) / needed)
                return self._use([by_score[scores[int(n * stride)]] for n in range(needed)])
        return []

    def _use(self, rows: list[Row]) -> list[Row]:
        self.used.update(row["id"] for row in rows)
        return rows

    def _fitting(self, want: Want, floor: float = -1) -> Iterator[Row]:
        self.fruitless[want] = 0
        for graded in self._boards(want.size):
            if graded["id"] in self.used:
                continue
            self.fruitless[want] += 1
            for row in want.forms(graded):
                if want.matches(row) and row["score"] > floor:
                    self.found[want] += 1
                    self.fruitless[want] = 0
                    yield row
                    break

    def _boards(self, size: int) -> Iterator[Row]:
        read = self._read[size]
        for index in count():
            if index == len(read):
                if (row := next(self._unread[size], None)) is None:
                    return
                read.append(row)
            yield read[index]
