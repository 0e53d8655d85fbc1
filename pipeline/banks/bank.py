"""A bank: boards in numbered slots."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Self, cast

import pyarrow as pa

from pipeline.games import load_game
from pipeline.games.calendar import Series, daily_date
from pipeline.games.display import OwnBanks
from pipeline.games.plans import shares_stream
from pipeline.games.protocol import Game
from pipeline.games.rows import CREDIT_COLUMNS, Columns, Row
from pipeline.support.errors import InputError
from pipeline.support.hashing import short_hash
from pipeline.support.words import SLUG

BANK_NAME = re.compile(rf"[a-z]+-([a-z]+|(pack|daily|free)-{SLUG.pattern})")
RESTORE = "restore it from version control or a backup"
# What has happened to a day of a series since it was first banked.
HISTORY_COLUMNS: Columns = {
    "former": pa.list_(pa.string()),
    "seed": pa.string(),
    "repeats": pa.int32(),
}

# Where a board is played: in a slot, or for a special on a date of the series of that name.
Place = int | tuple[str, date]


@dataclass(frozen=True)
class Bank:
    """`seed` is None if it was imported. `faults` are those that show without any proof."""

    name: str
    seed: int | None
    rows: list[Row]
    faults: tuple[str, ...] = ()
    # What the site calls a pack.
    title: str = ""
    # Of a series: the day before which `replan` was told to leave it as it was.
    replanned_from: date | None = None
    # The operator's pictures that its days were planned with, whether or not their turn came.
    pictures: tuple[str, ...] = ()
    # `curate` began it and has not reached today, so it is short without having run out.
    is_unfinished: bool = False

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
    def is_free(self) -> bool:
        return self.deck.partition("-")[0] == "free"

    @property
    def series(self) -> Series:
        return Series(self.game.name, self.deck.partition("-")[2])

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
        """Those of its rows."""
        return self._columns_with({**self._usual_extras, **self._rare_extras})

    @property
    def stored_columns(self) -> Columns:
        """Those of its file, which has a rare column only once some row has a use for it."""
        defaults = self.column_defaults
        in_use = {
            name: kind
            for name, kind in self._rare_extras.items()
            if any(row.get(name) != defaults.get(name) for row in self.rows)
        }
        return self._columns_with({**self._usual_extras, **in_use})

    def _columns_with(self, extras: Columns) -> Columns:
        return {
            "slot": pa.int32(),
            **({"date": pa.date32()} if self.is_dated else {}),
            **({"series": pa.string()} if self.is_specials else {}),
            "id": pa.string(),
            "board": pa.string(),
            **self.game.columns.kept_by_bank(self.is_dated),
            **extras,
            "generator_version": pa.int16(),
            "grader_version": pa.int16(),
            "seal": pa.string(),
        }

    @property
    def _usual_extras(self) -> Columns:
        if is_imported(self.name):
            return CREDIT_COLUMNS
        return {} if shares_stream(self.name) else self.game.columns.style

    @property
    def _rare_extras(self) -> Columns:
        styled = self.game.columns.style if self.is_dated else {}
        may_be_picture = "style" in {**styled, **self._usual_extras} and not self.is_specials
        return {
            **styled,
            **({"asked_level": pa.string()} if may_be_picture else {}),
            **(HISTORY_COLUMNS if self.is_daily else {}),
        }

    @property
    def column_defaults(self) -> Row:
        history = Row(former=[], seed="", repeats=0)
        return Row(title="", author="", asked_level="") | history | self.game.columns.defaults

    @property
    def by_place(self) -> dict[Place, Row]:
        """Of two specials for one day, the later stands."""
        if self.is_specials:
            return {(row["series"], row["date"]): row for row in self.rows}
        return {row["slot"]: row for row in self.rows}

    @property
    def ids(self) -> set[str]:
        """Of every board that it holds or once held."""
        return {one for row in self.rows for one in (row["id"], *row.get("former", ()))}

    @property
    def latest_seed(self) -> int | None:
        """The one that it carries on from."""
        return self.seed_of(self.rows[-1]) if self.rows else self.seed

    def seed_of(self, row: Row) -> int | None:
        return int(row["seed"]) if row.get("seed") else self.seed

    def puzzle(self, row: Row) -> list[object]:
        """All that a player's round depends on."""
        columns = self.game.columns
        kept = columns.kept_by_bank(self.is_dated)
        return [row["board"], *(row.get(name) for name in columns.sealed if name in kept)]

    def seal(self, row: Row) -> str:
        """Ties a puzzle to its slot, so that an edit shows even if the new puzzle is sound.

        What goes in is frozen, since every published seal depends on it.
        """
        occasion = [row["date"], row["series"]] if self.is_specials else []
        repeat = [row["repeats"]] if self.is_daily and row["repeats"] else []
        return short_hash(self.name, row["slot"], *self.puzzle(row), *occasion, *repeat)

    def extended(self, proved: Iterable[Row]) -> Self:
        """The bank with these boards in its next slots."""
        return self.with_slots(dict(enumerate(proved, start=len(self.rows) + 1)))

    def holding(self, proved: Iterable[Row]) -> Self:
        """The bank with these boards and no others."""
        return replace(self, rows=[]).extended(proved)

    def with_slots(self, proved: Mapping[int, Row]) -> Self:
        rows, columns, defaults = dict(enumerate(self.rows, 1)), self.columns, self.column_defaults
        for slot, new in proved.items():
            row = defaults | new | {"slot": slot}
            if self.is_daily:
                row["date"] = daily_date(slot)
            values = dict(row, seal=self.seal(row))
            rows[slot] = cast(Row, {name: values[name] for name in columns})
        return replace(self, rows=list(rows.values()))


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


def specials_in(banks: Banks, game: str) -> Bank:
    return banks.get(name := f"{game}-specials") or Bank(name, None, [])


def own_banks(game: Game, banks: Banks) -> OwnBanks:
    return {bank.deck: bank.rows for _, bank in sorted(banks.items()) if bank.game is game}


def shared_ids(banks: Banks) -> set[str]:
    """The banks that share a stream never repeat each other's boards."""
    return {one for name, bank in banks.items() if shares_stream(name) for one in bank.ids}
