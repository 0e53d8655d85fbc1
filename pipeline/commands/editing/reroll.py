"""`reroll`: gives a coming day another board of the kind that it has."""

from datetime import date

from pipeline.banks.bank import Bank, Banks, rows_in, specials_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import checked_banks, publish
from pipeline.commands.summary import say_how_to_publish
from pipeline.config.settings import Config, load_config
from pipeline.games import load_game
from pipeline.games.calendar import Series, daily_slot, refuse_begun
from pipeline.games.plans import Kind
from pipeline.stages.own_stream import with_other_boards
from pipeline.support.console import results, say, warn
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def run(data: DataFolder, name: str, day: date, series_name: str | None, workers: Workers) -> None:
    game, config = load_game(name), load_config(data.root)
    series, slot = config.series_named(name, series_name), daily_slot(day)
    refuse_begun("--date", day)
    with checked_banks(data, config, workers) as before:
        old = _bank_with(day, series, data, config, before)
        row = old.rows[slot - 1]
        want = config.section(name).want_instead(Kind.of(row), old.rows, slot)
        bank = with_other_boards(old, {slot: want}, old.seed_of(row), before, workers)
        publish(data, config, before, {bank.name: bank}, may_change_coming=True)
    row = bank.rows[slot - 1]
    say(f"{series.bank} on {day:%A} {day} now has this {want} board:")
    say(row["board"])
    results.print(*game.display.picture(row), sep="\n")
    if day < config.daily.start:
        warn(f"players will not see that day, which is before daily.start ({config.daily.start}).")
    say_how_to_publish(data, config, game, day)


def _bank_with(day: date, series: Series, data: DataFolder, config: Config, banks: Banks) -> Bank:
    if not 0 < daily_slot(day) <= len(rows_in(banks, series.bank)):
        later = f"move daily.until later in {data.config} and " * (day > config.daily.until)
        raise InputError(
            f"{series.bank} has no board for {day}; {later}run {data.command('build')}."
        )
    if (series.name, day) in specials_in(banks, series.game).by_place:
        raise InputError(
            f"{series.bank} has a special on {day}, which players would still get. "
            f"{data.command('cancel', *series.arguments(day))} takes it off."
        )
    return banks[series.bank]
