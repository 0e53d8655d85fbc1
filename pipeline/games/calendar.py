"""The dates of the dailies, and the clock.

A day has *begun* once it is that date anywhere on Earth. Until then it is *coming*.
"""

from datetime import UTC, date, datetime, time, timedelta

# The date of every dated bank's first slot, whichever day a site calls Daily #1.
FIRST_DAILY = date(2026, 9, 30)
LAST_DAILY = date(2126, 9, 30)
# Kiribati's Line Islands, where each day begins first.
EARLIEST_ZONE = timedelta(hours=14)


def daily_date(slot: int) -> date:
    return FIRST_DAILY + timedelta(days=slot - 1)


def daily_slot(day: date) -> int:
    return (day - FIRST_DAILY).days + 1


def today() -> date:
    """In this machine's time zone."""
    return datetime.now(UTC).astimezone().date()


def first_coming_day() -> date:
    return (datetime.now(UTC) + EARLIEST_ZONE).date() + timedelta(days=1)


def has_begun(day: date) -> bool:
    return day < first_coming_day()


def beginning_of(day: date) -> str:
    return f"{datetime.combine(day, time()) - EARLIEST_ZONE:%Y-%m-%d %H:%M} UTC"
