"""The whole job: fill the banks' empty slots, verify them and render the site."""

import shutil
from datetime import date
from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish, refuse_changed_slots, refuse_other_recipe
from pipeline.banks.store import Bank, Banks
from pipeline.banks.verify import verify_changed
from pipeline.commands.advice import warn_of_few_days, warn_of_settings_without_effect
from pipeline.commands.summary import Yields, print_summary, yields_of
from pipeline.config.settings import Config, load_config
from pipeline.games import GAME_NAMES, load_game
from pipeline.stages.fill import fill
from pipeline.stages.render import check_destination, render
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def build(
    folder: Path, out: Path, seed: int | None, workers: Workers, fresh: bool, replace: bool
) -> None:
    data, config = DataFolder(folder), load_config(folder, seed)
    check_destination(out, data)
    with data.locked():
        published = data.read_banks()
        if fresh and not replace:
            refuse_other_recipe(published, config)
        verify_changed(data, published, workers)
        packs = {name: bank for name, bank in published.items() if bank.is_pack}
        kept = packs if fresh else published
        work = data.work / "fresh" if fresh else data.work
        filled, yields = _fill_games(work, config, kept, workers)
        if fresh and not replace:
            refuse_changed_slots(published, filled, config)
        banks = publish(data, published, filled, workers, replace)
        if fresh:
            shutil.rmtree(work)
        render(banks, config, data, out)
    print_summary(published, banks, yields, out)
    warn_of_settings_without_effect(banks, config)
    warn_of_few_days(banks, date.today())


def _fill_games(work: Path, config: Config, kept: Banks, workers: Workers) -> tuple[Banks, Yields]:
    filled: dict[str, Bank] = {}
    yields: Yields = {}
    for name in GAME_NAMES:
        plans = config.plans(name)
        if all(plan.name in kept and not plan.unfilled(kept[plan.name].rows) for plan in plans):
            continue
        # Banks carry on from the seed that they began with.
        seeds = [kept[plan.name].seed for plan in plans if plan.name in kept]
        seed = next((seed for seed in seeds if seed is not None), config.seed)
        tables = WorkTables.for_seed(work, load_game(name), seed)
        filled |= fill(tables, plans, kept, workers)
        yields[name] = yields_of(tables)
    return filled, yields
