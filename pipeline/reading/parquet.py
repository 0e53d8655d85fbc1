"""Reads any Parquet file that has a `board` column."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.reading.notation import Notation
from pipeline.reading.places import at
from pipeline.reading.tables import Entry, as_field
from pipeline.reading.text import as_typed
from pipeline.support.errors import InputError


def read_parquet_boards(notation: Notation, path: Path) -> Iterator[Entry]:
    for number, fields in enumerate(_rows_as_text(path, notation), start=1):
        with at(f"row {number}"):
            board = notation.from_field(as_typed(fields.get("board", "")))
        yield f"row {number}", board, fields


def _rows_as_text(path: Path, notation: Notation) -> Iterator[dict[str, str]]:
    try:
        with pq.ParquetFile(path) as file:
            wanted = ("board", "title", "author", *notation.setup_fields)
            names = [name for name in wanted if name in file.schema_arrow.names]
            if "board" not in names:
                raise InputError("row 1: there is no column named board")
            for batch in file.iter_batches(columns=names, use_threads=False):
                for row in batch.to_pylist():
                    yield {name: text for name, value in row.items() if (text := as_field(value))}
    except (pa.ArrowException, OSError, ValueError):
        raise InputError("as Parquet: the file is truncated or damaged") from None
