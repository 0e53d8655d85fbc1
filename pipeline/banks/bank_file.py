"""A bank as a Parquet file."""

from pathlib import Path
from typing import cast

import pyarrow as pa

from pipeline.banks.bank import BANK_NAME, Bank
from pipeline.games import GAME_NAMES
from pipeline.games.rows import Row
from pipeline.support.errors import PurrzleError
from pipeline.support.parquet import UNREADABLE, read_labels, read_parquet, write_parquet

FORMAT_VERSION = 1


def bank_paths(folder: Path) -> list[Path]:
    return sorted(path for game in GAME_NAMES for path in folder.glob(f"{game}-*.parquet"))


def read_bank(path: Path) -> Bank:
    if not BANK_NAME.fullmatch(path.stem):
        raise PurrzleError(f"{path} does not have a bank's name; move it out of that folder.")
    blank = Bank(path.stem, None, [])
    try:
        labels = read_labels(path)
        version = int(labels.get("format_version", 0))
        refuse_newer(path, version)
        table = _with_defaults(read_parquet(path), blank)
        if missing := [name for name in blank.columns if name not in table.column_names]:
            return Bank(blank.name, None, [], (f"the file has no column named {missing[0]}",))
        rows = table.select(list(blank.columns)).cast(pa.schema(blank.columns)).to_pylist()
        seed = int(labels["seed"]) if "seed" in labels else None
    except UNREADABLE:
        return Bank(blank.name, None, [], ("the file is truncated, damaged or not a bank",))
    faults = []
    if version < 1:
        faults.append("the file has no format version")
    elif labels.get("rows") != str(len(rows)):
        faults.append(f"it was written with {labels.get('rows')} rows and now has {len(rows)}")
    return Bank(blank.name, seed, cast(list[Row], rows), tuple(faults), labels.get("title", ""))


def write_bank(path: Path, bank: Bank) -> None:
    labels = {"format_version": str(FORMAT_VERSION), "rows": str(len(bank.rows))}
    if bank.seed is not None:
        labels["seed"] = str(bank.seed)
    if bank.title:
        labels["title"] = bank.title
    write_parquet(path, pa.Table.from_pylist(bank.rows, pa.schema(bank.columns)), labels)


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise PurrzleError(
            f"{path} has format version {version}, and this Purrzle reads up to "
            f"{FORMAT_VERSION}; upgrade Purrzle to use it."
        )


def _with_defaults(table: pa.Table, bank: Bank) -> pa.Table:
    """A file that is older than a column reads as if it had that column's default."""
    for name, default in bank.column_defaults.items():
        if name in bank.columns and name not in table.column_names:
            table = table.append_column(name, pa.array([default] * len(table), bank.columns[name]))
    return table
