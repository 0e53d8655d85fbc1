"""A series: a dated run of one game's boards, with its own bank, page and streak."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Series:
    """Every game has one without a name, which is its Daily."""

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
