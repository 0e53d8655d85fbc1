"""`build`: verifies the banks, fills their empty slots and renders the site."""

import shutil
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import FixedSlotError, publish, refuse_changes, update_ledger
from pipeline.banks.verify import verify
from pipeline.commands import advice
from pipeline.commands.summary import (
    print_banks,
    print_yields,
    say_how_to_preview,
    say_when_to_deploy,
)
from pipeline.config.settings import Config, default_config, load_config
from pipeline.games.calendar import today
from pipeline.games.plans import BankPlan
from pipeline.site.logo import read_logo
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.fill import fill
from pipeline.stages.own_stream import fill_from_own_stream
from pipeline.stages.render import check_destination, render
from pipeline.stages.select import can_share
from pipeline.stages.tables import WorkTables, Yields
from pipeline.support.console import note, say, warn
from pipeline.support.errors import InputError
from pipeline.support.usual_folders import DATA
from pipeline.support.workers import Workers


class Fresh(NamedTuple):
    """What `--fresh` makes again: the banks named in `only`, or else all of them."""

    may_replace: bool
    only: Collection[str]


def run(data: DataFolder, fresh: Fresh | None, shows_rejections: bool, workers: Workers) -> None:
    config = load_config(data.root, data.seed)
    check_destination(data.out, data)
    # A fault in these should not wait until the banks have been made.
    read_logo(data.overrides)
    languages = load_languages(config, data.overrides)
    if data.root != DATA and not data.root.exists():
        note(f"{data.root} is new, so it gets the default site. The init command starts your own.")
    with data.locked():
        published = data.read_banks(config)
        may_replace = fresh and fresh.may_replace
        verify(published, workers, read_ledger(data.banks, is_needed=not may_replace))
        if fresh:
            try:
                banks, yields = _make_again(data, config, published, fresh, workers)
            except FixedSlotError as error:
                raise InputError(
                    f"--fresh would change published slots, because {error.cause}. "
                    f"{data.command('build')} keeps them, and says how to apply a new setting. "
                    f"For a site that nobody has played yet, {data.how_to_replace(fresh.only)}"
                ) from None
        else:
            filled, yields = _fill(data.work, config, config.every_plan(), published, workers)
            banks = publish(data, config, published, filled)
        render(banks, config, languages, data, data.out)
        print_banks(published, banks)
        if not yields:
            say("The banks were full, so nothing was generated or rejected.")
        elif shows_rejections:
            print_yields(yields)
        say_how_to_preview(data)
        say_when_to_deploy(data, published, banks)
        _record_start(data, config, published, banks)
    advice.warn_of_settings_without_effect(data, config, banks)
    advice.warn_of_few_days(data, banks)


def _make_again(
    data: DataFolder, config: Config, published: Banks, fresh: Fresh, workers: Workers
) -> tuple[Banks, dict[str, Yields]]:
    plans, kept = config.every_plan(), dict[str, Bank]()
    if unknown := set(fresh.only) - {plan.name for plan in plans}:
        names = ", ".join(plan.name for plan in plans)
        raise InputError(f"--only is {min(unknown)!r}, but it should be one of {names}.")
    if fresh.only:
        plans = [plan.in_order_of(rows_in(published, plan.name)) for plan in plans]
        for name, bank in published.items():
            kept[name] = Bank(name, bank.seed, []) if name in fresh.only else bank
    elif not fresh.may_replace:
        # A bank from another seed keeps no slot, and it would take minutes to see that.
        for old in (published[plan.name] for plan in plans if plan.name in published):
            if old.seed != config.seed:
                emptied = {**published, old.name: Bank(old.name, config.seed, [])}
                refuse_changes(data, config, published, emptied)
    filled, yields = _fill(data.work / "fresh", config, plans, kept, workers)
    replaced = (fresh.only or filled) if fresh.may_replace else ()
    for name in filled.keys() & published.keys() - set(replaced):
        filled[name] = _with_changed_days(filled[name], published[name])
    banks = publish(data, config, published, filled, may_replace=replaced)
    shutil.rmtree(data.work / "fresh", ignore_errors=True)
    return banks, yields


def _with_changed_days(made: Bank, published: Bank) -> Bank:
    """The seed alone does not give a day that a command has changed."""
    changed = {row["slot"]: row for row in published.rows[: len(made.rows)] if row.get("former")}
    return replace(published, rows=made.rows, is_unfinished=False).with_slots(changed)


def _fill(
    work: Path, config: Config, plans: list[BankPlan], kept: Banks, workers: Workers
) -> tuple[dict[str, Bank], dict[str, Yields]]:
    filled: dict[str, Bank] = {}
    yields = {}
    for game in config.games:
        own = [plan for plan in plans if plan.name.startswith(f"{game.name}-")]
        held = [kept[plan.name] for plan in own if plan.name in kept]
        lacking = [p for p in own if p.name not in kept or p.unfilled(rows_in(kept, p.name))]
        # Banks carry on from the seed that they began with, until `replan` moves the days on.
        first_seed = next((bank.seed for bank in held if bank.seed is not None), config.seed)
        latest_seed = next((bank.latest_seed for bank in held if bank.is_daily), first_seed)
        sharing = [plan for plan in own if can_share(plan, kept)]
        if any(plan in sharing for plan in lacking):
            tables = WorkTables.for_seed(work, game, first_seed)
            banks, yields[game.name] = fill(tables, sharing, kept, workers)
            filled |= banks
        for plan in (plan for plan in lacking if plan not in sharing):
            bank = kept.get(plan.name, Bank(plan.name, latest_seed, []))
            if bank.is_daily and not bank.rows:
                bank = replace(bank, pictures=plan.pictures)
            others = {**kept, **filled}
            filled[plan.name], yields[plan.name] = fill_from_own_stream(bank, plan, others, workers)
    return {name: replace(bank, is_unfinished=False) for name, bank in filled.items()}, yields


def _record_start(data: DataFolder, config: Config, before: Banks, banks: Banks) -> None:
    """Remembers the date of Daily #1, so that the build which renumbers the dailies can say so."""
    ledger, default, new = read_ledger(data.banks), default_config(), config.daily.start
    # The default site's start is known without a record.
    is_default_site = any(bank.seed == default.seed for bank in banks.values())
    old = ledger.start or (default.daily.start if is_default_site else None)
    if old == new:
        return
    update_ledger(data, ledger._replace(start=new))
    if old and before:
        was, now = ((today() - start).days + 1 for start in (old, new))
        hidden = f" The days before {new} are hidden." if new > old else ""
        warn(
            f"daily.start has moved from {old} to {new}, which renumbers every daily: today's was "
            f"{_number(was)} and is now {_number(now)}.{hidden} No board has changed, and "
            f"`start = {old}` in {data.config} undoes this."
        )


def _number(number: int) -> str:
    return f"#{number}" if number > 0 else "without a number"
