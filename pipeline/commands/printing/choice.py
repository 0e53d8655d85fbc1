"""Which boards a booklet holds, in what order, and what each is called."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import NamedTuple

from babel.dates import format_interval, format_skeleton

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.commands.printing.from_file import proved_rows
from pipeline.config.settings import Config
from pipeline.games.display import Phrase
from pipeline.games.plans import Kind
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.site.translation.language import Language
from pipeline.support.errors import InputError
from pipeline.support.words import counted, listed
from pipeline.support.workers import Workers

USUAL_COUNT = 12
# Typesetting takes about a megabyte for each Sudoku.
MOST_IN_BOOK, MOST_IN_FILE = 2_000, 20_000
REST_OF_A_WEEK = timedelta(days=6)


class Choice(NamedTuple):
    """With no file, pack, Journey or dates, the boards are free play's."""

    file: str | None
    pack: str | None
    journey: bool
    first: date | None
    last: date | None
    series: str | None
    levels: Sequence[str]
    sizes: Sequence[int]
    variant: str
    most: int | None
    skip: int

    @property
    def is_dated(self) -> bool:
        return bool(self.first or self.last or self.series)


class Chosen(NamedTuple):
    """Each board after its label. Those that are not `by_level` have an order of their own."""

    title: str
    boards: list[tuple[str, Row]]
    by_level: bool = False


def choose(
    data: DataFolder,
    config: Config,
    game: Game,
    choice: Choice,
    language: Language,
    workers: Workers,
) -> Chosen:
    if (choice.file is not None) + bool(choice.pack) + choice.journey + choice.is_dated > 1:
        raise InputError(
            "Give only one of --boards, --pack, --journey, and --from with --to and --series."
        )
    refuse_too_many(choice.most or 0)
    if choice.file is not None:
        is_whole = not (
            choice.most or choice.skip or choice.sizes or choice.levels or choice.variant
        )
        most = MOST_IN_BOOK if is_whole else MOST_IN_FILE
        name, rows = proved_rows(game, choice.file, most, workers)
        places = {row["id"]: place for place, row in enumerate(rows)}
        dealt = _dealt(_matching(name, rows, choice))[choice.skip :][: choice.most]
        return _by_level("", sorted(dealt, key=lambda row: places[row["id"]]))
    if choice.is_dated:
        return _dailies(data, config, game, choice, language)
    if choice.journey:
        if (name := f"{game.name}-journey") not in config.bank_names(game.name):
            raise InputError(f"{game.title} has no Journey; leave out --journey.")
        return _journey(data.require_bank(name), choice, language)
    pack = choice.pack and [pack_bank_name(game.name, choice.pack)]
    names = pack or config.section(game.name).free_banks(game.name, choice.variant, choice.sizes)
    banks = list(map(data.require_bank, names))
    rows = [row for bank in banks for row in bank.rows]
    dealt = _dealt(_matching(" with ".join(names), rows, choice))[choice.skip :]
    rows = sorted(dealt[: choice.most or USUAL_COUNT], key=lambda row: Kind.of(row).size)
    return _by_level(banks[0].title, rows)


def refuse_too_many(boards: int) -> None:
    if boards > MOST_IN_BOOK:
        raise InputError(f"That is {boards:,} boards, and a book holds {MOST_IN_BOOK:,} at most.")


def _dailies(
    data: DataFolder, config: Config, game: Game, choice: Choice, language: Language
) -> Chosen:
    series, start = config.series_named(game.name, choice.series), config.daily.start
    days = days_of(series, data.require_series(series))
    if not (first := choice.first):
        raise InputError("--to and --series need --from, the first daily to print.")
    end = days[-1]["date"]
    last = choice.last or min(first, end - REST_OF_A_WEEK) + REST_OF_A_WEEK
    if not start <= first <= last <= end:
        raise InputError(f"--from and --to should be in order, and from {start} to {end}.")

    def label(day: date) -> str:
        number = language.gettext("#{number}", number=(day - start).days + 1)
        return f"{number} · {format_skeleton('MMMEd', day, locale=language.locale)}"

    in_range = [row for row in days if first <= row["date"] <= last]
    source = f"{series.bank} from {first} to {last}"
    rows = _matching(source, in_range, choice)[choice.skip :][: choice.most]
    dates = format_interval(rows[0]["date"], rows[-1]["date"], "yMMMd", locale=language.locale)
    name = language.translate(Phrase(series.title))
    title = language.gettext("{series}, {date}", series=name, date=dates)
    return Chosen(title, [(label(row["date"]), row) for row in rows])


def _journey(bank: Bank, choice: Choice, language: Language) -> Chosen:
    rows = _matching(bank.name, bank.rows, choice)[choice.skip :][: choice.most]
    levels = [(language.gettext("Level {number}", number=row["slot"]), row) for row in rows]
    return Chosen(language.gettext("The Journey"), levels)


def _dealt(rows: list[Row]) -> list[Row]:
    """In turn from each size and level, so that any run of them is an even mix."""
    piles = defaultdict(list)
    for row in rows:
        piles[Kind.of(row).size, LEVELS.index(row["level"])].append(row)
    turns = zip_longest(*(piles[kind] for kind in sorted(piles)))
    return [row for row in chain.from_iterable(turns) if row]


def _by_level(title: str, rows: list[Row]) -> Chosen:
    rising = sorted(rows, key=lambda row: LEVELS.index(row["level"]))
    return Chosen(title, [(str(number), row) for number, row in enumerate(rising, 1)], True)


def _matching(source: str, rows: list[Row], choice: Choice) -> list[Row]:
    """Every size and level that is asked for must be among them."""
    if choice.variant:
        rows = [row for row in rows if Kind.of(row).variant == choice.variant]
        if not rows:
            raise InputError(f"--variant is {choice.variant}, but {source} has no such boards.")
    for size in choice.sizes:
        if size not in (sizes := sorted({Kind.of(row).size for row in rows})):
            held = listed(list(map(str, sizes)), "and")
            raise InputError(f"--size is {size}, but the sizes in {source} are {held}.")
    if choice.sizes:
        rows = [row for row in rows if Kind.of(row).size in choice.sizes]
    for level in choice.levels:
        if level not in (levels := {row["level"] for row in rows}):
            held = listed([one for one in LEVELS if one in levels], "and")
            sized = " of that size" if choice.sizes else ""
            raise InputError(f"--level is {level}, but the boards{sized} in {source} are {held}.")
    rows = [row for row in rows if row["level"] in (choice.levels or LEVELS)]
    if len(rows) < (needed := choice.skip + (choice.most or 1)):
        given = [
            flag for flag, count in (("--skip", choice.skip), ("--count", choice.most)) if count
        ]
        raise InputError(
            f"{source} has {counted(len(rows), 'board')}"
            f"{' of that kind' if choice.sizes or choice.levels else ''}, "
            f"and {listed(given) or 'a booklet'} would need {needed:,}."
        )
    return rows
