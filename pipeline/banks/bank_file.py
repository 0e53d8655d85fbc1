"""A bank as a Parquet file."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import cast

import pyarrow as pa

from pipeline.banks.bank import BANK_NAME, Bank
from pipeline.games import GAME_NAMES
from pipeline.games.rows import Row
from pipeline.support.errors import PurrzleError
from pipeline.support.parquet import UNREADABLE, read_parquet, write_parquet

FORMAT_VERSION = 1


def bank_paths(folder: Path) -> list[Path]:
    return sorted(path for game in GAME_NAMES for path in folder.glob(f"{game}-*.parquet"))


def read_bank(path: Path) -> Bank:
    if not BANK_NAME.fullmatch(path.stem):
        raise PurrzleError(f"{path} does not have a bank's name; move it out of that folder.")
    blank = Bank(path.stem, None, [])
    try:
        table, labels = read_parquet(path)
        version = int(labels.get("format_version", 0))
        refuse_newer(path, version)
        table = _with_defaults(table, blank)
        if missing := [name for name in blank.columns if name not in table.column_names]:
            return Bank(blank.name, None, [], (f"the file has no column named {missing[0]}",))
        rows = table.select(list(blank.columns)).cast(pa.schema(blank.columns)).to_pylist()
        labelled = _labelled(blank.name, labels)
    except (*UNREADABLE, TypeError):
        return Bank(blank.name, None, [], ("the file is truncated, damaged or not a bank",))
    faults = []
    if version < 1:
        faults.append("the file has no format version")
    elif labels.get("rows") != str(len(rows)):
        faults.append(f"it was written with {labels.get('rows')} rows and now has {len(rows)}")
    return replace(labelled, rows=cast(list[Row], rows), faults=tuple(faults))


def _labelled(name: str, labels: dict[str, str]) -> Bank:
    replanned = labels.get("replanned_from")
    return Bank(
        name,
        int(labels["seed"]) if "seed" in labels else None,
        [],
        title=labels.get("title", ""),
        replanned_from=date.fromisoformat(replanned) if replanned else None,
        pictures=tuple(json.loads(labels.get("pictures", "[]"))),
        is_unfinished="unfinished" in labels,
    )


def write_bank(path: Path, bank: Bank) -> None:
    labels = {
        "format_version": str(FORMAT_VERSION),
        "rows": str(len(bank.rows)),
        "seed": "" if bank.seed is None else str(bank.seed),
        "title": bank.title,
        "replanned_from": str(bank.replanned_from or ""),
        "pictures": json.dumps(bank.pictures) if bank.pictures else "",
        "unfinished": "true" if bank.is_unfinished else "",
    }
    table = pa.Table.from_pylist(bank.rows, pa.schema(bank.stored_columns))
    write_parquet(path, table, {key: value for key, value in labels.items() if value})


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise PurrzleError(
            f"{path} has format version {version}, and this Purrzle reads up to "
            f"{FORMAT_VERSION}; upgrade Purrzle to use it."
        )


def _with_defaults(table: pa.Table, bank: Bank) -> pa.Table:
    """A file that lacks a column reads as if it had that column's default."""
    columns = bank.columns
    for name, default in bank.column_defaults.items():
        if name in columns and name not in table.column_names:
            table = table.append_column(name, pa.array([default] * len(table), columns[name]))
    return table
