"""A game's work tables. Each is a folder of shards, so a stopped run keeps what it finished.

    candidates ─► proved ─► graded     the stage commands, which prove every board
    candidates ─► unproved ─► proofs   `build`, which grades first and proves only what it selects

A shard is named for its size, any style, and the range of candidate numbers that it covers, and
keeps that name from table to table. Only the shards of `proofs` follow no range.
"""

import json
import shutil
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self, cast

import pyarrow as pa

from pipeline.games.plans import PLAIN, Kind
from pipeline.games.protocol import Game
from pipeline.games.rows import Columns, Row
from pipeline.support.console import note
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import whole_file, write_text
from pipeline.support.parquet import UNREADABLE, read_parquet, write_parquet
from pipeline.support.usual_folders import command_line

Table = Literal["candidates", "proved", "graded", "unproved", "proofs"]
RANGED_TABLES: tuple[Table, ...] = ("candidates", "proved", "graded", "unproved")
GRADED_TABLES: tuple[Table, ...] = ("graded", "unproved")
LAYOUT_VERSION = 3
COMMANDS = {"candidates": "generate", "proved": "prove", "graded": "grade"}
# How many boards an operator who has none is advised to generate.
FIRST_COUNT = 1000

# By stage: the boards kept, and those rejected by reason.
Yields = dict[str, tuple[int, Counter[str]]]


class Shard(NamedTuple):
    """Rows of a stage's table, and how many boards the stage dropped, by reason."""

    table: pa.Table
    rejected: Counter[str]

    @property
    def rows(self) -> list[Row]:
        return cast(list[Row], self.table.to_pylist())


def make_shard(rows: Sequence[Row], columns: Columns, rejected: Counter[str]) -> Shard:
    return Shard(pa.Table.from_pylist(list(rows), schema=pa.schema(columns)), rejected)


class DamagedShardError(PurrzleError):
    """The shard has been deleted, so the same work can be tried again."""

    def __init__(self, path: Path, command: str) -> None:
        super().__init__(f"{path} was damaged, and has been deleted; `{command}` makes it again.")
        self.path = path


def columns_of(game: Game, table: Table) -> Columns:
    own = game.columns
    candidates: Columns = {
        "size": pa.int8(),
        "number": pa.int64(),
        "id": pa.string(),
        "board": pa.string(),
        "generator_version": pa.int16(),
        **own.candidate,
        **own.style,
    }
    proof: Columns = {**own.proved, **own.daily, "proof_seconds": pa.float32()}
    grade: Columns = {**own.graded, "grader_version": pa.int16()}
    layouts: dict[Table, Columns] = {
        "candidates": candidates,
        "proved": {**candidates, **proof},
        "graded": {**candidates, **proof, **grade, **own.trace},
        "unproved": {**candidates, **grade},
        "proofs": {"id": pa.string(), "rejection": pa.string(), **proof},
    }
    return layouts[table]


def shard_name(kind: Kind, numbers: range) -> str:
    return f"{_prefix(kind)}{numbers.start:09}-{numbers.stop:09}.parquet"


def _prefix(kind: Kind) -> str:
    return f"{kind.size:02}{''.join(kind.marks)}-"


def numbers_in(shard: Path) -> range:
    return range(*map(int, shard.stem.split("-")[1:]))


