"""The pieces from which each game builds its table of the config."""

from abc import abstractmethod
from datetime import date
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from pipeline.games.plans import BankPlan

Count = Annotated[int, Field(ge=0, le=10_000_000)]
Day = TypeVar("Day")
# From Monday.
Week = Annotated[list[Day], Field(min_length=7, max_length=7)]


class Section(BaseModel):
    """A table of the config file."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class GameSection(Section):
    @abstractmethod
    def banks(self, until: date) -> list[BankPlan]:
        """The game's banks, in the order in which they choose their boards."""


class Free(Section):
    """A free-play bank with this many boards at each level."""

    count: Annotated[Count, Field(ge=1)]
