"""`curate`: fills what slots it can from the `graded` table, whose boards are all proved."""

from dataclasses import replace

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish
from pipeline.banks.verified import verify_changed
from pipeline.commands.summary import print_banks, say_when_to_deploy
from pipeline.config.settings import load_config
from pipeline.games.calendar import today
from pipeline.games.plans import BankPlan
from pipeline.stages.pool import Pool
from pipeline.stages.select import can_share, select
from pipeline.stages.tables import WorkTables, next_stage
from pipeline.support.console import warn
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def run(data: DataFolder, workers: Workers) -> None:
    config = load_config(data.root)
    with data.locked():
        before = data.read_banks(config)
        verify_changed(data, before, workers)
        found = [WorkTables.find(data.work, game) for game in config.games]
        graded = [tables for tables in found if tables and tables.shards("graded")]
        if not graded and not before:
            begun = next((tables.game for tables in found if tables), config.games[0])
            raise InputError(
                f"Nothing in {data.work} is graded; run `{next_stage(data.work, begun)}`."
            )
        filled: dict[str, Bank] = {}
        for tables in graded:
            filled |= _filled(data, config.plans(tables.game.name), tables, before)
        banks = publish(data, config, before, filled)
    print_banks(before, banks)
    say_when_to_deploy(data, before, banks)
    for plan in config.every_plan():
        if wants := plan.unfilled(rows_in(banks, plan.name)):
            own_way = f"{data.command('build')} fills them"
            way = f"the first needs {wants[0]}" if can_share(plan, banks) else own_way
            warn(f"{plan.name} has {len(wants):,} slots still empty; {way}.")


def _filled(data: DataFolder, plans: list[BankPlan], tables: WorkTables, before: Banks) -> Banks:
    plans = [plan for plan in plans if can_share(plan, before)]
    selection = select(Pool(tables, ("graded",)), plans, before)
    for bank, rows in selection.picks:
        if rows and bank.seed != tables.seed:
            raise InputError(
                f"{bank.name} was made from seed {bank.seed}, and the graded boards from "
                f"{tables.seed}; generate them with --seed {bank.seed}."
            )
    banks = {name: bank for name, bank in selection.banks().items() if bank.rows}
    for plan in (plan for plan in plans if plan.name in banks and banks[plan.name].is_daily):
        bank = banks[plan.name]
        if plan.name not in before or bank.is_unfinished:
            is_short = bool(plan.unfilled(bank.rows)) and bank.rows[-1]["date"] < today()
            banks[plan.name] = replace(bank, is_unfinished=is_short)
    return banks
