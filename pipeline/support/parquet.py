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


def read_labels(path: Path) -> dict[str, str]:
    labels = pq.read_schema(path).metadata or {}
    return {key.decode(): value.decode() for key, value in labels.items()}


def read_parquet(path: Path, columns: list[str] | None = None) -> pa.Table:
    with pq.ParquetFile(path, page_checksum_verification=True) as file:
        return file.read(columns, use_threads=False)
