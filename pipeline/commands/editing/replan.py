"""`replan`: gives new boards to the coming days that no longer fit the config."""

from dataclasses import replace
from datetime import date

from pipeline.banks.bank import Bank, Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import Replanning, first_change, replanning
from pipeline.banks.publishing import checked_banks, publish
from pipeline.commands.advice import warn_of_settings_without_effect
from pipeline.commands.summary import say_how_to_publish
from pipeline.config.settings import Config, load_config
from pipeline.games import load_game
from pipeline.games.calendar import daily_date, daily_slot, first_coming_day, refuse_begun
from pipeline.games.plans import BankPlan
from pipeline.stages.own_stream import with_other_boards
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def run(
    data: DataFolder, game: str | None, series: str | None, first: date | None, workers: Workers
) -> None:
    config = load_config(data.root, data.seed)
    plans = _plans_asked_for(config, game, series)
    if first:
        refuse_begun("--from", first)
    with checked_banks(data, config, workers) as before:
        if not (plans := [plan for plan in plans if plan.name in before]):
            raise InputError(f"No such day is banked yet; run {data.command('build')}.")
        last = daily_date(max(len(before[plan.name].rows) for plan in plans))
        if first and (first - last).days > 1:
            raise InputError(f"--from is {first}, but the last day that is banked is {last}.")
        banks, lines, total = dict(before), [], 0
        for plan in plans:
            banks[plan.name], done, passed = _replanned(plan, config.seed, first, banks, workers)
            more = {"dropped": len(done.surplus), f"before {first} passed over": passed}
            counts = (f", and {count:,} {what}" for what, count in more.items() if count)
            lines.append(
                f"{plan.name}: {counted(len(done.changes), 'day')} changed{''.join(counts)}."
            )
            total += len(done.changes)
        if banks != before:
            publish(data, config, before, banks, may_change_coming=True)
    say("\n".join([*lines, f"Changed {counted(total, 'day')} in all."]))
    if any(banks[name].latest_seed != bank.latest_seed for name, bank in before.items()):
        say("Days that have begun, and boards with no date, keep the seed that made them.")
    if (written := load_config(data.root).seed) != config.seed:
        say(f"{data.config} still has seed {written}. Put `seed = {config.seed}` there.")
    if banks != before:
        say_how_to_publish(
            data, config, load_game(game) if game else None, first_change(before, banks)
        )
    warn_of_settings_without_effect(data, config, banks)


def _plans_asked_for(config: Config, game: str | None, series: str | None) -> list[BankPlan]:
    games = [load_game(game).name] if game else config.site.games
    names = {one.bank for name in games for one in config.series(name)}
    if series is not None:
        # With no game, the series may be any game's, and the first one explains a wrong name.
        having = [g for g in games if series.lower() in (one.name for one in config.series(g))]
        names = {config.series_named(name, series).bank for name in having or games[:1]}
    return [plan for name in games for plan in config.plans(name) if plan.name in names]


def _replanned(
    plan: BankPlan, seed: int, first: date | None, banks: Banks, workers: Workers
) -> tuple[Bank, Replanning, int]:
    """The bank, what was done to it, and how many that do not fit were passed over."""
    bank, coming = banks[plan.name], first_coming_day()
    pending = replanning(banks, plan, seed, first or coming)
    unfit = replanning(banks, plan, seed, coming).slots if first else []
    passed = sum(slot < daily_slot(first or coming) for slot in unfit)
    if not (pending.slots or passed or (bank.replanned_from or coming) > coming):
        return bank, pending, 0
    if pending.surplus:
        bank = replace(bank, rows=bank.rows[: pending.surplus[0] - 1])
    wants = {slot: change.want for slot, change in pending.changes.items()}
    bank = with_other_boards(bank, wants, seed, banks, workers)
    known = {*bank.pictures, *(row.get("title") for row in bank.rows)}
    pictures = tuple(name for name in plan.pictures if name in known)
    return (
        replace(bank, replanned_from=first if passed else None, pictures=pictures),
        pending,
        passed,
    )
