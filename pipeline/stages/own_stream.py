"""Fills a bank that has a stream of its own, such as a named series.

Each slot is generated, graded and proved by itself, from the seed, the bank's name and its number.
So its board depends on no other bank, and on its own bank only in that it may not repeat,
or look like a recent board.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pipeline.banks.bank import Bank
from pipeline.games.plans import BankPlan, Want
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import Row
from pipeline.stages.fill import PATIENCE
from pipeline.stages.generate import REPEAT
from pipeline.stages.grade import grade_board
from pipeline.stages.prove import prove_board, prove_in_full
from pipeline.stages.yields import Yields
from pipeline.support.console import progress
from pipeline.support.errors import InputError
from pipeline.support.hashing import random_key
from pipeline.support.workers import Workers, batched

SLOTS_PER_TASK = 20
UNWANTED = "not what its slot wants"
ALIKE = "looks like a recent board"
STAGES = ("generate", "grade", "prove")


@dataclass
class Tally:
    """By stage: the boards that passed, and the reasons of those that did not."""

    kept: Counter[str] = field(default_factory=Counter)
    rejected: Counter[tuple[str, str]] = field(default_factory=Counter)

    def yields(self) -> Yields:
        def reasons(stage: str) -> Counter[str]:
            return Counter({why: n for (at, why), n in self.rejected.items() if at == stage})

        return {stage: (self.kept[stage], reasons(stage)) for stage in STAGES}


def fill_from_own_stream(bank: Bank, plan: BankPlan, workers: Workers) -> tuple[Bank, Yields]:
    slots = list(enumerate(plan.unfilled(bank.rows), start=len(bank.rows) + 1))
    blank, rows, tally = replace(bank, rows=[]), list(bank.rows), Tally()
    ids = {row["id"] for row in rows}
    batches = list(batched(slots, SLOTS_PER_TASK))
    with progress(f"Make {bank.name}", len(slots)) as bar:
        results = workers.map(find_boards, ((blank, batch) for batch in batches))
        for batch, (found, counted) in zip(batches, results, strict=True):
            tally.kept += counted.kept
            tally.rejected += counted.rejected
            for (slot, want), row in zip(batch, found, strict=True):
                if row["id"] in ids or want.is_too_like(row, rows):
                    row = _first_fitting(blank, slot, want, tally, rows)
                rows.append(row)
                ids.add(row["id"])
            bar.advance(len(batch))
    return bank.extended(rows[len(bank.rows) :]), tally.yields()


def find_boards(bank: Bank, slots: Sequence[tuple[int, Want]]) -> tuple[list[Row], Tally]:
    tally = Tally()
    return [_first_fitting(bank, slot, want, tally, []) for slot, want in slots], tally


def _first_fitting(bank: Bank, slot: int, want: Want, tally: Tally, earlier: list[Row]) -> Row:
    game, taken = bank.game, {row["id"] for row in earlier}
    prove = prove_in_full if bank.is_daily and game.daily_columns else prove_board
    steps = {"grade": grade_board, "prove": prove}
    for attempt in range(PATIENCE):
        row, dropped = game.generate_for(want, random_key(bank.seed, bank.name, slot, attempt))
        row |= {"size": want.size, "id": game.identify(row["board"])}
        row |= {"generator_version": game.generator_version}
        tally.rejected.update({("generate", why): count for why, count in dropped.items()})
        if (is_repeat := row["id"] in taken) or want.is_too_like(row, earlier):
            tally.rejected["generate", REPEAT if is_repeat else ALIKE] += 1
            continue
        tally.kept["generate"] += 1
        try:
            for stage, examine in steps.items():
                row |= examine(game, row)
                if not want.accepts(row, attempt):
                    raise RejectedError(UNWANTED)
                tally.kept[stage] += 1
            return row
        except RejectedError as reason:
            tally.rejected[stage, str(reason)] += 1
    raise InputError(
        f"{bank.name} cannot be filled: slot {slot} needs {want}, and {PATIENCE:,} boards gave "
        "no new one; ask for another size or level."
    )
