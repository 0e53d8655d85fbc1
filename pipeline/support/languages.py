"""The codes that name languages."""

import re

from babel import Locale, UnknownLocaleError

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
    """From the general to the particular, such as "pt" and "pt-BR"."""
    parts = code.split("-")
    return ["-".join(parts[: length + 1]) for length in range(len(parts))]
