"""Each stage run by itself, as its command does."""

from collections.abc import Callable
from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger, refuse_losses
from pipeline.banks.publishing import publish
from pipeline.banks.store import RESTORE, Bank
from pipeline.banks.verify import verify, verify_changed
from pipeline.commands.summary import print_banks, print_yields
from pipeline.config.settings import load_config
from pipeline.games import GAME_NAMES, load_game
from pipeline.stages.generate import generate
from pipeline.stages.grade import grade
from pipeline.stages.prove import prove
from pipeline.stages.render import check_destination, render
from pipeline.stages.select import select
from pipeline.stages.tables import Table, WorkTables
from pipeline.support.console import counted, warn
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers

# The stages that turn one table into the next.
EXAMINING: dict[str, tuple[Table, Callable[[WorkTables, Workers], None], Table]] = {
    "prove": ("candidates", prove, "proved"),
    "grade": ("proved", grade, "graded"),
}


def run_generate(
    folder: Path, name: str, count: int, size: int | None, seed: int | None, workers: Workers
) -> None:
    data, game, config = DataFolder(folder), load_game(name), load_config(folder, seed)
    size = game.default_size if size is None else size
    if size not in game.sizes:
        first, last = game.sizes[0], game.sizes[-1]
        sizes = f"from {first} to {last}" if last > first else str(first)
        raise InputError(f"--size is {size}, but for {name} it should be {sizes}.")
    with data.locked():
        tables = WorkTables.for_seed(data.work, game, config.seed)
        if (made := generate(tables, size, count, workers)) < count:
            raise InputError(
                f"--count is {count:,}, but only {made:,} {size}×{size} boards were found."
            )
        print_yields({name: {"generate": tables.tally("candidates", size)}})


def run_examining(folder: Path, name: str, stage: str, workers: Workers) -> None:
    data, game = DataFolder(folder), load_game(name)
    source, run, target = EXAMINING[stage]
    with data.locked():
        tables = WorkTables.require(data.work, game, source)
        run(tables, workers)
        print_yields({name: {stage: tables.tally(target)}})


def run_curate(folder: Path, workers: Workers) -> None:
    data, config = DataFolder(folder), load_config(folder)
    with data.locked():
        before = data.read_banks()
        verify_changed(data, before, workers)
        found = [WorkTables.find(data.work, load_game(name)) for name in GAME_NAMES]
        graded = [tables for tables in found if tables and tables.shards("graded")]
        if not graded and not before:
            raise InputError(f"Nothing in {data.work} is graded; run `purrzle grade GAME` first.")
        filled: dict[str, Bank] = {}
        for tables in graded:
            selection = select(tables, config.plans(tables.game.name), before)
            for name, bank in selection.banks.items():
                if bank.seed != tables.seed and bank != before[name]:
                    raise InputError(
                        f"{name} was made from seed {bank.seed}, and the graded boards from "
                        f"{tables.seed}; generate them with --seed {bank.seed}."
                    )
            filled |= {name: bank for name, bank in selection.banks.items() if bank.rows}
        banks = publish(data, before, filled, workers)
    print_banks(before, banks)
    for plan in config.every_plan():
        if wants := plan.unfilled(banks[plan.name].rows if plan.name in banks else []):
            warn(f"{plan.name} has {len(wants):,} slots still empty; the first needs {wants[0]}.")


def run_render(folder: Path, out: Path, workers: Workers) -> None:
    data, config = DataFolder(folder), load_config(folder)
    check_destination(out, data)
    with data.locked():
        banks = data.require_banks()
        verify_changed(data, banks, workers)
        refuse_losses(read_ledger(data.banks, banks), banks)
        render(banks, config, data, out)
    print(f"The site is in {out}.")


def run_verify(folder: Path, workers: Workers) -> None:
    data = DataFolder(folder)
    banks = data.require_banks()
    verify(banks, workers)
    ledger = read_ledger(data.banks, banks)
    for name in sorted(ledger.keys() - banks.keys()):
        warn(f"{name} is missing; {RESTORE}.")
        del ledger[name]
    refuse_losses(ledger, banks)
    boards = sum(len(bank.rows) for bank in banks.values())
    print(f"{counted(boards, 'board')} in {counted(len(banks), 'bank')} passed.")
