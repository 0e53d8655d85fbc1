"""`curate`: fills what slots it can from the `graded` table, whose boards are all proved."""

from pathlib import Path

from pipeline.banks.bank import Bank, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish
from pipeline.banks.verified import verify_changed
from pipeline.commands.summary import print_banks
from pipeline.config.settings import load_config
from pipeline.games.plans import shares_stream
from pipeline.stages.pool import Pool
from pipeline.stages.select import select
from pipeline.stages.tables import WorkTables
from pipeline.support.console import warn
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def run(folder: Path, workers: Workers) -> None:
    data, config = DataFolder(folder), load_config(folder)
    with data.locked():
        before = data.read_banks(config)
        verify_changed(data, before, workers)
        found = [WorkTables.find(data.work, game) for game in config.games]
        graded = [tables for tables in found if tables and tables.shards("graded")]
        if not graded and not before:
            raise InputError(f"Nothing in {data.work} is graded; run `purrzle grade GAME` first.")
        filled: dict[str, Bank] = {}
        for tables in graded:
            plans = [plan for plan in config.plans(tables.game.name) if shares_stream(plan.name)]
            selection = select(Pool(tables, ("graded",)), plans, before)
            for bank, rows in selection.picks:
                if rows and bank.seed != tables.seed:
                    raise InputError(
                        f"{bank.name} was made from seed {bank.seed}, and the graded boards from "
                        f"{tables.seed}; generate them with --seed {bank.seed}."
                    )
            filled |= {name: bank for name, bank in selection.banks().items() if bank.rows}
        banks = publish(data, config, before, filled)
    print_banks(before, banks)
    for plan in config.every_plan():
        if wants := plan.unfilled(rows_in(banks, plan.name)):
            way = (
                f"the first needs {wants[0]}" if shares_stream(plan.name) else "`build` fills them"
            )
            warn(f"{plan.name} has {len(wants):,} slots still empty; {way}.")
