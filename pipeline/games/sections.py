"""The pieces from which each game builds its table of the config."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Generic, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from pipeline.games.phrases import Phrase
from pipeline.games.plans import BankPlan, Want, daily_plan
from pipeline.games.rows import Row
from pipeline.games.series import Series
from pipeline.support.errors import InputError
from pipeline.support.languages import BY_LANGUAGE, LocalisedText
from pipeline.support.names import SLUG, one_line

Count = Annotated[int, Field(ge=0, le=10_000_000)]
Day = TypeVar("Day")
# From Monday.
Week = Annotated[list[Day], Field(min_length=7, max_length=7)]
# An operator's words for a button or a link.
Label = Annotated[str, AfterValidator(one_line), Field(min_length=1, max_length=40)]


class Section(BaseModel):
    """A table of the config file."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Daily(Section, Generic[Day]):
    weekdays: Week[Day]


class NamedSeries(Daily[Day], Generic[Day]):
    name: str
    title: Annotated[Label, BY_LANGUAGE]

    @field_validator("name")
    @classmethod
    def _fits_an_address(cls, name: str) -> str:
        if not SLUG.fullmatch(name):
            raise ValueError("it should be up to 40 small letters, digits and hyphens")
        return name


class GameSection(Section, Generic[Day]):
    """`Day` is how the game's config describes a weekday's board."""

    daily: Daily[Day]
    series: list[NamedSeries[Day]]

    @field_validator("series")
    @classmethod
    def _names_differ(cls, series: list[NamedSeries[Day]]) -> list[NamedSeries[Day]]:
        names = [one.name for one in series]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two series cannot both be named {repeated[0]}")
        return series

    @abstractmethod
    def undated_banks(self) -> list[BankPlan]:
        """In the order in which they choose their boards."""

    @abstractmethod
    def want(self, day: Day) -> Want: ...

    def want_instead(self, rows: Sequence[Row], slot: int) -> Want:
        """Another board of the kind that this day of a series has."""
        return self.want(cast(Day, rows[slot - 1]["level"]))

    def idle_settings(self, game: str, first: date, until: date) -> list[str]:
        """A sentence on each setting that can have no effect on the days from `first`."""
        return []

    def picture_dated(self, series: Series, day: date) -> str:
        """The name of the operator's picture that this series has on that day, if any."""
        return ""

    def look_of(self, board: str, flag: str, fields: Mapping[str, str], known: Row | None) -> Row:
        """How a special is coloured: by `--colours`, by its file, or as it is `known` in a bank."""
        if flag:
            raise InputError("--colours is only for cats.")
        return {}

    def styled(self, size: int, style: str) -> Want:
        """What `generate --style` asks for."""
        raise InputError(f"--style is {style}, but this game's boards are all plain.")

    def series_plan(self, series: Series, week: list[Want], until: date) -> BankPlan:
        return daily_plan(series, week, until)

    def phrases(self) -> list[Phrase]:
        """The words in this table that a catalogue can translate."""
        return [
            Phrase(one.title) for one in self.series if not isinstance(one.title, LocalisedText)
        ]

    def weeks(self, game: str) -> dict[Series, list[Day]]:
        named = {Series(game, one.name, one.title): one.weekdays for one in self.series}
        return {Series(game): self.daily.weekdays} | named

    def banks(self, game: str, until: date) -> list[BankPlan]:
        """Dailies choose last, so that a later horizon takes nothing from another bank."""
        dailies = [
            self.series_plan(series, list(map(self.want, week)), until)
            for series, week in self.weeks(game).items()
        ]
        return self.undated_banks() + dailies


class Free(Section):
    """A free-play bank with this many boards at each level."""

    count: Annotated[Count, Field(ge=1)]
