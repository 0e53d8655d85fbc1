"""What it would take for a series' coming days to follow the config."""

from datetime import date
from typing import NamedTuple

from pipeline.banks.bank import Banks
from pipeline.banks.days import specials_by_slot
from pipeline.games.calendar import daily_slot
from pipeline.games.plans import BankPlan, Change


class Replanning(NamedTuple):
    """By slot, the days to change; and the slots past `daily.until`, which go."""

    changes: dict[int, Change]
    surplus: range

    @property
    def slots(self) -> list[int]:
        return [*self.changes, *self.surplus]


def replanning(banks: Banks, plan: BankPlan, seed: int, first: date) -> Replanning:
    bank = banks[plan.name]
    specials = specials_by_slot(bank.series, banks)
    start = max(1, daily_slot(first))
    stale = {row["slot"] for row in bank.rows if bank.seed_of(row) != seed}
    return Replanning(
        plan.changes(bank.rows, start, stale, bank.pictures, specials),
        range(max(start, len(plan.wants) + 1), len(bank.rows) + 1),
    )
