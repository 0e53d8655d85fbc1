"""The days of a series: what players are given on each, and which no longer fit the config.

A day gives its bank's board, a special, or a repeat.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from pipeline.banks.bank import Bank, Banks, rows_in, specials_in
from pipeline.games.calendar import Series, daily_date, daily_slot, first_coming_day
from pipeline.games.plans import BankPlan, Change
from pipeline.games.rows import Row


def days_of(series: Series, banks: Banks) -> list[Row]:
    """A row for each banked date. Only a special's has an `author`, even an empty one."""
    specials, days = specials_in(banks, series.game).by_place, list[Row]()
    for row in rows_in(banks, series.bank):
        special = specials.get((series.name, row["date"]))
        shown = days[row["repeats"] - 1] if row["repeats"] else special or row
        days.append(shown | {"slot": row["slot"], "date": row["date"], "repeats": row["repeats"]})
    return days


def specials_by_slot(series: Series, banks: Banks) -> dict[int, Row]:
    return {row["slot"]: row for row in days_of(series, banks) if "author" in row}


def before_repeats(days: list[Row]) -> list[Row]:
    """The days that the site wraps round. Counting the repeats at the end would move later ones."""
    end = len(days)
    while end and days[end - 1]["repeats"]:
        end -= 1
    return days[:end]


def given_on(day: date, days: list[Row]) -> Row:
    """Past the last, days wrap round in whole weeks, as in support/calendar.js."""
    if (slot := daily_slot(day)) <= len(days):
        return days[slot - 1]
    banked = len(before_repeats(days))
    index = (slot - 1) % (banked - banked % 7 or banked)
    return days[index] | {"slot": slot, "date": day, "repeats": index + 1}


def with_repeats(longer: Bank, before: Banks) -> Bank:
    """A series that had run out, with the repeats that its begun days were given.

    They take the place of boards that were made as usual, so the clock has no say in later days.
    """
    days = days_of(longer.series, before)
    repeats = {}
    for row in longer.rows[len(days) : max(0, daily_slot(first_coming_day()) - 1)]:
        given = given_on(row["date"], days)
        # A special's credit stays with the special, where it can be corrected.
        title = "" if "author" in given else given.get("title", "")
        repeats[row["slot"]] = given | {"title": title, "former": [row["id"]], "seed": row["seed"]}
    return longer.with_slots(repeats)


def first_change(before: Banks, after: Banks) -> date | None:
    """The first coming day on which a series that was there before gives another board."""
    first = max(1, daily_slot(first_coming_day()))
    changes: list[date] = []
    for bank in (bank for bank in before.values() if bank.is_daily and bank.rows):
        old, new = days_of(bank.series, before), days_of(bank.series, after)
        dates = map(daily_date, range(first, max(len(old), len(new)) + 1) if old != new else ())
        differing = (
            day
            for day in dates
            if bank.puzzle(given_on(day, old)) != bank.puzzle(given_on(day, new))
        )
        changes += filter(None, [next(differing, None)])
    return min(changes, default=None)


def as_played(bank: Bank, banks: Banks, last: date | None) -> Bank:
    """A series as the site holds it, up to the `last` day that is published."""
    days = before_repeats(days_of(bank.series, banks))
    return replace(bank, rows=[row for row in days if not last or row["date"] <= last])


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
