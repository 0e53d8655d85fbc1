"""The steps of `build`, each as a command: generate, prove, grade, curate, render and verify."""

from dataclasses import replace

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import publish, refuse_changes
from pipeline.banks.verify import verify
from pipeline.commands.summary import print_banks, print_yields, say_when_to_deploy
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.calendar import today
from pipeline.games.plans import BankPlan
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.examine import MADE_FROM, make_table
from pipeline.stages.generate import generate
from pipeline.stages.render import check_destination, render
from pipeline.stages.select import Pool, can_share, select
from pipeline.stages.tables import COMMANDS, Table, WorkTables, next_stage
from pipeline.support.console import say, warn
from pipeline.support.errors import InputError
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def run_generate(
    data: DataFolder,
    name: str,
    count: int,
    size: int | None,
    style: str,
    variant: str,
    workers: Workers,
) -> None:
    game, config = load_game(name), load_config(data.root, data.seed)
    want = config.section(name).want_for_flags(game.kind_for_flags(size, style, variant))
    with data.locked():
        tables = WorkTables.for_seed(data.work, game, config.seed)
        if (made := generate(tables, want, count, workers, "Generate")) < count:
            raise InputError(
                f"--count is {count:,}, but only {made:,} {want.kind} boards were found."
            )
        print_yields({name: {"generate": tables.tally("candidates", want.kind)}})


def run_examine(data: DataFolder, name: str, target: Table, workers: Workers) -> None:
    """`prove` or `grade`, for every board that its table lacks."""
    game, (source, _), stage = load_game(name), MADE_FROM[target], COMMANDS[target]
    with data.locked():
        tables = WorkTables.require(data.work, game, source)
        make_table(tables, target, workers, stage.capitalize())
        print_yields({name: {stage: tables.tally(target)}})


def run_curate(data: DataFolder, workers: Workers) -> None:
    """Fills what slots it can from the `graded` table, whose boards are all proved."""
    config = load_config(data.root)
    with data.locked():
        before = data.read_banks(config)
        verify(before, workers, read_ledger(data.banks))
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


def run_render(data: DataFolder, workers: Workers) -> None:
    config = load_config(data.root)
    check_destination(data.out, data)
    with data.locked():
        banks = data.require_banks(config)
        verify(banks, workers, read_ledger(data.banks))
        refuse_changes(data, config, banks, banks)
        render(banks, config, load_languages(config, data.overrides), data, data.out)
    say(f"The site is in {data.out}.")
    for bank in (bank for bank in banks.values() if bank.is_unfinished):
        warn(
            f"{bank.name} has not reached today, and its later days will change. "
            f"Before you deploy, fill it with {data.command('build')}."
        )


def run_verify(data: DataFolder, workers: Workers) -> None:
    """Proves and grades every banked board again, whatever the ledger says has passed."""
    banks = data.read_banks() if read_ledger(data.banks).entries else data.require_banks()
    verify(banks, workers)
    refuse_changes(data, load_config(data.root), banks, banks)
    boards = sum(len(bank.rows) for bank in banks.values())
    say(f"{counted(boards, 'board')} in {counted(len(banks), 'bank')} passed.")
