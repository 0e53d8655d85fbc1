"""The codes that name languages, and an operator's text that differs from one to another."""

import re
from collections.abc import Mapping
from typing import Self

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from pydantic import ValidatorFunctionWrapHandler, WrapValidator

ENGLISH = "en"
CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?")


def language_code(text: str) -> str:
    """As browsers write it, such as "pt-BR", or ValueError."""
    unknown = ValueError("it should be a language's code, such as de, ja or pt-BR")
    if not (parts := CODE.fullmatch(text.strip().lower())):
        raise unknown
    language, script, region = parts.groups("")
    code = "-".join(filter(None, (language, script.title(), region.upper())))
    try:
        locale = locale_of(code)
    except UnknownLocaleError:
        raise unknown from None
    if locale.text_direction == "rtl":
        name = locale.get_language_name(ENGLISH)
        raise ValueError(f"it is not supported yet: {name} is written from right to left")
    if locale.language != language:
        raise ValueError(f"its usual code is {locale.language}")
    return code


def locale_of(code: str) -> Locale:
    """Our English is British, and so are its dates and lists."""
    return Locale.parse("en-GB" if code == ENGLISH else code, sep="-")


def lineage(code: str) -> list[str]:
    """From the general to the particular, such as "pt" and "pt-BR", and all in one script."""
    language, region, *_ = parse_locale(code, sep="-")
    script = _script_of(code)
    wider = [language, f"{language}-{script}", *([f"{language}-{region}"] if region else [])]
    return [*(name for name in wider if name != code and _script_of(name) == script), code]


def _script_of(code: str) -> str | None:
    language, region, script, *_ = parse_locale(code, sep="-")
    likely = get_global("likely_subtags")
    return script or parse_locale(likely.get(f"{language}_{region}") or likely[language])[2]


class LocalisedText(str):
    """Where the language does not matter, it is the first that is given."""

    by_language: Mapping[str, str]

    @classmethod
    def of(cls, by_language: Mapping[str, str]) -> Self:
        versions = cls(next(iter(by_language.values())))
        versions.by_language = by_language
        return versions


def version_in(text: str, code: str) -> str:
    known = text.by_language if isinstance(text, LocalisedText) else {}
    return next((known[name] for name in reversed(lineage(code)) if name in known), str(text))


def _text_or_table(value: object, check: ValidatorFunctionWrapHandler) -> object:
    if not (isinstance(value, dict) and value):
        return check(value)
    try:
        codes = list(map(language_code, value))
    except ValueError:
        raise ValueError("a table's keys should be languages' codes, such as en and de") from None
    return LocalisedText.of(dict(zip(codes, map(check, value.values()), strict=True)))


# Lets a setting that is text also be a table such as { en = "Hard", de = "Schwer" }.
BY_LANGUAGE = WrapValidator(_text_or_table)
