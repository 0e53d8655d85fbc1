"""The pieces from which each game builds its table of the config."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from pipeline.games.calendar import Series, daily_date, daily_slot
from pipeline.games.display import Phrase
from pipeline.games.plans import PLAIN, BankPlan, Kind, Want, free_bank_name
from pipeline.games.rows import Row
from pipeline.logic.grader import Level
from pipeline.support.errors import InputError
from pipeline.support.languages import BY_LANGUAGE, LocalisedText
from pipeline.support.words import SLUG, one_line

Count = Annotated[int, Field(ge=0, le=10_000_000)]
# An operator's words for a button or a link.
Label = Annotated[str, AfterValidator(one_line), Field(min_length=1, max_length=40)]


class Section(BaseModel):
    """A table of the config file."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Weekday(Section):
    """A level, or a table of the keys of `Kind` that the game lets a day choose."""

    level: Level

    @model_validator(mode="before")
    @classmethod
    def _from_level(cls, day: object) -> object:
        return {"level": day} if isinstance(day, str) else day

    def kind(self, usual_size: int) -> Kind:
        return Kind(usual_size)._replace(**self.model_dump(exclude_none=True))


Day = TypeVar("Day", bound=Weekday)


class Daily(Section, Generic[Day]):
    # From Monday.
    weekdays: Annotated[list[Day], Field(min_length=7, max_length=7)]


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
    def daily_size(self) -> int:
        """That of a weekday which names none."""

    @abstractmethod
    def want(self, kind: Kind) -> Want:
        """What a day of that kind asks for."""

    def want_on(self, day: Day) -> Want:
        return self.want(day.kind(self.daily_size()))

    def want_for_flags(self, kind: Kind) -> Want:
        """What `generate` and `boards` ask for. Or InputError."""
        if kind.style != PLAIN:
            raise InputError(f"--style is {kind.style}, but this game's boards are all plain.")
        return self.want(kind)

    def want_instead(self, kind: Kind, rows: Sequence[Row], slot: int) -> Want:
        """Another board for this day of a series, whose board is of that kind."""
        return self.want(kind)

    def free_banks(self, game: str, variant: str, sizes: Sequence[int]) -> list[str]:
        """Those to look in for boards of these sizes, or with none, of the usual ones."""
        return [free_bank_name(game, variant)]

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

    def series_plan(self, series: Series, week: list[Want], until: date) -> BankPlan:
        slots = range(1, daily_slot(until) + 1)
        return BankPlan(series.bank, [week[daily_date(slot).weekday()] for slot in slots])

    def phrases(self) -> list[Phrase]:
        """The words in this table that a catalogue can translate."""
        return [
            Phrase(one.title) for one in self.series if not isinstance(one.title, LocalisedText)
        ]

    def weeks(self, game: str) -> dict[Series, list[Want]]:
        named = {Series(game, one.name, one.title): one.weekdays for one in self.series}
        return {
            series: list(map(self.want_on, week))
            for series, week in ({Series(game): self.daily.weekdays} | named).items()
        }

    def banks(self, game: str, until: date) -> list[BankPlan]:
        """Dailies choose last, so that a later horizon takes nothing from another bank."""
        dailies = [self.series_plan(*one, until) for one in self.weeks(game).items()]
        return self.undated_banks() + dailies


class Free(Section):
    """A free-play bank with this many boards at each level."""

    count: Annotated[Count, Field(ge=1)]
