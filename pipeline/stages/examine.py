"""Prove and grade: each row of one work table gains columns in the next, or is turned down."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pipeline.games import load_game
from pipeline.games.examine import Check, examine_each, grade, grade_in_full, prove, prove_daily
from pipeline.stages.tables import Shard, Table, WorkTables, columns_of, make_shard
from pipeline.support.console import progress
from pipeline.support.workers import Workers

# For each table: the one that it is made from, and how. Any proved board might become a daily.
MADE_FROM: dict[Table, tuple[Table, Sequence[Check]]] = {
    "proved": ("candidates", (prove, prove_daily)),
    "graded": ("proved", (grade_in_full,)),
    "unproved": ("candidates", (grade,)),
}


def make_table(
    tables: WorkTables, target: Table, workers: Workers, label: str = "", skip: Sequence[Path] = ()
) -> None:
    """Make the shards that `target` lacks, but for those in `skip`. A `label` shows a bar."""
    source, _ = MADE_FROM[target]
    done = {path.name for path in (*tables.shards(target), *skip)}
    waiting = [path.name for path in tables.shards(source) if path.name not in done]
    total = sum(len(tables.read(source, name, ["id"]).table) for name in waiting) if label else 0
    tasks = ((tables.game.name, target, tables.read(source, name)) for name in waiting)

    with progress(f"{label} {tables.game.name}", total) as bar:
        for name, shard in zip(waiting, workers.map(next_shard, tasks), strict=True):
            tables.write(target, name, shard)
            bar.advance(len(shard.table) + shard.rejected.total())


def next_shard(game_name: str, target: Table, shard: Shard) -> Shard:
    rows = shard.rows
    findings = examine_each(game_name, rows, MADE_FROM[target][1])
    kept = [row | new for row, new in zip(rows, findings, strict=True) if "rejection" not in new]
    rejected = Counter(new["rejection"] for new in findings if "rejection" in new)
    return make_shard(kept, columns_of(load_game(game_name), target), rejected)
