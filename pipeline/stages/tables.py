"""A game's work tables. Each is a folder of shards, so a stopped run keeps what it finished.

A shard is named for its size and the range of candidate numbers that it covers, and keeps that
name from stage to stage.
"""

import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import pyarrow as pa

from pipeline.banks.store import FORMAT_VERSION, read_shard
from pipeline.games.plans import Row
from pipeline.games.protocol import Columns, Game
from pipeline.support.console import note
from pipeline.support.errors import InputError
from pipeline.support.files import write_text

Table = Literal["candidates", "proved", "graded"]
TABLES: tuple[Table, ...] = ("candidates", "proved", "graded")


def columns_of(game: Game, table: Table) -> Columns:
    candidates: Columns = {
        "size": pa.int8(),
        "number": pa.int64(),
        "id": pa.string(),
        "board": pa.string(),
        "generator_version": pa.int16(),
        **game.candidate_columns,
    }
    proved: Columns = {**candidates, **game.proved_columns, "proof_seconds": pa.float32()}
    graded: Columns = {**proved, **game.graded_columns, "grader_version": pa.int16()}
    return {"candidates": candidates, "proved": proved, "graded": graded}[table]


@dataclass(frozen=True)
class WorkTables:
    game: Game
    folder: Path
    seed: int

    @classmethod
    def for_seed(cls, work: Path, game: Game, seed: int) -> Self:
        """The tables that this seed makes. Any others are set aside until they are wanted again."""
        folder, recipe = work / game.name, _recipe(game, seed)
        held = _held_recipe(folder)
        if held != recipe:
            if held:
                aside = work / f"{game.name}.{held}"
                shutil.rmtree(aside, ignore_errors=True)
                folder.rename(aside)
                note(f"Tables from another seed or version were moved to {aside}.")
            shutil.rmtree(folder, ignore_errors=True)
            if (earlier := work / f"{game.name}.{recipe}").exists():
                earlier.rename(folder)
            write_text(folder / "recipe", recipe)
        return cls(game, folder, seed)

    @classmethod
    def find(cls, work: Path, game: Game) -> Self | None:
        """The tables that `generate` last wrote, if this version can carry on with them."""
        held = _held_recipe(work / game.name)
        seed = held.rpartition("-")[2]
        if seed.isdecimal() and held == _recipe(game, int(seed)):
            return cls(game, work / game.name, int(seed))
        return None

    @classmethod
    def require(cls, work: Path, game: Game, table: Table) -> Self:
        tables = cls.find(work, game)
        if tables is None or not tables.shards(table):
            stage = "generate" if table == "candidates" else "prove"
            raise InputError(
                f"{work / game.name / table} is empty; run `purrzle {stage} {game.name}` first."
            )
        return tables

    def shards(self, table: Table, size: int | None = None) -> list[Path]:
        prefix = "[0-9]" if size is None else f"{size:02}-"
        return sorted((self.folder / table).glob(f"{prefix}*.parquet"))

    def shard_path(self, size: int, numbers: range) -> Path:
        return (
            self.folder / "candidates" / f"{size:02}-{numbers.start:09}-{numbers.stop:09}.parquet"
        )

    def next_number(self, size: int) -> int:
        shards = self.shards("candidates", size)
        return int(shards[-1].stem.split("-")[2]) if shards else 0

    def rows(self, table: Table, size: int | None, columns: list[str]) -> Iterator[Row]:
        for path in self.shards(table, size):
            yield from read_shard(path, columns).table.to_pylist()

    def tally(self, table: Table, size: int | None = None) -> tuple[int, Counter[str]]:
        """How many rows the table has, and how many boards its stage dropped, by reason."""
        kept, rejected = 0, Counter[str]()
        for path in self.shards(table, size):
            shard = read_shard(path, ["size"])
            kept += len(shard.table)
            rejected += shard.rejected
        return kept, rejected


def _recipe(game: Game, seed: int) -> str:
    return f"v{FORMAT_VERSION}.{game.generator_version}.{game.grader_version}-seed-{seed}"


def _held_recipe(folder: Path) -> str:
    path = folder / "recipe"
    return path.read_text(errors="replace") if path.exists() else ""
