"""Gives boards to slots that have a stream of their own: a named series, or a day that is changed.

Each slot is generated, graded and proved by itself, from the seed, the bank's name and its number.
So its board depends on the others only in that it may not repeat one, or look like one near it.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from pipeline.banks.bank import Bank, Banks, shared_ids, specials_in
from pipeline.banks.days import specials_by_slot
from pipeline.games.examine import prove, prove_daily
from pipeline.games.plans import ALIKE_DAYS, PICTURE, PLAIN, BankPlan, Want, shares_stream
from pipeline.games.rows import Row
from pipeline.stages.fill import PATIENCE
from pipeline.stages.generate import REPEAT
from pipeline.stages.search import Tally, first_fitting
from pipeline.stages.tables import Yields
from pipeline.support.console import progress, warn
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers, batched

SLOTS_PER_TASK = 20
# Some kinds have few boards. After this many tries, one that another day has given up will do.
TRIES_FOR_UNSEEN = 200
ALIKE = "looks like a recent board"


class Slot(NamedTuple):
    """`former` are the ids of the boards that it has had."""

    number: int
    want: Want
    seed: int | None
    former: tuple[str, ...] = ()


# Why a slot may not have this board at that attempt, or nothing.
Objection = Callable[[Slot, Row, int], str]


def fill_from_own_stream(
    bank: Bank, plan: BankPlan, banks: Banks, workers: Workers
) -> tuple[Bank, Yields]:
    wants = enumerate(plan.unfilled(bank.rows), start=len(bank.rows) + 1)
    slots = [Slot(number, want, bank.latest_seed) for number, want in wants]
    rows = dict(enumerate(bank.rows, start=1))

    def is_too_like(slot: Slot, row: Row) -> bool:
        """Only patterns are compared: plain boards differ by chance, and pictures take turns."""
        if slot.want.kind.style in (PLAIN, PICTURE):
            return False
        recent = (rows[number] for number in range(max(1, slot.number - ALIKE_DAYS), slot.number))
        return any(bank.game.look_alike(row, one) for one in recent if one["style"] != PICTURE)

    return _give_boards(bank, slots, rows, _held_elsewhere(bank, banks), is_too_like, workers)


def with_other_boards(
    bank: Bank, wants: Mapping[int, Want], seed: int | None, banks: Banks, workers: Workers
) -> Bank:
    """The series with new boards in these slots, which look like none before or after them."""
    old = {number: bank.rows[number - 1] for number in wants}
    slots = [Slot(at, wants[at], seed, (*row["former"], row["id"])) for at, row in old.items()]
    rows = {row["slot"]: row for row in bank.rows if row["slot"] not in wants}
    specials = specials_by_slot(bank.series, banks)

    def is_too_like(slot: Slot, row: Row) -> bool:
        near = range(slot.number - ALIKE_DAYS, slot.number + ALIKE_DAYS + 1)
        others = (days[number] for days in (rows, specials) for number in near if number in days)
        return any(bank.game.look_alike(row, other) for other in others)

    taken = _held_elsewhere(bank, banks) | specials_in(banks, bank.game.name).ids
    return _give_boards(bank, slots, rows, taken, is_too_like, workers)[0]


def _held_elsewhere(bank: Bank, banks: Banks) -> set[str]:
    others = {name: other for name, other in banks.items() if name != bank.name}
    return shared_ids(others) if shares_stream(bank.name) else set()


def _give_boards(
    bank: Bank,
    slots: Sequence[Slot],
    rows: dict[int, Row],
    elsewhere: Set[str],
    is_too_like: Callable[[Slot, Row], bool],
    workers: Workers,
) -> tuple[Bank, Yields]:
    """`rows` are those that stay, and gains each new one. Workers know nothing of them, so a slot
    whose first board will not do is searched again here.
    """
    blank, tally = replace(bank, rows=[]), Tally()
    taken, seen = {*elsewhere, *(row["id"] for row in rows.values())}, bank.ids

    def objection(slot: Slot, row: Row, attempt: int) -> str:
        if row["id"] in taken or (row["id"] in seen and attempt < TRIES_FOR_UNSEEN):
            return REPEAT
        return ALIKE if is_too_like(slot, row) else ""

    batches = list(batched(slots, SLOTS_PER_TASK))
    with progress(f"Make {bank.name}", len(slots)) as bar:
        results = workers.map(find_boards, ((blank, batch) for batch in batches))
        for batch, (found, counted) in zip(batches, results, strict=True):
            tally.kept += counted.kept
            tally.rejected += counted.rejected
            for slot, row in zip(batch, found, strict=True):
                if objection(slot, row, 0):
                    row = _first_fitting(blank, slot, tally, objection)
                rows[slot.number] = row
                taken.add(row["id"])
            bar.advance(len(batch))
    new = {slot.number: rows[slot.number] for slot in slots}
    settled = ((row["title"], row["asked_level"]) for row in new.values() if "asked_level" in row)
    for title, level in dict.fromkeys(settled):
        warn(f"the picture {title} gave no {level} board, so in {bank.name} it has another level.")
    return bank.with_slots(new), tally.yields()


def find_boards(bank: Bank, slots: Sequence[Slot]) -> tuple[list[Row], Tally]:
    tally = Tally()
    return [_first_fitting(bank, slot, tally, lambda *_: "") for slot in slots], tally


def _first_fitting(bank: Bank, slot: Slot, tally: Tally, objection: Objection) -> Row:
    def refusal(row: Row, attempt: int) -> str:
        return REPEAT if row["id"] in slot.former else objection(slot, row, attempt)

    proofs = [prove, prove_daily] if bank.is_daily else [prove]
    # Each change of a day draws from a stream of its own.
    stream = (slot.seed, bank.name, slot.number, *slot.former[-1:])
    if row := first_fitting(bank.game, slot.want, stream, proofs, tally, refusal):
        seed = "" if slot.seed == bank.seed else str(slot.seed)
        return row | {"former": [*slot.former], "seed": seed}
    raise InputError(
        f"{bank.name} cannot be filled: slot {slot.number} needs {slot.want}, and {PATIENCE:,} "
        "boards gave no new one; ask for another size or level."
    )
