"""`build`: verifies the banks, fills their empty slots and renders the site."""

import shutil
from datetime import date
from pathlib import Path

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish, refuse_changed_slots, refuse_other_recipe
from pipeline.banks.verified import verify_changed
from pipeline.commands.advice import warn_of_few_days, warn_of_settings_without_effect
from pipeline.commands.summary import print_summary, say_how_to_preview
from pipeline.config.settings import Config, load_config
from pipeline.games.plans import shares_stream
from pipeline.site.logo import read_logo
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.fill import fill
from pipeline.stages.own_stream import fill_from_own_stream
from pipeline.stages.render import check_destination, render
from pipeline.stages.tables import WorkTables
from pipeline.stages.yields import Yields
from pipeline.support.console import note
from pipeline.support.usual_folders import DATA
from pipeline.support.workers import Workers


def run(
    folder: Path, out: Path, seed: int | None, workers: Workers, fresh: bool, replace: bool
) -> None:
    data, config = DataFolder(folder), load_config(folder, seed)
    check_destination(out, data)
    # A fault in these should not wait until the banks have been made.
    read_logo(data.overrides)
    languages = load_languages(config, data.overrides)
    if folder != DATA and not folder.exists():
        note(
            f"{folder} is new, so it gets the default site. `purrzle init` starts one of your own."
        )
    with data.locked():
        published = data.read_banks(config)
        if fresh and not replace:
            refuse_other_recipe(published, config)
        verify_changed(data, published, workers)
        work = data.work / "fresh" if fresh else data.work
        filled, yields = _fill_games(work, config, {} if fresh else published, workers)
        if fresh and not replace:
            refuse_changed_slots(published, filled, config)
        banks = publish(data, config, published, filled, may_replace=filled if replace else ())
        if fresh:
            shutil.rmtree(work, ignore_errors=True)
        render(banks, config, languages, data, out)
    print_summary(published, banks, yields)
    say_how_to_preview(folder, out)
    warn_of_settings_without_effect(banks, config)
    warn_of_few_days(banks, date.today())


def _fill_games(
    work: Path, config: Config, kept: Banks, workers: Workers
) -> tuple[Banks, dict[str, Yields]]:
    filled: dict[str, Bank] = {}
    yields = {}
    for game in config.games:
        plans = config.plans(game.name)
        # Banks carry on from the seed that they began with.
        seeds = [kept[plan.name].seed for plan in plans if plan.name in kept]
        seed = next((seed for seed in seeds if seed is not None), config.seed)
        lacking = [p for p in plans if p.name not in kept or p.unfilled(rows_in(kept, p.name))]
        if any(shares_stream(plan.name) for plan in lacking):
            tables = WorkTables.for_seed(work, game, seed)
            sharing = [plan for plan in plans if shares_stream(plan.name)]
            banks, yields[game.name] = fill(tables, sharing, kept, workers)
            filled |= banks
        for plan in (plan for plan in lacking if not shares_stream(plan.name)):
            bank = kept.get(plan.name, Bank(plan.name, seed, []))
            filled[plan.name], yields[plan.name] = fill_from_own_stream(bank, plan, workers)
    return filled, yields
