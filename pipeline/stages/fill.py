"""Runs the stages for one game until its banks are full: generate, grade, select, prove.

Selection hopes that a board will pass its proof. One that fails is passed over in the next round,
so the slots end up as if every board had been proved first.
"""

from collections.abc import Iterator, Sequence

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.games.examine import Check, examine_each, prove, prove_daily
from pipeline.games.plans import BankPlan, Kind, Want
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.stages.examine import make_table
from pipeline.stages.generate import generate
from pipeline.stages.select import Pool, Shortfall, select
from pipeline.stages.tables import GRADED_TABLES, DamagedShardError, WorkTables, Yields
from pipeline.support.console import Bar, progress, warn
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.workers import Workers, batched

# A size and level that this many boards in a row do not have is taken to be impossible.
PATIENCE = 5_000
# Yields are estimates, and one round too many costs more than a few boards too many.
MARGIN = 1.1


def fill(
    tables: WorkTables, plans: Sequence[BankPlan], banks: Banks, workers: Workers
) -> tuple[dict[str, Bank], Yields]:
    slots = sum(len(plan.unfilled(rows_in(banks, plan.name))) for plan in plans)
    damaged: set[str] = set()
    with progress(f"Make {tables.game.name}", slots) as bar:
        while True:
            try:
                return _run_rounds(tables, plans, banks, workers, bar), tables.yields()
            except DamagedShardError as error:
                if str(error) in damaged:
                    raise PurrzleError(f"{error.path} was damaged twice; check the disk.") from None
                damaged.add(str(error))
                warn(f"{error.path} was damaged, and is being made again.")


def _run_rounds(
    tables: WorkTables, plans: Sequence[BankPlan], banks: Banks, workers: Workers, bar: Bar
) -> dict[str, Bank]:
    for size in tables.game.sizes:
        tables.resume(Kind(size))
    _grade_candidates(tables, workers)
    pool = Pool(tables, GRADED_TABLES)
    while True:
        selection = select(pool, plans, banks)
        unproved = selection.unproved()
        # A slot is half done once it has a board.
        bar.move_to(len(selection.rows) - len(unproved) / 2)
        if selection.shortfalls:
            _generate_more(tables, selection.shortfalls, workers)
            _grade_candidates(tables, workers)
        elif unproved:
            for found in _findings(tables.game, unproved, prove, workers):
                pool.add_proofs(found)
                bar.advance(sum("rejection" not in row for row in found) / 2)
        # Last, because until every proof is in, it is not settled which boards are dailies.
        elif dailies := selection.unfinished_dailies():
            for found in _findings(tables.game, dailies, prove_daily, workers):
                pool.add_proofs(found)
        else:
            return selection.banks()


def _grade_candidates(tables: WorkTables, workers: Workers) -> None:
    """All of them, proved or not. Proofs that the `prove` command has left are put to use."""
    make_table(tables, "graded", workers)
    make_table(tables, "unproved", workers, skip=tables.shards("graded"))


def _findings(game: Game, rows: list[Row], check: Check, workers: Workers) -> Iterator[list[Row]]:
    """Batch by batch, each with its board's id."""
    # The last rounds have few boards, and should still use every worker.
    size = min(game.shard_rows, 1 + len(rows) // workers.jobs)
    tasks = ((game.name, batch, [check]) for batch in batched(rows, size))
    boards = iter(rows)
    for findings in workers.map(examine_each, tasks):
        yield [found | {"id": next(boards)["id"]} for found in findings]


def _generate_more(tables: WorkTables, shortfalls: list[Shortfall], workers: Workers) -> None:
    # Small boards first: they are quick, and the impossible wants are among them.
    size = min(lack.want.kind.size for lack in shortfalls)
    lacking = [lack for lack in shortfalls if lack.want.kind.size == size]
    held, _ = tables.tally("candidates", Kind(size))
    worst = max(lacking, key=lambda lack: lack.fruitless)
    more = max(tables.game.shard_rows, *(_boards_needed(lack, held) for lack in lacking))
    any_level = Want(Kind(size))
    if worst.fruitless >= PATIENCE or generate(tables, any_level, held + more, workers) == held:
        raise InputError(
            f"{worst.bank} cannot be filled: it needs {worst.missing:,} more {worst.want}, "
            f"and {held:,} boards of that size gave {worst.found:,}; "
            "ask for another size or level, or for fewer."
        )


def _boards_needed(lack: Shortfall, held: int) -> int:
    if not lack.found:
        return min(max(held, lack.missing), PATIENCE)
    return min(round(MARGIN * lack.missing * held / lack.found), 8 * held)
