"""An operator's text that differs from one language to another."""

from collections.abc import Mapping
from typing import Self

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from pipeline.support.languages import language_code, lineage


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
