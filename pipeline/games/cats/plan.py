"""The `[cats]` table of the config, and the banks that it describes."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pipeline.games.calendar import Series
from pipeline.games.cats.board import TWO_SIZES, USUAL_TWO_SIZE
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
from pipeline.games.cats.journey import Chapter, Size
from pipeline.games.display import Phrase
from pipeline.games.plans import PLAIN, TWO, BankPlan, Kind, Want, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Count, Daily, GameSection, Section, Weekday
from pipeline.logic.grader import LEVELS, Level
from pipeline.support.errors import InputError, check_among

Variant = Literal["two"]
# Free play for two cats has as many of each kind as the largest deck for one, or else this many.
USUAL_DECK = 40


class Encore(Section):
    size: Size
    count: Annotated[Count, Field(ge=1)]
    levels: Annotated[list[Level], Field(min_length=1)]


class CatsDay(Weekday):
    size: Size | None = None
    style: Style = "plain"
    variant: Variant | None = None

    def kind(self, usual_size: int) -> Kind:
        return super().kind(USUAL_TWO_SIZE if self.variant else usual_size)


class SizedDaily(Daily[CatsDay]):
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


class CatsSection(GameSection[CatsDay]):
    journey: Annotated[list[Chapter], Field(min_length=1)]
    encore: Encore
    daily: SizedDaily
    free: list[FreeDecks]
    pictures: list[Picture]
    gallery: list[Wall]
    variants: list[Variant]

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
    def _days_can_be_made(self) -> Self:
        for series, week in self.weeks("cats").items():
            for kind in (want.kind for want in week):
                if fault := _fault_of(kind):
                    place = f"the series {series.name}" if series.name else "the Daily"
                    raise ValueError(f"in {place}, {fault}")
        return self

    def phrases(self) -> list[Phrase]:
        return [*super().phrases(), *(name_phrase(picture.name) for picture in self.pictures)]

    def undated_banks(self) -> list[BankPlan]:
        encore_levels = islice(cycle(self.encore.levels), self.encore.count)
        journey = [want for chapter in self.journey for want in chapter.wants()]
        encore = [Want(Kind(self.encore.size, level)) for level in encore_levels]
        free = [
            (Want(Kind(size, level)), decks.count)
            for decks in self.free
            for size in decks.sizes
            for level in decks.levels
        ]
        return [
            BankPlan("cats-journey", journey, climbs=True),
            BankPlan("cats-encore", encore),
            free_plan("cats", free),
            *([GalleryPlan("cats-gallery", wants)] if (wants := self._gallery_wants()) else []),
            *([self._free_for_two()] if self.variants else []),
        ]

    def _free_for_two(self) -> BankPlan:
        count = max((decks.count for decks in self.free), default=0) or USUAL_DECK
        kinds = (Kind(size, level, variant=TWO) for size in TWO_SIZES for level in LEVELS)
        return free_plan("cats", [(Want(kind), count) for kind in kinds], TWO)

    def _gallery_wants(self) -> list[Want]:
        left = {picture.name: picture for picture in self.every_picture}
        named = {name for wall in self.gallery for name in wall.pictures or ()}
        wants: list[Want] = []
        for wall in self.gallery:
            unnamed = [name for name in left if name not in named]
            names = unnamed if wall.pictures is None else wall.pictures
            for picture in filter(None, (left.pop(name, None) for name in names[: wall.count])):
                wants.append(picture_want(Kind(picture.size, wall.level), picture))
        return wants

    def daily_size(self) -> int:
        return self.daily.size

    def want(self, kind: Kind) -> Want:
        return style_want(kind, self.every_picture)

    def want_for_flags(self, kind: Kind) -> Want:
        size, style = kind.size, kind.style
        check_among("--style", style, get_args(Style))
        if style == PLAIN:
            return Want(kind)
        if fault := _fault_of(kind):
            raise InputError(f"--size is {size} and --style is {style}, but {fault}.")
        return StyleWant(kind, tuple(one for one in self.every_picture if one.size == size))

    def series_plan(self, series: Series, week: list[Want], until: date) -> BankPlan:
        plan = super().series_plan(series, week, until)
        has_style = any(want.kind.style != PLAIN for want in week)
        return with_pictures(plan, week, self.every_picture, self.pictures) if has_style else plan

    def want_instead(self, kind: Kind, rows: Sequence[Row], slot: int) -> Want:
        row = rows[slot - 1]
        kind = kind._replace(level=row["asked_level"] or kind.level)
        for picture in self.every_picture:
            is_its_day = (picture.name, picture.date) == (row["title"], f"{row['date']:%m-%d}")
            if is_its_day and picture.size <= kind.size:
                return picture_want(kind, picture)
        return another_picture(self.want(kind), rows, slot)

    def idle_settings(self, game: str, first: date, until: date) -> list[str]:
        if not self.pictures and not any(wall.pictures for wall in self.gallery):
            return []
        weeks = list(self.weeks(game).values())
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
        week = self.weeks(series.game)[series]
        due = (one for one in self.pictures if one.date == f"{day:%m-%d}")
        return next((one.name for one in due if has_room(week, day.weekday(), one)), "")

    def look_of(self, board: str, flag: str, fields: Mapping[str, str], known: Row | None) -> Row:
        return given_colours.look_of(board, flag, fields, known, self.every_picture)


def _fault_of(kind: Kind) -> str:
    """Why no such board can be generated, if so."""
    if kind.variant and kind.style != PLAIN:
        return "boards for two cats are all plain"
    if not kind.marks or kind.size in (sizes := TWO_SIZES if kind.variant else STYLED_SIZES):
        return ""
    return f"{kind.marks[0]} needs a size from {sizes[0]} to {sizes[-1]}"
