"""`import --date`: puts a setter's board on a coming day of a series."""

from datetime import date
from pathlib import Path

from pipeline.banks.bank import Bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish
from pipeline.banks.verified import verify_changed
from pipeline.commands.importing.admission import examined, say_how_to_publish
from pipeline.commands.importing.credits import credited_rows
from pipeline.config.settings import Config, load_config
from pipeline.games import calendar, load_game
from pipeline.games.protocol import Game, RejectedError
from pipeline.games.rows import Row
from pipeline.reading.boards import open_boards
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def run(
    folder: Path,
    game_name: str,
    file: str,
    day: date,
    series_name: str | None,
    credit: Row,
    workers: Workers,
) -> None:
    data, game, config = DataFolder(folder), load_game(game_name), load_config(folder)
    series = config.series_named(game_name, series_name)
    _check_date(day, config)
    row = _only_board(game, file, credit) | {"date": day, "series": series.name}
    name, occasion = f"{game_name}-specials", f"{series.bank} on {day}"
    with data.locked():
        before = data.read_banks()
        verify_changed(data, before, workers)
        old = before.get(name, Bank(name, None, []))
        for same in (one for one in reversed(old.rows) if one["board"] == row["board"]):
            row |= {"title": row["title"] or same["title"]}
            row |= {"author": row["author"] or same["author"]}
        bank = old.extended([row])
        *earlier, new = (r for r in bank.rows if (r["date"], r["series"]) == (day, series.name))
        if earlier and earlier[-1] | {"slot": new["slot"], "seal": new["seal"]} == new:
            say(f"That board is the special for {occasion} already.")
            return
        publish(data, config, before, {name: bank})
    instead = ", in place of the earlier one" if earlier else ""
    say(f"This {row['level']} board is now the special for {occasion}{instead}.")
    say_how_to_publish(folder, config, game)


def _check_date(day: date, config: Config) -> None:
    if day <= (begun := calendar.latest_date_on_earth()):
        raise InputError(
            f"--date is {day}, but {begun} has begun somewhere on Earth, and a day's board "
            "never changes once it has; choose a later date."
        )
    if not config.daily.start <= day <= config.daily.until:
        raise InputError(
            f"--date is {day}, but it should be from daily.start ({config.daily.start}) "
            f"to daily.until ({config.daily.until})."
        )


def _only_board(game: Game, file: str, credit: Row) -> Row:
    with open_boards(game.notation, file) as boards:
        if (total := boards.check()) > 1:
            raise InputError(f"{boards.name} holds {total:,} boards, and --date takes one.")
        ((place, row),) = credited_rows(boards, credit)
    try:
        row = examined(game, row | {"id": game.identify(row["board"])})
        daily = game.prove_daily(row)
        if lacking := [name for name, value in daily.items() if value is None]:
            raise RejectedError(f"its {lacking[0]} was not found")
    except RejectedError as reason:
        raise InputError(f"{boards.name}, {place}, cannot be a daily: {reason}.") from None
    return row | daily
