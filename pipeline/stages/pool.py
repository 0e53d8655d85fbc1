"""The graded boards that slots choose from, each with whatever has been proved of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import cast

from pipeline.games.rows import Row
from pipeline.stages.shards import make_shard
from pipeline.stages.tables import Table, WorkTables, columns_of, numbers_in
from pipeline.support.hashing import random_key


class Pool:
    """Shards are read only as far as they are needed, and only once."""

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
                for path in self.tables.shards(table, size, start=self._next_number[size])
            )
            if not (shard := next(shards, None)):
                return False
            table, path = shard
            columns = [name for name in columns_of(game, table) if name not in game.trace_columns]
            for row in self.tables.read(table, path.name, columns).rows:
                self._by_id[row["id"]] = row | self._proofs.get(row["id"], Row())
                self._boards[size].append(self._by_id[row["id"]])
            self._next_number[size] = numbers_in(path).stop
        return True
