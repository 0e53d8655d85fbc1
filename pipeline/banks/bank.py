"""A bank: boards in numbered slots, which only ever grows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self, cast

import pyarrow as pa

from pipeline.games import load_game
from pipeline.games.calendar import daily_date
from pipeline.games.protocol import Game, OwnBanks
from pipeline.games.rows import Columns, Row
from pipeline.support.errors import InputError
from pipeline.support.hashing import short_hash

# A pack's name becomes part of a file's name and of an address.
PACK_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
BANK_NAME = re.compile(rf"[a-z]+-([a-z]+|pack-{PACK_NAME.pattern})")
RESTORE = "restore it from version control or a backup"


@dataclass(frozen=True)
class Bank:
    """`seed` is None in a pack. `faults` are those that show without any proof."""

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
        return is_pack(self.name)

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
        """Ties a puzzle to its slot, so that an edit shows even if the new puzzle is sound.

        What goes in is frozen, since every published seal depends on it.
        """
        setup = map(row.get, self.game.sealed_columns(self.is_daily))
        return short_hash(self.name, row["slot"], row["board"], *setup)

    def extended(self, proved: Iterable[Row]) -> Self:
        """The bank with these boards in its next slots."""
        rows, columns = list(self.rows), list(self.columns)
        for slot, new in enumerate(proved, start=len(rows) + 1):
            row = self.game.column_defaults | new | {"slot": slot}
            if self.is_daily:
                row["date"] = daily_date(slot)
            values = dict(row, seal=self.seal(row))
            rows.append(cast(Row, {name: values[name] for name in columns}))
        return replace(self, rows=rows)


Banks = Mapping[str, Bank]


def is_pack(bank_name: str) -> bool:
    return bank_name.partition("-")[2].startswith("pack-")


def pack_bank_name(game: str, pack: str) -> str:
    name = "-".join(pack.lower().split())
    if not PACK_NAME.fullmatch(name):
        raise InputError(
            f"--pack is {pack!r}, but it should be up to 40 letters, digits and hyphens, "
            "such as club-night."
        )
    return f"{game}-pack-{name}"


def rows_in(banks: Banks, name: str) -> list[Row]:
    return banks[name].rows if name in banks else []


def own_banks(game: Game, banks: Banks) -> OwnBanks:
    return {
        name.removeprefix(f"{game.name}-"): bank.rows
        for name, bank in sorted(banks.items())
        if bank.game is game
    }
