"""The whole job: fill the banks' empty slots, verify them and render the site."""

import shutil
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from pipeline.config import Config, load_config
from pipeline.console import counted, warn
from pipeline.datafolder import DataFolder
from pipeline.errors import InputError
from pipeline.fill import fill
from pipeline.games import GAME_NAMES, load_game
from pipeline.plans import daily_date
from pipeline.stages.render import check_destination, render
from pipeline.stages.tables import WorkTables
from pipeline.store import Bank, write_banks
from pipeline.summary import Yields, print_summary, yields_of
from pipeline.verify import remember_verified, verify, verify_changed
from pipeline.workers import Workers

FEW_DAYS_LEFT = 180
HOW_TO_REPLACE = "`make rebuild REPLACE=1` (`purrzle build --fresh --replace-published`)"

Banks = Mapping[str, Bank]


def build(
    folder: Path, out: Path, seed: int | None, workers: Workers, fresh: bool, replace: bool
) -> None:
    data, config = DataFolder(folder), load_config(folder, seed)
    check_destination(out, data)
    with data.locked():
        published = data.read_banks()
        if fresh and not replace:
            _refuse_other_recipe(published, config)
        verify_changed(data, published, workers)
        packs = {name: bank for name, bank in published.items() if bank.is_pack}
        kept = packs if fresh else published
        work = data.work / "fresh" if fresh else data.work
        filled, yields = _fill_games(work, config, kept, workers)
        if fresh and not replace:
            _refuse_changed_slots(published, filled)
        banks = publish(data, published, filled, workers)
        if fresh:
            shutil.rmtree(work)
        render(banks, config, data, out)
    print_summary(published, banks, yields, out)
    _warn_of_settings_without_effect(banks, config)
    _warn_of_few_days(banks, date.today())


def publish(data: DataFolder, before: Banks, filled: Banks, workers: Workers) -> Banks:
    """Verify the rows that are new since `before`, which has passed, and then write them."""
    banks = {**before, **filled}
    if changed := [bank for name, bank in filled.items() if bank != before.get(name)]:
        trusted = {name: _rows_in_common(bank, banks[name]) for name, bank in before.items()}
        verify(banks, workers, trusted)
        write_banks(data.banks, changed)
        remember_verified(data, banks)
    return banks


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


def _rows_in_common(old: Bank, new: Bank) -> int:
    pairs = enumerate(zip(old.rows, new.rows, strict=False))
    differing = (index for index, (first, second) in pairs if first != second)
    return next(differing, min(len(old.rows), len(new.rows)))


def _refuse_other_recipe(published: Banks, config: Config) -> None:
    for bank in published.values():
        if bank.is_pack or bank.faults:
            continue
        versions = {(row["generator_version"], row["grader_version"]) for row in bank.rows}
        if bank.seed != config.seed:
            raise _refusal(f"{bank.name} was made from seed {bank.seed}, not {config.seed}")
        if versions - {(bank.game.generator_version, bank.game.grader_version)}:
            raise _refusal(f"{bank.name} was made by another generator or grader")


def _refuse_changed_slots(published: Banks, filled: Banks) -> None:
    for name, bank in published.items():
        if name in filled and (same := _rows_in_common(bank, filled[name])) < len(bank.rows):
            raise _refusal(f"{name} would differ from slot {same + 1}")


def _refusal(cause: str) -> InputError:
    return InputError(
        f"--fresh would change published slots, because {cause}; "
        f"to replace them on purpose, run {HOW_TO_REPLACE}."
    )


def _warn_of_settings_without_effect(banks: Banks, config: Config) -> None:
    if seeds := {bank.seed for bank in banks.values()} - {None, config.seed}:
        seed = seeds.pop()
        warn(
            f"seed {config.seed} has no effect on banks that were made from seed {seed}. Keep them "
            f"with `seed = {seed}` in config.toml, or replace them with {HOW_TO_REPLACE}."
        )
    for plan in config.every_plan():
        if misfits := plan.misfits(banks[plan.name].rows):
            warn(
                f"the plan has no effect on {counted(misfits, 'published slot')} of {plan.name}, "
                f"which it would fill otherwise or not at all. Replace them with {HOW_TO_REPLACE}."
            )


def _warn_of_few_days(banks: Banks, today: date) -> None:
    last = min(daily_date(len(bank.rows)) for bank in banks.values() if bank.is_daily)
    if (days := (last - today).days) < FEW_DAYS_LEFT:
        state = f"end in {counted(days, 'day')}," if days >= 0 else "ended"
        warn(f"the dailies {state} on {last}. Move daily.until later and build again.")
