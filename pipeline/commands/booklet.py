"""`booklet`: a page of boards to print, with their answers at the back."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from babel.dates import format_interval, format_skeleton

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.banks.outputs import checked_output
from pipeline.config.settings import Config, load_config
from pipeline.games import every_game, load_game
from pipeline.games.display import Phrase
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.site.logo import read_logo
from pipeline.site.templates import Templates
from pipeline.site.translation.catalogues import load_languages
from pipeline.site.translation.language import Language
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.words import counted

USUAL_COUNT = 12
REST_OF_A_WEEK = timedelta(days=6)
# Width and height in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# By boards to a page: how many stand side by side.
COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3}

# A title, and each board after its caption.
Contents = tuple[str, list[tuple[str, Row]]]


class Choice(NamedTuple):
    """With no pack, Journey or dates, the boards are free play's."""

    pack: str | None
    journey: bool
    first: date | None
    last: date | None
    series: str | None
    level: str | None
    size: int | None
    most: int | None
    skip: int


class Layout(NamedTuple):
    per_page: int
    paper: str
    has_cover: bool


def run(data: DataFolder, name: str | None, choice: Choice, layout: Layout, out: Path) -> None:
    config = load_config(data.root)
    game = load_game(name) if name else next(g for g in every_game() if g in config.games)
    if game.display.why_not_printable:
        raise InputError(f"{game.title} cannot be printed: {game.display.why_not_printable}.")
    for flag, value, allowed in (
        ("--paper", layout.paper, PAPERS),
        ("--per-page", layout.per_page, COLUMNS),
        ("--level", choice.level or LEVELS[0], LEVELS),
    ):
        if value not in allowed:
            raise InputError(
                f"{flag} is {value}, but it should be one of {', '.join(map(str, allowed))}."
            )
    is_dated = bool(choice.first or choice.last or choice.series)
    if bool(choice.pack) + choice.journey + is_dated > 1:
        raise InputError("Give only one of --pack, --journey, and --from with --to and --series.")
    language = load_languages(config, data.overrides)[0]
    if is_dated:
        title, boards = _dailies(data, config, game, choice, language)
    elif choice.journey:
        if (bank := f"{game.name}-journey") not in config.bank_names(game.name):
            raise InputError(f"{game.title} has no Journey; leave out --journey.")
        title, boards = _journey(data.require_bank(bank), choice, language)
    else:
        bank = pack_bank_name(game.name, choice.pack) if choice.pack else f"{game.name}-free"
        title, boards = _mixed(data.require_bank(bank), choice)
    context = {
        "site": config.site.in_language(language.code),
        "game": game,
        "subtitle": title,
        "boards": boards,
        "per_page": layout.per_page,
        "columns": COLUMNS[layout.per_page],
        "paper": PAPERS[layout.paper],
        "has_cover": layout.has_cover,
        "logo": read_logo(data.overrides) if layout.has_cover else None,
    }
    page = Templates(data.overrides, language).render("_print/booklet.html", context)
    write_text(checked_output(out, data), page)
    say(f"Wrote {counted(len(boards), 'board')} to {out}. Open it in a browser and print it.")


def _dailies(
    data: DataFolder, config: Config, game: Game, choice: Choice, language: Language
) -> Contents:
    series, start = config.series_named(game.name, choice.series), config.daily.start
    days = days_of(series, data.require_series(series))
    if not (first := choice.first):
        raise InputError("--to and --series need --from, the first daily to print.")
    end = days[-1]["date"]
    last = choice.last or min(first, end - REST_OF_A_WEEK) + REST_OF_A_WEEK
    if not start <= first <= last <= end:
        raise InputError(f"--from and --to should be in order, and from {start} to {end}.")

    def caption(day: date) -> str:
        number = language.gettext("#{number}", number=(day - start).days + 1)
        return f"{number} · {format_skeleton('MMMEd', day, locale=language.locale)}"

    in_range = [row for row in days if first <= row["date"] <= last]
    rows = _matching(series.bank, game, in_range, choice)[choice.skip :][: choice.most]
    dates = format_interval(first, last, "yMMMd", locale=language.locale)
    name = language.translate(Phrase(series.title))
    title = language.gettext("{series}, {date}", series=name, date=dates)
    return title, [(caption(row["date"]), row) for row in rows]


def _journey(bank: Bank, choice: Choice, language: Language) -> Contents:
    rows = _matching(bank.name, bank.game, bank.rows, choice)[choice.skip :][: choice.most]
    levels = [(language.gettext("Level {number}", number=row["slot"]), row) for row in rows]
    return language.gettext("The Journey"), levels


def _mixed(bank: Bank, choice: Choice) -> Contents:
    """An even mix of the sizes and levels that match, from easy to hard."""

    def difficulty(row: Row) -> tuple[int, int]:
        return LEVELS.index(row["level"]), bank.game.kind_of(row).size

    piles = defaultdict(list)
    for row in _matching(bank.name, bank.game, bank.rows, choice):
        level, size = difficulty(row)
        piles[size, level].append(row)
    turns = zip_longest(*(piles[kind] for kind in sorted(piles)))
    dealt = [row for row in chain.from_iterable(turns) if row]
    rows = sorted(dealt[choice.skip :][: choice.most or USUAL_COUNT], key=difficulty)
    return bank.title, [(str(number), row) for number, row in enumerate(rows, start=1)]


def _matching(name: str, game: Game, rows: list[Row], choice: Choice) -> list[Row]:
    rows = [row for row in rows if not choice.level or row["level"] == choice.level]
    rows = [row for row in rows if not choice.size or game.kind_of(row).size == choice.size]
    if len(rows) < (needed := choice.skip + (choice.most or 1)):
        raise InputError(
            f"{name} has {counted(len(rows), 'board')} of that kind, "
            f"and --skip and --count ask for {needed:,}."
        )
    return rows
