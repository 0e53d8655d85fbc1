"""`import --date` lays a setter's board over a coming day, and `cancel` takes it off."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from pipeline.banks.bank import Bank, Banks, specials_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.banks.on_site import banked_series
from pipeline.banks.publishing import checked_banks, publish
from pipeline.commands.importing.credits import credited_rows
from pipeline.commands.summary import say_how_to_publish
from pipeline.config.settings import Config, load_config
from pipeline.games import load_game
from pipeline.games.calendar import Series, has_begun, refuse_begun
from pipeline.games.examine import FOR_IMPORTS, examine, prove_daily
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.reading.boards import open_boards
from pipeline.support.console import say, warn
from pipeline.support.errors import InputError
from pipeline.support.words import listed
from pipeline.support.workers import Workers

MOST_NAMED = 5


class Day(NamedTuple):
    """As the flags name it."""

    game: str
    date: date
    series: str | None


def put_on(
    data: DataFolder, day: Day, file: str, credit: Row, colours: str, workers: Workers
) -> None:
    game, config = load_game(day.game), load_config(data.root)
    if not data.holds_site:
        raise InputError(
            f"{data.root} has no config.toml and no banks; name your site with --data."
        )
    series = config.series_named(game.name, day.series)
    boards = open_boards(game.notation, file)
    if (total := boards.check()) > 1:
        raise InputError(f"{boards.name} holds {total:,} boards, and --date takes one.")
    ((place, row, fields),) = credited_rows(boards, credit)
    with checked_banks(data, config, workers) as before:
        specials = specials_in(before, game.name)
        earlier = specials.by_place.get((series.name, day.date))
        same = earlier if earlier and _is_same_puzzle(specials, row, earlier) else None
        if not same:
            _check_date(day.date, config)
            row = _as_daily(game, row, f"{boards.name}, {place}")
        twins = [same] if same else list(_twins(before, game, row))
        row = _with_credits_of(twins, row)
        if colours:
            refuse_begun("--date", day.date, " Only its special's title and author can change.")
        if not has_begun(day.date):
            known = next((twin for twin in twins if twin.get("colours")), None)
            row |= config.section(game.name).look_of(row["board"], colours, fields, known)
        row = (same or Row(date=day.date, series=series.name)) | row
        is_changed = _lay(data, config, before, series, day.date, row)
    occasion = f"{series.bank} on {day.date}"
    if not is_changed:
        say(f"That board is the special for {occasion} already.")
    elif same:
        look = " in new colours" if row.get("colours") != same.get("colours") else ""
        say(f"The special for {occasion} keeps its board{look}, and is {_credit(row)}.")
        say_how_to_publish(data, config, game, None if has_begun(day.date) else day.date)
    else:
        instead = ", in place of the earlier one" if earlier else ""
        say(f"This {row['level']} board is now the special for {occasion}{instead}.")
        _warn_of_other_days(config, before, row)
        say_how_to_publish(data, config, game, day.date)


def correct(data: DataFolder, day: Day, credit: Row, workers: Workers) -> None:
    """`credit` has only the flags that were given, so an empty one clears."""
    game, config = load_game(day.game), load_config(data.root)
    with checked_banks(data, config, workers) as before:
        series, special = _special_on(day, config, before)
        is_changed = _lay(data, config, before, series, day.date, special | credit)
    say(f"The special for {series.bank} on {day.date} is {_credit(special | credit)}.")
    if is_changed:
        say_how_to_publish(data, config, game, None if has_begun(day.date) else day.date)


def cancel(data: DataFolder, day: Day, workers: Workers) -> None:
    game, config = load_game(day.game), load_config(data.root)
    refuse_begun("--date", day.date)
    with checked_banks(data, config, workers) as before:
        series, special = _special_on(day, config, before)
        _lay(data, config, before, series, day.date, None)
    say(f"{series.bank} on {day.date} has its own board again. The special was {_credit(special)}:")
    say(special["board"])
    say_how_to_publish(data, config, game, day.date)


def _lay(
    data: DataFolder, config: Config, before: Banks, series: Series, day: date, row: Row | None
) -> bool:
    """Make `row` the day's special, or with None leave it none. Says whether that is a change."""
    old, place = specials_in(before, series.game), (series.name, day)
    if row == old.by_place.get(place):
        return False
    new = old.holding(filter(None, {**old.by_place, place: row}.values()))
    publish(data, config, before, {new.name: new}, may_change_coming=True)
    return True


def _special_on(day: Day, config: Config, banks: Banks) -> tuple[Series, Row]:
    """Its series may since have been taken out of the config."""
    specials, name = specials_in(banks, day.game).by_place, (day.series or "").lower()
    if special := specials.get((name, day.date)):
        return Series(day.game, name), special
    series = config.series_named(day.game, day.series)
    others = [
        Series(day.game, row["series"]).bank for row in specials.values() if row["date"] == day.date
    ]
    hint = f" That day has one in {listed(others)}; see --series." if others else ""
    raise InputError(f"{series.bank} has no special on {day.date}.{hint}")


def _check_date(day: date, config: Config) -> None:
    refuse_begun("--date", day)
    if not config.daily.start <= day <= config.daily.until:
        raise InputError(
            f"--date is {day}, but it should be from daily.start ({config.daily.start}) "
            f"to daily.until ({config.daily.until})."
        )


def _is_same_puzzle(specials: Bank, row: Row, special: Row) -> bool:
    """What the file leaves unsaid, such as a tie seed, is taken to be as it was."""
    return specials.puzzle(special | row) == specials.puzzle(special)


def _as_daily(game: Game, row: Row, source: str) -> Row:
    found = examine(game, row, [*FOR_IMPORTS, prove_daily])
    lacking = (f"its {name} was not found" for name, value in found.items() if value is None)
    if reason := found.get("rejection") or next(lacking, ""):
        raise InputError(f"{source}, cannot be a daily: {reason}.")
    return row | found | {"id": game.identify(row["board"])}


def _twins(banks: Banks, game: Game, row: Row) -> Iterator[Row]:
    """The banked rows with this very board, the latest special first."""
    own = sorted(
        (bank for bank in banks.values() if bank.game is game), key=lambda b: b.is_specials
    )
    rows = (one for bank in reversed(own) for one in reversed(bank.rows))
    return (one for one in rows if one["board"] == row["board"])


def _with_credits_of(twins: list[Row], row: Row) -> Row:
    """A special that is imported again, or moved to another day, keeps what is not given anew."""
    credited = [row, *(twin for twin in twins if "series" in twin)]
    title = next((one["title"] for one in credited if one["title"]), "")
    author = next((one["author"] for one in credited if one["author"]), "")
    return row | Row(title=title, author=author)


def _warn_of_other_days(config: Config, before: Banks, row: Row) -> None:
    here, days = (row["series"], row["date"]), []
    for series in banked_series(config, before):
        shown = {one["date"]: one for one in days_of(series, before)}
        specials = specials_in(before, series.game).by_place.values()
        shown |= {one["date"]: one for one in specials if one["series"] == series.name}
        days += [
            f"{series.bank} on {day}"
            for day, one in shown.items()
            if one["id"] == row["id"] and (series.name, day) != here
        ]
    if days:
        warn(f"the same puzzle is also that of {listed(days[:MOST_NAMED])}.")


def _credit(row: Row) -> str:
    title = f"called “{row['title']}”" if row["title"] else "untitled"
    return f"{title}, by {row['author']}" if row["author"] else f"{title}, with no author"
