"""One of a site's languages, and its version of any message."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from babel import Locale
from babel.dates import get_day_names
from babel.numbers import format_decimal
from markupsafe import Markup, escape

from pipeline.games.display import Phrase
from pipeline.support.languages import ENGLISH, LocalisedText, locale_of, version_in

# A message is known by its context and its English, which for a plural is both forms.
English = str | tuple[str, str]
Key = tuple[str | None, English]
# A plural's forms go by the categories of `Intl.PluralRules`, and always include "other".
Translation = str | dict[str, str]

# As in the scripts. A year or a board's number has no separator.
GROUPED_FROM = 10_000
BLANK = re.compile(r"\{(\w+)\}")
# All the markup that a page's message can have, so that a translation never holds HTML.
MARKS = {"b": re.compile(r"\*\*(.+?)\*\*"), "kbd": re.compile(r"`(.+?)`")}


@dataclass(frozen=True)
class Language:
    code: str = ENGLISH
    is_first: bool = True
    translations: Mapping[Key, Translation] = field(default_factory=dict, compare=False)

    @property
    def folder(self) -> str:
        """Of its pages, from the site's root."""
        return "" if self.is_first else f"{self.code}/"

    @property
    def scripts(self) -> str:
        """The folder of its scripts, among the assets."""
        return "js/" if self.is_first else f"js-{self.code}/"

    @cached_property
    def locale(self) -> Locale:
        return locale_of(self.code)

    @property
    def name(self) -> str:
        """As its own speakers look for it."""
        name = Locale.parse(self.code, sep="-").display_name or self.code
        return name[0].upper() + name[1:]

    @property
    def weekdays(self) -> list[str]:
        """From Monday."""
        names = get_day_names("abbreviated", "stand-alone", self.locale)
        return [names[day] for day in range(7)]

    def gettext(self, english: str, /, **blanks: object) -> str:
        return self._filled(self._pattern(None, english), blanks, str)

    def ngettext(self, one: str, other: str, count: int, /) -> str:
        return self._filled(self._pattern(None, (one, other), count), {"count": count}, str)

    def level_name(self, level: str) -> str:
        return self.gettext(level.capitalize())

    def translate(self, phrase: Phrase) -> str:
        if isinstance(phrase.text, LocalisedText):
            return version_in(phrase.text, self.code)
        return self._pattern(phrase.context, phrase.text)

    def for_templates(self) -> dict[str, Any]:
        """The functions of Jinja's i18n extension. They give HTML."""

        def ngettext(one: str, other: str, count: int, /, **blanks: object) -> Markup:
            return self._html(None, (one, other), count=count, **blanks)

        return {
            "gettext": lambda english, /, **blanks: self._html(None, english, **blanks),
            "pgettext": self._html,
            "ngettext": ngettext,
        }

    def _html(self, context: str | None, english: English, /, **blanks: object) -> Markup:
        html = str(escape(self._pattern(context, english, blanks.get("count"))))
        for tag, mark in MARKS.items():
            if mark.search(str(english)):
                html = mark.sub(rf"<{tag}>\1</{tag}>", html)
        return Markup(self._filled(html, blanks, escape))

    def _pattern(self, context: str | None, english: English, count: Any = None) -> str:
        found = self.translations.get((context, english))
        if found is None:
            return english if isinstance(english, str) else english[count != 1]
        if isinstance(found, str):
            return found
        return found.get(self.locale.plural_form(count), found["other"])

    def _filled(
        self, pattern: str, blanks: Mapping[str, object], write: Callable[[object], str]
    ) -> str:
        def fill(blank: re.Match[str]) -> str:
            value = blanks.get(blank[1], blank[0])
            is_long = isinstance(value, int) and value >= GROUPED_FROM
            return write(format_decimal(str(value), locale=self.locale) if is_long else value)

        return BLANK.sub(fill, pattern)
