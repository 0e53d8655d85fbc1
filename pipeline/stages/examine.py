"""The loop that prove and grade share: each row of one table gains columns or is turned down."""

from collections import Counter
from collections.abc import Callable

import pyarrow as pa

from pipeline.banks.store import Shard, make_shard, read_shard, write_shard
from pipeline.games import load_game
from pipeline.games.plans import Row
from pipeline.games.protocol import Game, RejectedError
from pipeline.stages.tables import TABLES, Table, WorkTables, columns_of
from pipeline.support.console import progress
from pipeline.support.workers import Workers

Examine = Callable[[Game, Row], Row]


def examine_table(
    tables: WorkTables, target: Table, examine: Examine, label: str, workers: Workers
) -> None:
    """Make the shards that `target` lacks from those of the table before it."""
    done = {path.name for path in tables.shards(target)}
    source = TABLES[TABLES.index(target) - 1]
    waiting = [path for path in tables.shards(source) if path.name not in done]
    counts = [len(read_shard(path, ["size"]).table) for path in waiting]
    tasks = ((tables.game.name, target, examine, read_shard(path).table) for path in waiting)
    with progress(f"{label} {tables.game.name}", sum(counts)) as advance:
        for path, count, shard in zip(
            waiting, counts, workers.map(examine_shard, tasks), strict=True
        ):
            write_shard(tables.folder / target / path.name, shard)
            advance(count)


def examine_shard(game_name: str, target: Table, examine: Examine, table: pa.Table) -> Shard:
    game = load_game(game_name)
    kept, rejected = [], Counter[str]()
    for row in table.to_pylist():
        try:
            kept.append(row | examine(game, row))
        except RejectedError as reason:
            rejected[str(reason)] += 1
    return make_shard(kept, columns_of(game, target), rejected)
