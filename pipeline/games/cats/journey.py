"""The Journey's chapters, and the fixed cats that they may give a small board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from pipeline.games.cats.board import SIZES, model_of
from pipeline.games.cats.ladder import TECHNIQUES, ladder_of
from pipeline.games.plans import Kind, Want
from pipeline.games.rows import Row
from pipeline.games.sections import Section
from pipeline.support.hashing import random_key

LARGEST_WITH_STARTERS = 7

Size = Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])]
RowAndColumn = Annotated[list[int], Field(min_length=2, max_length=2)]


@dataclass(frozen=True)
class JourneyWant(Want):
    technique: str
    starters: int
    starter_squares: tuple[int, ...]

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

    def as_banked(self, graded: Row) -> Row:
        variants = variants_of(graded) if self.starters else []
        fitting = (graded | one for one in variants if len(one["starters"]) == self.starters)
        return next(fitting, graded)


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
        kind = Kind(self.size, TECHNIQUES[self.technique].level)
        return [JourneyWant(kind, self.technique, self.starters, squares)] * self.count


def variants_of(row: Row) -> list[Row]:
    """With any one cat fixed, and with the top and bottom ones."""
    cats = [int(cat) for cat in row["solution"]]
    if len(cats) > LARGEST_WITH_STARTERS:
        return []
    choices = [(cats[random_key(row["id"]) % len(cats)],), (cats[0], cats[-1])]
    return [variant for starters in choices if (variant := _graded_with(row["board"], starters))]


# Selection goes over the same first boards in each of its rounds.
@lru_cache(maxsize=20_000)
def _graded_with(board: str, starters: tuple[int, ...]) -> Row | None:
    model = model_of(board)
    grade = ladder_of(model).grade(model.start(starters))
    if grade.score is None:
        return None
    return Row(
        starters=list(starters), level=grade.level, score=grade.score, techniques=grade.techniques
    )
