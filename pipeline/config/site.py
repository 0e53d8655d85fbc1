"""The `[site]` table: what an operator makes their own."""

import re
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, StringConstraints

from pipeline.games import GAME_NAMES
from pipeline.games.sections import Label, Section
from pipeline.support.languages import BY_LANGUAGE, language_code, version_in
from pipeline.support.words import NOT_TEXT, one_line

ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


def _is_web_address(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _is_plain(url: str) -> bool:
    """Browsers drop or rewrite these marks, so with them an address may not be what it seems."""
    return not (NOT_TEXT.search(url) or re.search(r'["<>\\\s]', url))


def _address(url: str) -> str:
    is_relative = not re.match(r"[^/?#]*:|//", url)
    if not (_is_plain(url) and (is_relative or _is_web_address(url))):
        raise ValueError("it should be an http or https address, or a relative one such as about/")
    return url


def _origin(text: str) -> str:
    origin = text.lower().removesuffix("/")
    if not ORIGIN.fullmatch(origin):
        raise ValueError("it should be an origin with no path, such as https://stats.example.org")
    return origin


def _game(name: str) -> str:
    if name not in GAME_NAMES:
        raise ValueError(f"it should be one of {', '.join(GAME_NAMES)}")
    return name


def _each_once(noun: str) -> AfterValidator:
    def check(names: list[str]) -> list[str]:
        if not names or len(set(names)) < len(names):
            raise ValueError(f"it should name at least one {noun}, and name each {noun} once")
        return names

    return AfterValidator(check)


def _colour(colour: str) -> str:
    if re.fullmatch(r"#[0-9a-fA-F]{3}", colour):
        return "#" + "".join(2 * digit for digit in colour[1:])
    if colour and not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError("it should be a colour such as #b4461f")
    return colour


def _folder_address(url: str) -> str:
    if url and (not (_is_web_address(url) and _is_plain(url)) or re.search("[?#]", url)):
        raise ValueError("it should be an address such as https://example.org/puzzles/")
    return url and url.rstrip("/") + "/"


Address = Annotated[str, Field(max_length=2000), AfterValidator(_address)]
LanguageCode = Annotated[str, AfterValidator(language_code)]


class Link(Section):
    label: Annotated[Label, BY_LANGUAGE]
    url: Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(_address), BY_LANGUAGE]

    def in_language(self, code: str) -> Self:
        return self.model_copy(update={key: version_in(text, code) for key, text in self})


class Apps(Section):
    ios: Address
    android: Address


class Site(Section):
    title: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=80),
        AfterValidator(one_line),
        BY_LANGUAGE,
    ]
    base_url: Annotated[str, AfterValidator(_folder_address)]
    accent: Annotated[str, AfterValidator(_colour)]
    games: Annotated[list[Annotated[str, AfterValidator(_game)]], _each_once("game")]
    languages: Annotated[list[LanguageCode], _each_once("language")]
    tagline: Annotated[str, Field(max_length=120), AfterValidator(one_line), BY_LANGUAGE]
    links: list[Link]
    apps: Apps
    allow: list[Annotated[str, AfterValidator(_origin)]]
    csp: bool

    def lacks_game(self, name: str) -> bool:
        return name in GAME_NAMES and name not in self.games

    def in_language(self, code: str) -> Self:
        words = {key: version_in(getattr(self, key), code) for key in ("title", "tagline")}
        links = [link.in_language(code) for link in self.links]
        return self.model_copy(update={**words, "links": links})
