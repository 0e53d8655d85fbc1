"""All Parquet I/O: the banks, and the shards of the stages' tables."""

import json
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.games import GAME_NAMES, load_game
from pipeline.games.plans import Row
from pipeline.games.protocol import Columns, Game
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import flush_to_disk, whole_file, whole_folder
from pipeline.support.hashing import short_hash

FORMAT_VERSION = 1
# A pack's name becomes part of a file's name and of an address.
PACK_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
BANK_NAME = re.compile(rf"[a-z]+-([a-z]+|pack-{PACK_NAME.pattern})")
RESTORE = "restore it from version control or a backup"


class Shard(NamedTuple):
    """Rows of a stage's table, and how many boards the stage dropped, by reason."""

    table: pa.Table
    rejected: Counter[str]


def make_shard(rows: Sequence[Row], columns: Columns, rejected: Counter[str]) -> Shard:
    return Shard(pa.Table.from_pylist(list(rows), schema=pa.schema(columns)), rejected)


def write_shard(path: Path, shard: Shard) -> None:
    labels = {"format_version": str(FORMAT_VERSION), "rejected": json.dumps(shard.rejected)}
    with whole_file(path) as draft:
        pq.write_table(shard.table.replace_schema_metadata(labels), draft, compression="zstd")


def read_shard(path: Path, columns: Iterable[str] | None = None) -> Shard:
    try:
        with pq.ParquetFile(path) as file:
            table = file.read(None if columns is None else list(columns), use_threads=False)
            return Shard(table, Counter(json.loads(_labels(file)["rejected"])))
    except (pa.ArrowException, OSError, KeyError):
        raise PurrzleError(
            f"{path} is damaged; delete {path.parent.parent}, which is made again when needed."
        ) from None


@dataclass(frozen=True)
class Bank:
    """`seed` is None in an imported pack. `faults` are those that show without any proof."""

    name: str
    seed: int | None
    rows: list[Row]
    faults: tuple[str, ...] = ()

    @property
    def game(self) -> Game:
        return load_game(self.name.split("-")[0])

    @property
    def is_daily(self) -> bool:
        return self.name == f"{self.game.name}-daily"

    @property
    def is_pack(self) -> bool:
        return self.name.startswith(f"{self.game.name}-pack-")

    @property
    def columns(self) -> Columns:
        return {
            "slot": pa.int32(),
            **({"date": pa.date32()} if self.is_daily else {}),
            "id": pa.string(),
            "board": pa.string(),
            **self.game.bank_columns(self.is_daily),
            "generator_version": pa.int16(),
            "grader_version": pa.int16(),
            "seal": pa.string(),
        }

    def seal(self, row: Row) -> str:
        """Ties a puzzle to its slot, so that an edit shows even if the new puzzle is sound."""
        setup = [row[name] for name in self.game.candidate_columns if name in self.columns]
        return short_hash(self.name, row["slot"], row["board"], *setup)


Banks = Mapping[str, Bank]


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise PurrzleError(
            f"{path} has format version {version}, and this Purrzle reads up to "
            f"{FORMAT_VERSION}; upgrade Purrzle to use it."
        )


def bank_paths(folder: Path) -> list[Path]:
    return sorted(path for game in GAME_NAMES for path in folder.glob(f"{game}-*.parquet"))


def read_bank(path: Path) -> Bank:
    if not BANK_NAME.fullmatch(path.stem):
        raise PurrzleError(f"{path} does not have a bank's name; move it out of that folder.")
    blank = Bank(path.stem, None, [])
    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            labels = _labels(file)
            version = int(labels.get("format_version", 0))
            refuse_newer(path, version)
            schema = pa.schema(blank.columns)
            rows = file.read(use_threads=False).select(schema.names).cast(schema).to_pylist()
        seed = int(labels["seed"]) if "seed" in labels else None
    except (pa.ArrowException, OSError, KeyError, ValueError, OverflowError):
        return Bank(blank.name, None, [], ("the file is truncated, damaged or not a bank",))
    faults = []
    if version < 1:
        faults.append("the file has no format version")
    elif labels.get("rows") != str(len(rows)):
        faults.append(f"it was written with {labels.get('rows')} rows and now has {len(rows)}")
    return Bank(blank.name, seed, rows, tuple(faults))


def write_banks(folder: Path, banks: Sequence[Bank], texts: Mapping[str, str]) -> None:
    """Replace these banks and texts together, or none of them. Other files in the folder stay."""
    with whole_folder(folder) as draft:
        if folder.exists():
            shutil.copytree(folder, draft, dirs_exist_ok=True)
        for bank in banks:
            labels = {"format_version": str(FORMAT_VERSION), "rows": str(len(bank.rows))}
            if bank.seed is not None:
                labels["seed"] = str(bank.seed)
            table = pa.Table.from_pylist(bank.rows, pa.schema(bank.columns).with_metadata(labels))
            path = draft / f"{bank.name}.parquet"
            pq.write_table(table, path, compression="zstd", write_page_checksum=True)
        for name, text in texts.items():
            (draft / name).write_bytes(text.encode())
        for path in [*bank_paths(draft), *(draft / name for name in texts)]:
            flush_to_disk(path)


def stream_boards(path: Path) -> Iterator[dict[str, str]]:
    """The `board` and `tie_seed` columns of any Parquet file, as text."""
    try:
        with pq.ParquetFile(path) as file:
            names = [name for name in ("board", "tie_seed") if name in file.schema_arrow.names]
            if "board" not in names:
                raise InputError("row 1: there is no column named board")
            for batch in file.iter_batches(columns=names, use_threads=False):
                for row in batch.to_pylist():
                    yield {name: str(value) for name, value in row.items() if value is not None}
    except (pa.ArrowException, OSError, ValueError):
        raise InputError("as Parquet: the file is truncated or damaged") from None


def _labels(file: pq.ParquetFile) -> dict[str, str]:
    return {
        key.decode(): value.decode() for key, value in (file.schema_arrow.metadata or {}).items()
    }
