"""Parquet files with labels and checksums, as the banks and the work tables both keep them."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

# All the ways in which a damaged file has been seen to fail.
UNREADABLE = (pa.ArrowException, OSError, KeyError, ValueError, OverflowError)


def write_parquet(path: Path, table: pa.Table, labels: Mapping[str, str]) -> None:
    labelled = table.replace_schema_metadata(dict(labels))
    pq.write_table(labelled, path, compression="zstd", write_page_checksum=True)


def read_parquet(path: Path, columns: list[str] | None = None) -> tuple[pa.Table, dict[str, str]]:
    """The table, and its labels."""
    with pq.ParquetFile(path, page_checksum_verification=True) as file:
        labels = (file.schema_arrow.metadata or {}).items()
        return file.read(columns, use_threads=False), {k.decode(): v.decode() for k, v in labels}
