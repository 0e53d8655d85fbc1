"""The `[cats]` table of the config, and the banks that it describes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from pipeline.games.cats.ladder import TECHNIQUES
from pipeline.games.cats.starters import LARGEST_WITH_STARTERS, variants_of
from pipeline.games.plans import BankPlan, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Count, Daily, GameSection, Section
from pipeline.logic.levels import Level

SIZES = range(4, 13)

Size = Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])]
RowAndColumn = Annotated[list[int], Field(min_length=2, max_length=2)]


@dataclass(frozen=True)
class JourneyWant(Want):
    technique: str
    starters: int
    starter_squares: tuple[int, ...]

    climbs = True

    def __str__(self) -> str:
        fixed = f" with {self.starters} fixed" if self.starters else ""
        return f"{super().__str__()}{fixed} whose hardest technique is {self.technique}"

    def matches(self, row: Row) -> bool:
        return (
            super().matches(row)
            and row["techniques"][-1] == self.technique
            and len(row["starters"]) == self.starters
            and set(self.starter_squares) <= set(row["starters"])
        )

    def forms(self, graded: Row) -> Iterator[Row]:
        yield graded
        for variant in variants_of(graded) if self.starters else []:
            yield graded | variant


class Chapter(Section):
    """Journey levels in a row that share a size, a hardest technique and a number of fixed cats."""

    size: Size
    count: Annotated[int, Field(ge=1, le=1000)]
    technique: str
    starters: Annotated[int, Field(ge=0, le=2)] = 0
    at: list[RowAndColumn] = Field(default_factory=list)

    @field_validator("technique")
    @classmethod
    def _is_known(cls, name: str) -> str:
        if name not in TECHNIQUES:
            raise ValueError(f"it should be one of {', '.join(TECHNIQUES)}")
        return name

    @model_validator(mode="after")
    def _starters_fit(self) -> Self:
        if self.starters and self.size > LARGEST_WITH_STARTERS:
            raise ValueError(f"starters need a size of {LARGEST_WITH_STARTERS} or less")
        if len(self.at) > self.starters:
            raise ValueError("`at` lists more squares than there are starters")
        if any(not 1 <= number <= self.size for place in self.at for number in place):
            raise ValueError(f"the rows and columns in `at` should be from 1 to {self.size}")
        return self

    def wants(self) -> list[Want]:
        squares = tuple((row - 1) * self.size + column - 1 for row, column in self.at)
        level = TECHNIQUES[self.technique].level
        return [JourneyWant(self.size, level, self.technique, self.starters, squares)] * self.count


class Encore(Section):
    size: Size
    count: Annotated[Count, Field(ge=1)]
    levels: Annotated[list[Level], Field(min_length=1)]


class Weekday(Section):
    """A level alone means a board of the Daily's size."""

    level: Level
    size: Size | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_level(cls, day: object) -> object:
        return {"level": day} if isinstance(day, str) else day


class SizedDaily(Daily[Weekday]):
    size: Size


class FreeDecks(Section):
    sizes: list[Size]
    levels: list[Level]
    count: Count


class CatsSection(GameSection[Weekday]):
    journey: Annotated[list[Chapter], Field(min_length=1)]
    encore: Encore
    daily: SizedDaily
    free: list[FreeDecks]

    def undated_banks(self) -> list[BankPlan]:
        encore_levels = islice(cycle(self.encore.levels), self.encore.count)
        free = [
            (Want(size, level), decks.count)
            for decks in self.free
            for size in decks.sizes
            for level in decks.levels
        ]
        return [
            BankPlan("cats-journey", [want for part in self.journey for want in part.wants()]),
            BankPlan("cats-encore", [Want(self.encore.size, level) for level in encore_levels]),
            free_plan("cats", free),
        ]

    def want(self, day: Weekday) -> Want:
        return Want(day.size or self.daily.size, day.level)
