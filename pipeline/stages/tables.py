"""A game's work tables. Each is a folder of shards, so a stopped run keeps what it finished.

    candidates ─► proved ─► graded     the stage commands, which prove every board
    candidates ─► unproved ─► proofs   `build`, which grades first and proves only what it selects

A shard is named for its size, any style, and the range of candidate numbers that it covers, and
keeps that name from table to table. Only the shards of `proofs` follow no range.
"""

import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import pyarrow as pa

from pipeline.games.protocol import Game
from pipeline.games.rows import Columns, Row
from pipeline.stages.shards import Shard, read_shard, write_shard
from pipeline.support.console import note
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import write_text
from pipeline.support.parquet import UNREADABLE
from pipeline.support.usual_folders import command_line

Table = Literal["candidates", "proved", "graded", "unproved", "proofs"]
RANGED_TABLES: tuple[Table, ...] = ("candidates", "proved", "graded", "unproved")
GRADED_TABLES: tuple[Table, ...] = ("graded", "unproved")
LAYOUT_VERSION = 3
COMMANDS = {"candidates": "generate", "proved": "prove", "graded": "grade"}
# How many boards an operator who has none is advised to generate.
FIRST_COUNT = 1000


class DamagedShardError(PurrzleError):
    """The shard has been deleted, so the same work can be tried again."""

    def __init__(self, path: Path, command: str) -> None:
        super().__init__(f"{path} was damaged, and has been deleted; `{command}` makes it again.")
        self.path = path


def columns_of(game: Game, table: Table) -> Columns:
    candidates: Columns = {
        "size": pa.int8(),
        "number": pa.int64(),
        "id": pa.string(),
        "board": pa.string(),
        "generator_version": pa.int16(),
        **game.candidate_columns,
        **game.style_columns,
    }
    proof: Columns = {**game.proved_columns, **game.daily_columns, "proof_seconds": pa.float32()}
    grade: Columns = {**game.graded_columns, "grader_version": pa.int16()}
    layouts: dict[Table, Columns] = {
        "candidates": candidates,
        "proved": {**candidates, **proof},
        "graded": {**candidates, **proof, **grade, **game.trace_columns},
        "unproved": {**candidates, **grade},
        "proofs": {"id": pa.string(), "rejection": pa.string(), **proof},
    }
    return layouts[table]


def shard_name(size: int, numbers: range, style: str = "") -> str:
    return f"{size:02}{style}-{numbers.start:09}-{numbers.stop:09}.parquet"


def numbers_in(shard: Path) -> range:
    return range(*map(int, shard.stem.split("-")[1:]))


