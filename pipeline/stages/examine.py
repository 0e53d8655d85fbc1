"""The loop that prove and grade share: each row of one table gains columns or is turned down."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from pipeline.games import load_game
from pipeline.games.protocol import Game, RejectedError
from pipeline.games.rows import Row
from pipeline.stages.shards import Shard, make_shard
from pipeline.stages.tables import Table, WorkTables, columns_of
from pipeline.support.console import progress
from pipeline.support.workers import Workers

Examine = Callable[[Game, Row], Row]


def examine_table(
    tables: WorkTables,
    source: Table,
    target: Table,
    examine: Examine,
    workers: Workers,
    label: str | None,
    skip: Sequence[Path] = (),
) -> None:
    """Make the shards that `target` lacks, but for those in `skip`. A `label` shows a bar."""
    done = {path.name for path in (*tables.shards(target), *skip)}
    waiting = [path.name for path in tables.shards(source) if path.name not in done]
    total = sum(len(tables.read(source, name, ["id"]).table) for name in waiting) if label else 0
    tasks = ((tables.game.name, target, examine, tables.read(source, name)) for name in waiting)

    with progress(f"{label} {tables.game.name}", total) as bar:
        for name, shard in zip(waiting, workers.map(examine_shard, tasks), strict=True):
            tables.write(target, name, shard)
            bar.advance(len(shard.table) + shard.rejected.total())


def examine_shard(game_name: str, target: Table, examine: Examine, shard: Shard) -> Shard:
    game = load_game(game_name)
    kept, rejected = [], Counter[str]()
    for row in shard.rows:
        try:
            kept.append(row | examine(game, row))
        except RejectedError as reason:
            rejected[str(reason)] += 1
    return make_shard(kept, columns_of(game, target), rejected)
