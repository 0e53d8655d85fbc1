"""Runs the stages for one game until its banks are full: generate, grade, select, prove.

Selection hopes that a board will pass its proof. One that fails is passed over in the next round,
so the slots end up as if every board had been proved first.
"""

from collections.abc import Sequence

from pipeline.banks.bank import Bank, Banks, rows_in
from pipeline.games.plans import BankPlan
from pipeline.stages.generate import generate
from pipeline.stages.grade import grade_candidates
from pipeline.stages.pool import Pool
from pipeline.stages.prove import prove_board, prove_daily, prove_selected
from pipeline.stages.select import Shortfall, select
from pipeline.stages.tables import GRADED_TABLES, DamagedShardError, WorkTables
from pipeline.stages.yields import Yields, yields_of
from pipeline.support.console import Bar, progress, warn
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.workers import Workers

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
                return _run_rounds(tables, plans, banks, workers, bar), yields_of(tables)
            except DamagedShardError as error:
                if str(error) in damaged:
                    raise PurrzleError(f"{error.path} was damaged twice; check the disk.") from None
                damaged.add(str(error))
                warn(f"{error.path} was damaged, and is being made again.")


def _run_rounds(
    tables: WorkTables, plans: Sequence[BankPlan], banks: Banks, workers: Workers, bar: Bar
) -> dict[str, Bank]:
    for size in tables.game.sizes:
        tables.resume(size)
    grade_candidates(tables, workers)
    pool = Pool(tables, GRADED_TABLES)
    while True:
        selection = select(pool, plans, banks)
        unproved = selection.unproved()
        # A slot is half done once it has a board.
        bar.move_to(len(selection.rows) - len(unproved) / 2)
        if selection.shortfalls:
            _generate_more(tables, selection.shortfalls, workers)
            grade_candidates(tables, workers)
        elif unproved:
            for found in prove_selected(tables.game, unproved, prove_board, workers):
                pool.add_proofs(found)
                bar.advance(sum("rejection" not in row for row in found) / 2)
        # Last, because until every proof is in, it is not settled which boards are dailies.
        elif dailies := selection.unfinished_dailies():
            for found in prove_selected(tables.game, dailies, prove_daily, workers):
                pool.add_proofs(found)
        else:
            return selection.banks()


def _generate_more(tables: WorkTables, shortfalls: list[Shortfall], workers: Workers) -> None:
    # Small boards first: they are quick, and the impossible wants are among them.
    size = min(lack.want.size for lack in shortfalls)
    lacking = [lack for lack in shortfalls if lack.want.size == size]
    held, _ = tables.tally("candidates", size)
    worst = max(lacking, key=lambda lack: lack.fruitless)
    more = max(tables.game.shard_rows, *(_boards_needed(lack, held) for lack in lacking))
    if worst.fruitless >= PATIENCE or generate(tables, size, held + more, workers, False) == held:
        raise InputError(
            f"{worst.bank} cannot be filled: it needs {worst.missing:,} more {worst.want}, "
            f"and {held:,} boards of that size gave {worst.found:,}; "
            "ask for another size or level, or for fewer."
        )


def _boards_needed(lack: Shortfall, held: int) -> int:
    if not lack.found:
        return min(max(held, lack.missing), PATIENCE)
    return min(round(MARGIN * lack.missing * held / lack.found), 8 * held)
