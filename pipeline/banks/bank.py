"""A bank: boards in numbered slots, which only ever grows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self, cast

import pyarrow as pa

from pipeline.games import load_game
from pipeline.games.calendar import daily_date
from pipeline.games.plans import shares_stream
from pipeline.games.protocol import Game, OwnBanks
from pipeline.games.rows import CREDIT_COLUMNS, Columns, Row
from pipeline.support.errors import InputError
from pipeline.support.hashing import short_hash
from pipeline.support.names import SLUG

BANK_NAME = re.compile(rf"[a-z]+-([a-z]+|(pack|daily)-{SLUG.pattern})")
RESTORE = "restore it from version control or a backup"


@dataclass(frozen=True)
class Bank:
    """`seed` is None if it was imported. `faults` are those that show without any proof."""

    name: str
    seed: int | None
    rows: list[Row]
    faults: tuple[str, ...] = ()
    # What the site calls a pack.
    title: str = ""

    @property
    def game(self) -> Game:
        return load_game(self.name.split("-")[0])

    @property
    def deck(self) -> str:
        return self.name.partition("-")[2]

    @property
    def is_daily(self) -> bool:
        """Whether it is a series, with a slot for every date."""
        return self.deck.partition("-")[0] == "daily"

    @property
    def is_pack(self) -> bool:
        return is_pack(self.name)

    @property
    def is_specials(self) -> bool:
        return is_specials(self.name)

    @property
    def is_dated(self) -> bool:
        return self.is_daily or self.is_specials

    @property
    def columns(self) -> Columns:
        return {
            "slot": pa.int32(),
            **({"date": pa.date32()} if self.is_dated else {}),
            **({"series": pa.string()} if self.is_specials else {}),
            "id": pa.string(),
            "board": pa.string(),
            **self.game.bank_columns(self.is_dated),
            **self._extra_columns,
            "generator_version": pa.int16(),
            "grader_version": pa.int16(),
            "seal": pa.string(),
        }

    @property
    def _extra_columns(self) -> Columns:
        if is_imported(self.name):
            return CREDIT_COLUMNS
        return {} if shares_stream(self.name) else self.game.style_columns

    @property
    def column_defaults(self) -> Row:
        return Row(title="", author="") | self.game.column_defaults

    def seal(self, row: Row) -> str:
        """Ties a puzzle to its slot, so that an edit shows even if the new puzzle is sound.

        What goes in is frozen, since every published seal depends on it.
        """
        occasion = ("date", "series") if self.is_specials else ()
        setup = map(row.get, self.game.sealed_columns(self.is_dated) + occasion)
        return short_hash(self.name, row["slot"], row["board"], *setup)

    def extended(self, proved: Iterable[Row]) -> Self:
        """The bank with these boards in its next slots."""
        rows, columns = list(self.rows), list(self.columns)
        for slot, new in enumerate(proved, start=len(rows) + 1):
            row = self.column_defaults | new | {"slot": slot}
            if self.is_daily:
                row["date"] = daily_date(slot)
            values = dict(row, seal=self.seal(row))
            rows.append(cast(Row, {name: values[name] for name in columns}))
        return replace(self, rows=rows)


Banks = Mapping[str, Bank]


def is_pack(bank_name: str) -> bool:
    return bank_name.partition("-")[2].startswith("pack-")


def is_specials(bank_name: str) -> bool:
    return bank_name.partition("-")[2] == "specials"


def is_imported(bank_name: str) -> bool:
    return is_pack(bank_name) or is_specials(bank_name)


def pack_bank_name(game: str, pack: str) -> str:
    name = "-".join(pack.lower().split())
    if not SLUG.fullmatch(name):
        raise InputError(
            f"--pack is {pack!r}, but it should be up to 40 letters, digits and hyphens, "
            "such as club-night. A --title may be in any script."
        )
    return f"{game}-pack-{name}"


def rows_in(banks: Banks, name: str) -> list[Row]:
    return banks[name].rows if name in banks else []


def own_banks(game: Game, banks: Banks) -> OwnBanks:
    return {bank.deck: bank.rows for _, bank in sorted(banks.items()) if bank.game is game}
