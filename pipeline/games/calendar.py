"""The dates of the dailies."""

from datetime import date, timedelta

FIRST_DAILY = date(2026, 9, 30)
LAST_DAILY = date(2126, 9, 30)


def daily_date(slot: int) -> date:
    return FIRST_DAILY + timedelta(days=slot - 1)
