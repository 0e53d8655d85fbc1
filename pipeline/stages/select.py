"""Select: chooses a graded board for each of the banks' empty slots.

A slot takes the first unused board that fits, in the order of generation. So once there are enough
boards, having more changes nothing, and the banks do not depend on the state of the work tables.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import cast

from pipeline.banks.bank import Bank, Banks, shared_ids
from pipeline.games.examine import is_proved
from pipeline.games.plans import BankPlan, Kind, Want, shares_stream
from pipeline.games.rows import Row
from pipeline.stages.tables import Table, WorkTables, columns_of, make_shard, numbers_in
from pipeline.support.hashing import random_key

# A climbing run of n slots chooses among the first 5n boards that fit. It stays within their
# easier part, which leaves the next run room to climb further.
CLIMB_SAMPLE_PER_SLOT = 5
CLIMB_REACH = 0.7


class Pool:
    """The graded boards, with what has been proved of each. A shard is read when it is needed."""

    def __init__(self, tables: WorkTables, sources: tuple[Table, ...]) -> None:
        """Where several of the `sources` have the same shard, the first one's is used."""
        self.tables, self._sources = tables, sources
        self._boards: defaultdict[int, list[Row]] = defaultdict(list)
        self._next_number = Counter[int]()
        self._by_id: dict[str, Row] = {}
        self._proofs: defaultdict[str, Row] = defaultdict(Row)
        for stored in tables.rows("proofs"):
            found = {name: value for name, value in stored.items() if value is not None}
            self._proofs[stored["id"]] |= cast(Row, found)

    def boards(self, size: int) -> Iterator[Row]:
        """In the order of generation, up to the first shard that is missing."""
        boards, index = self._boards[size], 0
        while index < len(boards) or self._read_next_shard(size):
            yield boards[index]
            index += 1

    def add_proofs(self, found: list[Row]) -> None:
        shard = make_shard(found, columns_of(self.tables.game, "proofs"), Counter())
        self.tables.write("proofs", f"{random_key(found)}.parquet", shard)
        for proof in found:
            self._by_id[proof["id"]] |= proof

    def _read_next_shard(self, size: int) -> bool:
        """Whether there were more boards."""
        game, count = self.tables.game, len(self._boards[size])
        while len(self._boards[size]) == count:
            shards = (
                (table, path)
                for table in self._sources
                for path in self.tables.shards(table, Kind(size), self._next_number[size])
            )
            if not (shard := next(shards, None)):
                return False
            table, path = shard
            columns = [name for name in columns_of(game, table) if name not in game.columns.trace]
            for row in self.tables.read(table, path.name, columns).rows:
                self._by_id[row["id"]] = row | self._proofs.get(row["id"], Row())
                self._boards[size].append(self._by_id[row["id"]])
            self._next_number[size] = numbers_in(path).stop
        return True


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
    """For each planned bank as it stands, the boards that its next slots would take."""

    picks: list[tuple[Bank, list[Row]]] = field(default_factory=list)
    shortfalls: list[Shortfall] = field(default_factory=list)

    @property
    def rows(self) -> list[Row]:
        return [row for _, rows in self.picks for row in rows]

    def unproved(self) -> list[Row]:
        return [row for row in self.rows if not is_proved(row)]

    def unfinished_dailies(self) -> list[Row]:
        return [
            row
            for bank, rows in self.picks
            for row in rows
            if bank.is_daily and not bank.game.columns.daily.keys() <= row.keys()
        ]

    def banks(self) -> dict[str, Bank]:
        if self.unproved() or self.unfinished_dailies():
            raise RuntimeError("A board was about to be banked without its proof")
        return {bank.name: bank.extended(rows) for bank, rows in self.picks}


def can_share(plan: BankPlan, banks: Banks) -> bool:
    """Whether a bank chooses from the shared stream, which has plain boards of the first seed."""
    bank = banks.get(plan.name)
    is_reseeded = bank is not None and bank.latest_seed != bank.seed
    is_plain = all(want.is_in_shared_stream for want in plan.wants)
    return shares_stream(plan.name) and is_plain and not is_reseeded


def select(pool: Pool, plans: Sequence[BankPlan], banks: Banks) -> Selection:
    """Each bank is filled up to its first slot that finds no board. Nothing is written."""
    chooser, selection = _Chooser(pool, shared_ids(banks)), Selection()
    for plan in plans:
        bank = banks.get(plan.name) or Bank(plan.name, pool.tables.seed, [])
        rows: list[Row] = []
        shortfalls: dict[Want, Shortfall] = {}
        for want, run in groupby(plan.unfilled(bank.rows)):
            needed = len(list(run))
            if plan.climbs:
                picks = chooser.take_climb(want, needed, rows or bank.rows)
            else:
                picks = chooser.take(want, needed)
            if not (shortfalls and plan.ordered):
                rows += picks
            if len(picks) < needed:
                lack = Shortfall(plan.name, want, 0, chooser.found[want], chooser.fruitless[want])
                shortfalls.setdefault(want, lack).missing += needed - len(picks)
        selection.picks.append((bank, rows))
        selection.shortfalls += shortfalls.values()
    return selection


class _Chooser:
    """Hands out each board of a pool once."""

    def __init__(self, pool: Pool, used: set[str]) -> None:
        self.pool, self.used = pool, used
        self.found, self.fruitless = Counter[Want](), Counter[Want]()
        self._searches: dict[Want, Iterator[Row]] = {}

    def take(self, want: Want, needed: int) -> list[Row]:
        search = self._searches.setdefault(want, self._fitting(want))
        return self._use(list(islice(search, needed)))

    def take_climb(self, want: Want, needed: int, before: list[Row]) -> list[Row]:
        """Boards with rising scores, above the slot before them if that has the same size."""
        floor = before[-1]["score"] if before and before[-1]["size"] == want.kind.size else -1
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
        fruitless = 0
        for graded in self.pool.boards(want.kind.size):
            if graded["id"] in self.used:
                continue
            fruitless += 1
            row = want.as_banked(graded)
            if want.matches(row) and row["score"] > floor and "rejection" not in row:
                self.found[want] += 1
                fruitless = 0
                yield row
        self.fruitless[want] = fruitless
