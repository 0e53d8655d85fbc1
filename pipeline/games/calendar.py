"""The dates of the dailies."""

from datetime import UTC, date, datetime, timedelta

# The date of every dated bank's first slot, whichever day a site calls Daily #1.
FIRST_DAILY = date(2026, 9, 30)
LAST_DAILY = date(2126, 9, 30)
# Kiribati's Line Islands, where each day begins first.
EARLIEST_ZONE = timedelta(hours=14)


def daily_date(slot: int) -> date:
    return FIRST_DAILY + timedelta(days=slot - 1)


def daily_slot(day: date) -> int:
    return (day - FIRST_DAILY).days + 1


def latest_date_on_earth() -> date:
    return (datetime.now(UTC) + EARLIEST_ZONE).date()
