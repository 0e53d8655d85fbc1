"""The settings: the packaged defaults, overridden by the data folder's config.toml."""

import tomllib
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    create_model,
    field_validator,
)

from pipeline.config.mistakes import describe_mistake
from pipeline.config.site import Site
from pipeline.games import every_game, load_game
from pipeline.games.calendar import FIRST_DAILY, LAST_DAILY, Series, today
from pipeline.games.plans import BankPlan
from pipeline.games.protocol import Game
from pipeline.games.sections import GameSection, Section
from pipeline.reading.text import read_text
from pipeline.support.errors import InputError

CONFIG_VERSION = 1
DEFAULTS = Path(__file__).with_name("defaults.toml")


def _unquote_date(value: object) -> object:
    try:
        return date.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("it should be a date such as 2029-12-31") from None


class Daily(Section):
    until: Annotated[date, BeforeValidator(_unquote_date)]
    start: Annotated[date, BeforeValidator(_unquote_date)]
    ahead: Annotated[int, Field(ge=0, le=(LAST_DAILY - FIRST_DAILY).days)] | None = None

    def last_published(self) -> date | None:
        """The last day that a site built today may hold, if there is a limit."""
        return None if self.ahead is None else today() + timedelta(self.ahead)

    @field_validator("until", "start")
    @classmethod
    def _is_in_range(cls, day: date, known: ValidationInfo) -> date:
        last = known.data.get("until", LAST_DAILY)
        if not FIRST_DAILY <= day <= last:
            limit = f"daily.until ({last})" if "until" in known.data else last
            raise ValueError(f"it should be from {FIRST_DAILY} to {limit}")
        return day


class Config(Section):
    """It also has a table for each game, under the game's name."""

    format_version: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0)]
    site: Site
    daily: Daily

    @property
    def games(self) -> list[Game]:
        return list(map(load_game, self.site.games))

    def series(self, game: str) -> list[Series]:
        return list(self.section(game).weeks(game))

    def series_named(self, game: str, name: str | None) -> Series:
        """The one that `--series` names, or without that the game's Daily."""
        known = {series.name: series for series in self.series(game)}
        if found := known.get((name or "").lower()):
            return found
        names = ", ".join(filter(None, known)) or "none"
        raise InputError(f"--series is {name!r}, and {game}.series in the config has {names}.")

    def plans(self, game: str) -> list[BankPlan]:
        """The game's banks, in the order in which they choose their boards."""
        return self.section(game).banks(game, self.daily.until)

    def bank_names(self, game: str) -> list[str]:
        """Those of `plans`, without the work of planning every day."""
        undated = [plan.name for plan in self.section(game).undated_banks()]
        return undated + [series.bank for series in self.series(game)]

    def every_plan(self) -> list[BankPlan]:
        return [plan for game in self.site.games for plan in self.plans(game)]

    def section(self, game: str) -> GameSection[Any]:
        section: GameSection[Any] = getattr(self, game)
        return section


def load_config(data: Path, seed: int | None = None) -> Config:
    path = data / "config.toml"
    settings = _read_toml(DEFAULTS)
    if path.exists():
        settings = _merged(settings, _read_toml(path))
    # A later format's keys would otherwise be reported as misspelt.
    if isinstance(version := settings["format_version"], int) and version > CONFIG_VERSION:
        raise InputError(
            f"{path}: format_version is {version}, and this Purrzle reads up to "
            f"{CONFIG_VERSION}; upgrade Purrzle to use it."
        )
    config = _validated(settings, path)
    return config if seed is None else config.model_copy(update={"seed": seed})


def default_config() -> Config:
    return _validated(_read_toml(DEFAULTS), DEFAULTS)


def _validated(settings: dict[str, Any], path: Path) -> Config:
    sections: dict[str, Any] = {game.name: game.section for game in every_game()}
    model = create_model("Config", __base__=Config, **sections)
    try:
        return model.model_validate(settings)
    except ValidationError as error:
        raise InputError(f"{path}: {describe_mistake(error, model)}.") from None


def _read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The parser gives a line number; the line itself shows the key.
        _, found, rest = str(error).partition("at line ")
        line = text.split("\n")[int(rest.split(",")[0]) - 1].strip() if found else ""
        raise InputError(f"{path} is not valid TOML: {error}{line and ': '}{line}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path} is nested too deeply, or has a huge number.") from None


def _merged(defaults: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    merged = dict(defaults)
    for key, value in overrides.items():
        both_tables = isinstance(value, dict) and isinstance(defaults.get(key), dict)
        merged[key] = _merged(defaults[key], value) if both_tables else value
    return merged
