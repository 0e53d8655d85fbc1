"""A shard: one file of a work table."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

import pyarrow as pa

from pipeline.games.rows import Columns, Row
from pipeline.support.files import whole_file
from pipeline.support.parquet import read_labels, read_parquet, write_parquet


class Shard(NamedTuple):
    """Rows of a stage's table, and how many boards the stage dropped, by reason."""

    table: pa.Table
    rejected: Counter[str]

    @property
    def rows(self) -> list[Row]:
        return cast(list[Row], self.table.to_pylist())


def make_shard(rows: Sequence[Row], columns: Columns, rejected: Counter[str]) -> Shard:
    return Shard(pa.Table.from_pylist(list(rows), schema=pa.schema(columns)), rejected)


def write_shard(path: Path, shard: Shard) -> None:
    labels = {"rows": str(len(shard.table)), "rejected": json.dumps(shard.rejected)}
    with whole_file(path) as draft:
        write_parquet(draft, shard.table, labels)


def read_shard(path: Path, columns: Columns) -> Shard:
    """Raises one of `parquet.UNREADABLE` if the file is damaged."""
    labels, table = read_labels(path), read_parquet(path, list(columns))
    if table.schema != pa.schema(columns) or labels["rows"] != str(len(table)):
        raise ValueError("the file is not as it was written")
    return Shard(table, Counter(json.loads(labels["rejected"])))
