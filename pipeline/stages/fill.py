"""Runs the stages for one game until its banks are full."""

from collections.abc import Sequence

from pipeline.banks.store import Bank, Banks
from pipeline.games.plans import BankPlan
from pipeline.stages.generate import generate
from pipeline.stages.grade import grade
from pipeline.stages.prove import prove
from pipeline.stages.select import Shortfall, select
from pipeline.stages.tables import WorkTables
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers

# A wish that this many boards in a row fail to meet is taken to be impossible.
PATIENCE = 5_000
# Yields are estimates, and one round too many costs more than a few boards too many.
MARGIN = 1.1


def fill(
    tables: WorkTables, plans: Sequence[BankPlan], banks: Banks, workers: Workers
) -> dict[str, Bank]:
    while True:
        prove(tables, workers)
        grade(tables, workers)
        selection = select(tables, plans, banks)
        if not selection.shortfalls:
            return selection.banks
        # Small boards first: they are quick, and impossible wishes are among them.
        size = min(lack.want.size for lack in selection.shortfalls)
        lacking = [lack for lack in selection.shortfalls if lack.want.size == size]
        held, _ = tables.tally("candidates", size)
        worst = max(lacking, key=lambda lack: lack.fruitless)
        more = max(tables.game.shard_rows, *(_boards_needed(lack, held) for lack in lacking))
        if worst.fruitless >= PATIENCE or generate(tables, size, held + more, workers) == held:
            raise InputError(
                f"{worst.bank} cannot be filled: it needs {worst.missing:,} more {worst.want}, "
                f"and {held:,} boards of that size gave {worst.found:,}; "
                "ask for another size or level, or for fewer."
            )


def _boards_needed(lack: Shortfall, held: int) -> int:
    if not lack.found:
        return min(max(held, lack.missing), PATIENCE)
    return min(round(MARGIN * lack.missing * held / lack.found), 8 * held)
