"""Which boards go into a booklet, and what each is called there."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import pandas as pd
from babel.dates import format_interval, format_skeleton

from pipeline.banks.bank import pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.config.settings import Config
from pipeline.games.display import Phrase
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.site.translation.language import Language
from pipeline.support.errors import InputError
from pipeline.support.words import counted

USUAL_COUNT = 12
USUAL_DAYS = 7


class Source(NamedTuple):
    """With none of these, the boards are free play's."""

    pack: str | None
    journey: bool
    first: date | None
    last: date | None
    series: str | None


@dataclass(frozen=True)
class Narrowing:
    level: str | None
    size: int | None
    count: int | None
    skip: int


class Contents(NamedTuple):
    """`boards` are under their captions."""

    title: str
    boards: dict[str, Row]


def contents_of(
    data: DataFolder,
    config: Config,
    game: Game,
    source: Source,
    narrowing: Narrowing,
    language: Language,
) -> Contents:
    is_dated = bool(source.first or source.last or source.series)
    if bool(source.pack) + source.journey + is_dated > 1:
        raise InputError("Give only one of --pack, --journey, and --from with --to and --series.")
    if is_dated:
        return _dailies(data, config, game, source, narrowing, language)
    if source.journey:
        if (name := f"{game.name}-journey") not in config.bank_names(game.name):
            raise InputError(f"{game.title} has no Journey; leave out --journey.")
        bank = data.require_bank(name)
        rows = _in_order(bank.name, game, bank.rows, narrowing)
        levels = {language.gettext("Level {number}", number=row["slot"]): row for row in rows}
        return Contents(language.gettext("The Journey"), levels)
    name = pack_bank_name(game.name, source.pack) if source.pack else f"{game.name}-free"
    bank = data.require_bank(name)
    rows = _mixed(name, game, bank.rows, narrowing)
    return Contents(bank.title, {str(number): row for number, row in enumerate(rows, start=1)})


def _dailies(
    data: DataFolder,
    config: Config,
    game: Game,
    source: Source,
    narrowing: Narrowing,
    language: Language,
) -> Contents:
    series, start = config.series_named(game.name, source.series), config.daily.start
    days = days_of(series, data.require_series(series))
    if not (first := source.first):
        raise InputError("--to and --series need --from, the first daily to print.")
    end = days[-1]["date"]
    last = source.last or min(first, end - timedelta(USUAL_DAYS - 1)) + timedelta(USUAL_DAYS - 1)
    if not start <= first <= last <= end:
        raise InputError(f"--from and --to should be in order, and from {start} to {end}.")
    in_range = [row for row in days if first <= row["date"] <= last]

    def caption(day: date) -> str:
        number = language.gettext("#{number}", number=(day - start).days + 1)
        return f"{number} · {format_skeleton('MMMEd', day, locale=language.locale)}"

    boards = {
        caption(row["date"]): row for row in _in_order(series.bank, game, in_range, narrowing)
    }
    dates = format_interval(first, last, "yMMMd", locale=language.locale)
    title = language.translate(Phrase(series.title))
    return Contents(language.gettext("{series}, {date}", series=title, date=dates), boards)


def _in_order(name: str, game: Game, rows: list[Row], narrowing: Narrowing) -> list[Row]:
    matching = _matching(name, game, rows, narrowing)
    return [rows[index] for index in matching.index[narrowing.skip :][: narrowing.count]]


def _mixed(name: str, game: Game, rows: list[Row], narrowing: Narrowing) -> list[Row]:
    """An even mix of the sizes and levels that match, from easy to hard."""
    table = _matching(name, game, rows, narrowing)
    table = table.assign(turn=table.groupby(["size", "level"]).cumcount())
    taken = (
        table.sort_values(["turn", "size", "level"], kind="stable")
        .iloc[narrowing.skip :]
        .head(narrowing.count or USUAL_COUNT)
    )
    return [rows[index] for index in taken.sort_values(["level", "size"], kind="stable").index]


def _matching(name: str, game: Game, rows: list[Row], narrowing: Narrowing) -> pd.DataFrame:
    kinds = [(kind.size, LEVELS.index(kind.level)) for kind in map(game.kind_of, rows)]
    table = pd.DataFrame(kinds, columns=["size", "level"])
    if narrowing.level:
        table = table[table["level"] == LEVELS.index(narrowing.level)]
    if narrowing.size:
        table = table[table["size"] == narrowing.size]
    if len(table) < (needed := narrowing.skip + (narrowing.count or 1)):
        raise InputError(
            f"{name} has {counted(len(table), 'board')} of that kind, "
            f"and --skip and --count ask for {needed:,}."
        )
    return table
