"""The dailies: their series, their dates, and the clock.

A day has *begun* once it is that date anywhere on Earth. Until then it is *coming*.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from pipeline.support.errors import InputError

# The date of every dated bank's first slot, whichever day a site calls Daily #1.
FIRST_DAILY = date(2026, 9, 30)
LAST_DAILY = date(2126, 9, 30)
# Kiribati's Line Islands, where each day begins first.
EARLIEST_ZONE = timedelta(hours=14)


@dataclass(frozen=True)
class Series:
    """A dated run of one game's boards. Every game has one without a name, which is its Daily."""

    game: str
    name: str = ""
    title: str = "Daily"

    @property
    def deck(self) -> str:
        return f"daily-{self.name}" if self.name else "daily"

    @property
    def bank(self) -> str:
        return f"{self.game}-{self.deck}"

    @property
    def route(self) -> str:
        return f"{self.game}/daily/{self.name}/" if self.name else f"{self.game}/daily/"

    def arguments(self, day: date) -> list[str]:
        """Those with which a command names that day."""
        return [self.game, "--date", str(day), *(["--series", self.name] if self.name else [])]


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


def refuse_begun(flag: str, day: date, other_way: str = "") -> None:
    if has_begun(day):
        raise InputError(
            f"{flag} {day} has begun somewhere on Earth, and a day's board never changes once "
            f"it has. The first day that can still change is {first_coming_day()}.{other_way}"
        )


def moment_of(day: date) -> datetime:
    """When it begins."""
    return datetime.combine(day, time(), UTC) - EARLIEST_ZONE


def beginning_of(day: date) -> str:
    return f"{moment_of(day):%Y-%m-%d %H:%M} UTC"