@dataclass(frozen=True)
class WorkTables:
    game: Game
    folder: Path
    seed: int

    @classmethod
    def for_seed(cls, work: Path, game: Game, seed: int) -> Self:
        """The tables that this seed makes. Another seed's may be hours of work, so they wait."""
        tables, held = cls(game, work / game.name, seed), cls.find(work, game)
        if held == tables:
            return tables
        if held:
            shutil.move(held.folder, held._aside)
            note(f"The tables of seed {held.seed} were moved to {held._aside}.")
        shutil.rmtree(tables.folder, ignore_errors=True)
        if tables._aside.exists():
            shutil.move(tables._aside, tables.folder)
        write_text(tables.folder / "recipe", tables._recipe)
        return tables._without_old_grades()

    @classmethod
    def find(cls, work: Path, game: Game) -> Self | None:
        """The tables that `generate` last wrote, if this version can carry on with them."""
        recipe = _read_note(work / game.name / "recipe")
        seed = recipe.rpartition("-")[2]
        tables = cls(game, work / game.name, int(seed) if seed.isdecimal() else 0)
        return tables._without_old_grades() if tables._recipe == recipe else None

    @classmethod
    def require(cls, work: Path, game: Game, table: Table) -> Self:
        tables = cls.find(work, game)
        if tables is None or not tables.shards(table):
            raise InputError(
                f"{work / game.name / table} is empty; run `{next_stage(work, game)}` first."
            )
        return tables

    @property
    def _recipe(self) -> str:
        return f"v{LAYOUT_VERSION}.{self.game.generator_version}-seed-{self.seed}"

    @property
    def _aside(self) -> Path:
        return self.folder.with_name(f"{self.game.name}.{self._recipe}")

    def _without_old_grades(self) -> Self:
        """Candidates and proofs do not depend on the grader, so a new one keeps them."""
        if _read_note(self.folder / "grader") != str(self.game.grader_version):
            for path in (path for table in GRADED_TABLES for path in self.shards(table)):
                path.unlink()
            write_text(self.folder / "grader", str(self.game.grader_version))
        return self

    def shards(
        self, table: Table, kind: Kind | None = None, start: int | None = None
    ) -> list[Path]:
        prefix = _prefix(kind) if kind else "[0-9]"
        first = "" if start is None else f"{start:09}-"
        return sorted((self.folder / table).glob(f"{prefix}{first}*.parquet"))

    def resume(self, kind: Kind) -> int:
        """The next candidate's number. What lies past a lost shard is dropped, to be made again."""
        end = 0
        for path in self.shards("candidates", kind):
            if numbers_in(path).start == end:
                end = numbers_in(path).stop
        for path in (path for table in RANGED_TABLES for path in self.shards(table, kind)):
            if numbers_in(path).start >= end:
                path.unlink()
        return end

    def write(self, table: Table, name: str, shard: Shard) -> None:
        if not (self.folder / "recipe").exists():
            raise PurrzleError(f"{self.folder} was deleted while in use; run the command again.")
        labels = {"rows": str(len(shard.table)), "rejected": json.dumps(shard.rejected)}
        with whole_file(self.folder / table / name) as draft:
            write_parquet(draft, shard.table, labels)

    def read(self, table: Table, name: str, only: Collection[str] = ()) -> Shard:
        """With `only`, just those columns."""
        path, columns = self.folder / table / name, columns_of(self.game, table)
        schema = pa.schema({key: columns[key] for key in only or columns})
        with suppress(*UNREADABLE):
            content, labels = read_parquet(path, schema.names)
            if content.schema == schema and labels["rows"] == str(len(content)):
                return Shard(content, Counter(json.loads(labels["rejected"])))
        path.unlink(missing_ok=True)
        raise DamagedShardError(path, self._command_for(table, path))

    def _command_for(self, table: Table, shard: Path) -> str:
        words: list[object] = [COMMANDS[table], self.game.name] if table in COMMANDS else ["build"]
        if table == "candidates":
            size, mark = int(shard.name[:2]), shard.name[2:].partition("-")[0] or PLAIN
            flag = "--variant" if mark in self.game.variants else "--style"
            count = numbers_in(shard).stop
            words += ["--size", size, flag, mark, "--count", count, "--seed", self.seed]
        return command_line(*words, data=self.folder.parents[1])

    def rows(
        self, table: Table, kind: Kind | None = None, only: Collection[str] = ()
    ) -> Iterator[Row]:
        for path in self.shards(table, kind):
            yield from self.read(table, path.name, only).rows

    def tally(self, table: Table, kind: Kind | None = None) -> tuple[int, Counter[str]]:
        """How many rows the table has, and how many boards its stage dropped, by reason."""
        kept, rejected = 0, Counter[str]()
        for path in self.shards(table, kind):
            shard = self.read(table, path.name, ["id"])
            kept += len(shard.table)
            rejected += shard.rejected
        return kept, rejected

    def yields(self) -> Yields:
        """Over both ways through the tables."""
        graded, ungradable = self.tally("graded")
        unproved, also_ungradable = self.tally("unproved")
        _, disproved = self.tally("proved")
        rejections = (row["rejection"] for row in self.rows("proofs", only=["rejection"]))
        return {
            "generate": self.tally("candidates"),
            "grade": (graded + unproved, ungradable + also_ungradable),
            "prove": (len(self.proof_seconds()), disproved + Counter(filter(None, rejections))),
        }

    def proof_seconds(self) -> list[float]:
        """The CPU time of each proof that passed."""
        only = ["proof_seconds"]
        rows = [*self.rows("proved", only=only), *self.rows("proofs", only=only)]
        return [row["proof_seconds"] for row in rows if row["proof_seconds"] is not None]


def next_stage(work: Path, game: Game) -> str:
    """The command for the first of the stages' tables that is empty."""
    tables = WorkTables.find(work, game)
    if not (tables and tables.shards("candidates")):
        return command_line("generate", game.name, "--count", FIRST_COUNT, data=work.parent)
    return command_line(
        "grade" if tables.shards("proved") else "prove", game.name, data=work.parent
    )


def _read_note(path: Path) -> str:
    return path.read_text(errors="replace")[:100] if path.exists() else ""
