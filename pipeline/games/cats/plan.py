"""The `[cats]` table of the config, and the banks that it describes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import cycle, islice
from typing import Annotated, Self, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pipeline.games.cats.board import SIZES
from pipeline.games.cats.design import given_colours, unused
from pipeline.games.cats.design.pictures import STYLED_SIZES, Picture, name_phrase, our_pictures
from pipeline.games.cats.design.turns import another_picture, has_room, with_pictures
from pipeline.games.cats.design.wants import (
    GalleryPlan,
    Style,
    StyleWant,
    picture_want,
    pictures_of,
    style_want,
)
from pipeline.games.cats.ladder import TECHNIQUES
from pipeline.games.cats.starters import LARGEST_WITH_STARTERS, variants_of
from pipeline.games.phrases import Phrase
from pipeline.games.plans import BankPlan, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Count, Daily, GameSection, Section
from pipeline.games.series import Series
from pipeline.logic.levels import Level
from pipeline.support.errors import InputError

NEEDS_SIZE = f"needs a size from {STYLED_SIZES[0]} to {STYLED_SIZES[-1]}"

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
    style: Style = "plain"

    @model_validator(mode="before")
    @classmethod
    def _from_level(cls, day: object) -> object:
        return {"level": day} if isinstance(day, str) else day


class SizedDaily(Daily[Weekday]):
    size: Size


class Wall(Section):
    """Pictures in the gallery at one level: those named, or the next `count`, or all the rest."""

    level: Level
    pictures: list[str] | None = None
    count: Count | None = None


class FreeDecks(Section):
    sizes: list[Size]
    levels: list[Level]
    count: Count


class CatsSection(GameSection[Weekday]):
    journey: Annotated[list[Chapter], Field(min_length=1)]
    encore: Encore
    daily: SizedDaily
    free: list[FreeDecks]
    pictures: list[Picture]
    gallery: list[Wall]

    @property
    def every_picture(self) -> list[Picture]:
        """One of the operator's takes the place of ours with its name."""
        return list({one.name: one for one in (*our_pictures(), *self.pictures)}.values())

    @field_validator("gallery")
    @classmethod
    def _names_are_known(cls, walls: list[Wall], known: ValidationInfo) -> list[Wall]:
        names = {one.name for one in (*our_pictures(), *known.data.get("pictures", ()))}
        for name in (name for wall in walls for name in wall.pictures or ()):
            if name not in names:
                raise ValueError(f"there is no picture called {name!r}")
        return walls

    @model_validator(mode="after")
    def _styles_fit(self) -> Self:
        for series, week in self.weeks("cats").items():
            for day in week:
                if day.style != "plain" and (day.size or self.daily.size) not in STYLED_SIZES:
                    place = f"the series {series.name}" if series.name else "the Daily"
                    raise ValueError(f"in {place}, {day.style} {NEEDS_SIZE}")
        return self

    def phrases(self) -> list[Phrase]:
        return [*super().phrases(), *(name_phrase(picture.name) for picture in self.pictures)]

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
            *([GalleryPlan("cats-gallery", wants)] if (wants := self._gallery_wants()) else []),
        ]

    def _gallery_wants(self) -> list[Want]:
        left = {picture.name: picture for picture in self.every_picture}
        named = {name for wall in self.gallery for name in wall.pictures or ()}
        wants: list[Want] = []
        for wall in self.gallery:
            unnamed = [name for name in left if name not in named]
            names = unnamed if wall.pictures is None else wall.pictures
            for picture in filter(None, (left.pop(name, None) for name in names[: wall.count])):
                wants.append(StyleWant(picture.size, wall.level, (picture,), style="picture"))
        return wants

    def want(self, day: Weekday) -> Want:
        return style_want(day.size or self.daily.size, day.level, day.style, self.every_picture)

    def series_plan(self, series: Series, week: list[Want], until: date) -> BankPlan:
        plan = super().series_plan(series, week, until)
        has_style = any(want.style for want in week)
        return with_pictures(plan, week, self.every_picture, self.pictures) if has_style else plan

    def want_instead(self, rows: Sequence[Row], slot: int) -> Want:
        row = rows[slot - 1]
        level = row["asked_level"] or row["level"]
        want = style_want(row["size"], level, row["style"], self.every_picture)
        for picture in self.every_picture:
            is_its_day = (picture.name, picture.date) == (row["title"], f"{row['date']:%m-%d}")
            if is_its_day and picture.size <= want.size:
                return picture_want(want, picture)
        return another_picture(want, rows, slot)

    def idle_settings(self, game: str, first: date, until: date) -> list[str]:
        if not self.pictures and not any(wall.pictures for wall in self.gallery):
            return []
        weeks = [list(map(self.want, week)) for week in self.weeks(game).values()]
        days = [first + timedelta(day) for day in range((until - first).days + 1)]
        hung = [one.name for want in self._gallery_wants() for one in pictures_of(want)]
        on_walls = [name for wall in self.gallery for name in wall.pictures or ()]
        return [
            *unused.named_twice([one.name for one in self.pictures], "cats.pictures"),
            *unused.named_twice(on_walls, "cats.gallery"),
            *unused.without_a_turn(self.pictures, weeks, hung),
            *unused.without_their_day(self.pictures, self.every_picture, weeks, days),
        ]

    def picture_dated(self, series: Series, day: date) -> str:
        week = list(map(self.want, self.weeks(series.game)[series]))
        due = (one for one in self.pictures if one.date == f"{day:%m-%d}")
        return next((one.name for one in due if has_room(week, day.weekday(), one)), "")

    def look_of(self, board: str, flag: str, fields: Mapping[str, str], known: Row | None) -> Row:
        return given_colours.look_of(board, flag, fields, known, self.every_picture)

    def styled(self, size: int, style: str) -> Want:
        if style not in (styles := get_args(Style)):
            raise InputError(f"--style is {style}, but it should be one of {', '.join(styles)}.")
        if size not in STYLED_SIZES:
            raise InputError(f"--size is {size}, but {style} {NEEDS_SIZE}.")
        exact = tuple(picture for picture in self.every_picture if picture.size == size)
        return StyleWant(size, "", exact, style=style)