@dataclass(frozen=True)
class WorkTables:
    game: Game
    folder: Path
    seed: int

    @classmethod
    def for_seed(cls, work: Path, game: Game, seed: int) -> Self:
        """The tables that this seed makes. Any others are set aside until they are wanted again."""
        folder, recipe = work / game.name, _recipe(game, seed)
        held = _read_note(folder / "recipe")
        if held != recipe:
            if held:
                aside = work / f"{game.name}.{held}"
                shutil.rmtree(aside, ignore_errors=True)
                shutil.move(folder, aside)
                note(f"Tables from another seed or version were moved to {aside}.")
            shutil.rmtree(folder, ignore_errors=True)
            if (earlier := work / f"{game.name}.{recipe}").exists():
                shutil.move(earlier, folder)
            write_text(folder / "recipe", recipe)
        return cls(game, folder, seed)._without_old_grades()

    @classmethod
    def find(cls, work: Path, game: Game) -> Self | None:
        """The tables that `generate` last wrote, if this version can carry on with them."""
        held = _read_note(work / game.name / "recipe")
        seed = held.rpartition("-")[2]
        if seed.isdecimal() and held == _recipe(game, int(seed)):
            return cls(game, work / game.name, int(seed))._without_old_grades()
        return None

    @classmethod
    def require(cls, work: Path, game: Game, table: Table) -> Self:
        tables = cls.find(work, game)
        if tables is None or not tables.shards(table):
            raise InputError(
                f"{work / game.name / table} is empty; run `{next_stage(work, game)}` first."
            )
        return tables

    def _without_old_grades(self) -> Self:
        """Candidates and proofs do not depend on the grader, so a new one keeps them."""
        if _read_note(self.folder / "grader") != str(self.game.grader_version):
            for path in (path for table in GRADED_TABLES for path in self.shards(table)):
                path.unlink()
            write_text(self.folder / "grader", str(self.game.grader_version))
        return self

    def shards(
        self, table: Table, size: int | None = None, start: int | None = None, style: str = ""
    ) -> list[Path]:
        prefix = "[0-9]" if size is None else f"{size:02}{style}-"
        first = "" if start is None else f"{start:09}-"
        return sorted((self.folder / table).glob(f"{prefix}{first}*.parquet"))

    def resume(self, size: int, style: str = "") -> int:
        """The next candidate's number. What lies past a lost shard is dropped, to be made again."""
        end = 0
        for path in self.shards("candidates", size, style=style):
            if numbers_in(path).start == end:
                end = numbers_in(path).stop
        for path in (
            path for table in RANGED_TABLES for path in self.shards(table, size, style=style)
        ):
            if numbers_in(path).start >= end:
                path.unlink()
        return end

    def write(self, table: Table, name: str, shard: Shard) -> None:
        if not (self.folder / "recipe").exists():
            raise PurrzleError(f"{self.folder} was deleted while in use; run the command again.")
        write_shard(self.folder / table / name, shard)

    def read(self, table: Table, name: str, only: Collection[str] = ()) -> Shard:
        """With `only`, just those columns."""
        path, columns = self.folder / table / name, columns_of(self.game, table)
        try:
            return read_shard(path, {key: columns[key] for key in only or columns})
        except UNREADABLE:
            path.unlink(missing_ok=True)
            raise DamagedShardError(path, self._command_for(table, path)) from None

    def _command_for(self, table: Table, shard: Path) -> str:
        words: list[object] = [COMMANDS[table], self.game.name] if table in COMMANDS else ["build"]
        if table == "candidates":
            size, style = int(shard.name[:2]), shard.name[2:].partition("-")[0] or "plain"
            count = numbers_in(shard).stop
            words += ["--size", size, "--style", style, "--count", count, "--seed", self.seed]
        return command_line(*words, data=self.folder.parents[1])

    def rows(
        self, table: Table, size: int | None = None, only: Collection[str] = (), style: str = ""
    ) -> Iterator[Row]:
        for path in self.shards(table, size, style=style):
            yield from self.read(table, path.name, only).rows

    def tally(
        self, table: Table, size: int | None = None, style: str = ""
    ) -> tuple[int, Counter[str]]:
        """How many rows the table has, and how many boards its stage dropped, by reason."""
        kept, rejected = 0, Counter[str]()
        for path in self.shards(table, size, style=style):
            shard = self.read(table, path.name, ["id"])
            kept += len(shard.table)
            rejected += shard.rejected
        return kept, rejected


def next_stage(work: Path, game: Game) -> str:
    """The command for the first of the stages' tables that is empty."""
    tables = WorkTables.find(work, game)
    if not (tables and tables.shards("candidates")):
        return command_line("generate", game.name, "--count", FIRST_COUNT, data=work.parent)
    return command_line(
        "grade" if tables.shards("proved") else "prove", game.name, data=work.parent
    )


def _recipe(game: Game, seed: int) -> str:
    return f"v{LAYOUT_VERSION}.{game.generator_version}-seed-{seed}"


def _read_note(path: Path) -> str:
    """Only the characters that a folder's name may safely take from it."""
    text = path.read_text(errors="replace") if path.exists() else ""
    return "".join(mark for mark in text[:100] if mark.isalnum() or mark in ".-")
