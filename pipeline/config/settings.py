"""The settings: the packaged defaults, overridden by the data folder's config.toml."""

import re
import tomllib
from datetime import date
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    create_model,
    field_validator,
)

from pipeline.config.mistakes import describe_mistake
from pipeline.games import GAME_NAMES, every_game
from pipeline.games.calendar import FIRST_DAILY, LAST_DAILY
from pipeline.games.plans import BankPlan
from pipeline.games.sections import GameSection, Section
from pipeline.reading.text import read_text
from pipeline.support.errors import InputError

CONFIG_VERSION = 1
DEFAULTS = Path(__file__).with_name("defaults.toml")


class Site(Section):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
    base_url: str
    accent: str

    @field_validator("accent")
    @classmethod
    def _is_a_colour(cls, colour: str) -> str:
        if re.fullmatch(r"#[0-9a-fA-F]{3}", colour):
            return "#" + "".join(2 * digit for digit in colour[1:])
        if colour and not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            raise ValueError("it should be a colour such as #b4461f")
        return colour

    @field_validator("base_url")
    @classmethod
    def _is_a_folder_address(cls, url: str) -> str:
        if not url:
            return url
        parts = urlsplit(url)
        is_plain = not any(mark in '?#"<>\\' or mark.isspace() for mark in url)
        if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
            raise ValueError("it should be an address such as https://example.org/puzzles/")
        return url.rstrip("/") + "/"


def _unquote_date(value: object) -> object:
    try:
        return date.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("it should be a date such as 2029-12-31") from None


class Daily(Section):
    until: Annotated[date, BeforeValidator(_unquote_date)]

    @field_validator("until")
    @classmethod
    def _is_in_range(cls, until: date) -> date:
        if not FIRST_DAILY <= until <= LAST_DAILY:
            raise ValueError(f"it should be from {FIRST_DAILY} to {LAST_DAILY}")
        return until


class Config(Section):
    """It also has a table for each game, under the game's name."""

    format_version: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0)]
    site: Site
    daily: Daily

    def plans(self, game: str) -> list[BankPlan]:
        """The game's banks, in the order in which they choose their boards."""
        section: GameSection = getattr(self, game)
        return section.banks(self.daily.until)

    def every_plan(self) -> list[BankPlan]:
        return [plan for game in GAME_NAMES for plan in self.plans(game)]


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
    sections: dict[str, Any] = {game.name: game.section for game in every_game()}
    model = create_model("Config", __base__=Config, **sections)
    try:
        config = model.model_validate(settings)
    except ValidationError as error:
        raise InputError(f"{path}: {describe_mistake(error, model)}.") from None
    return config if seed is None else config.model_copy(update={"seed": seed})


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
