"""Lays an operator's catalogues over ours, to give each language of the site its words."""

import re
from difflib import get_close_matches
from functools import cache
from gettext import c2py
from itertools import chain
from pathlib import Path

from babel.messages import Catalog, Message

from pipeline.config.settings import Config
from pipeline.site import TEMPLATES
from pipeline.site.translation.catalogue_file import COUNTS, read_catalogue
from pipeline.site.translation.language import Key, Language, Translation
from pipeline.site.translation.messages import IN_CONFIG, site_messages
from pipeline.support.console import warn
from pipeline.support.errors import InputError
from pipeline.support.languages import ENGLISH, language_code, lineage, locale_of
from pipeline.support.usual_folders import command_line
from pipeline.support.words import counted, listed

MOST_NAMED = 5
# A blank, or a brace that has lost its partner.
BRACES = re.compile(r"\{[^{}]*\}|[{}]")

Translations = dict[Key, Translation]


def catalogues_in(folder: Path) -> dict[str, Path]:
    """By language. `folder` is site_templates/, or an operator's site/."""
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("languages/[!.]*.[pP][oO]")):
        try:
            code = language_code(path.stem)
        except ValueError as cause:
            raise InputError(f"{path} is named {path.stem!r}, but {cause}.") from None
        if found.setdefault(code, path) != path:
            raise InputError(f"{found[code]} and {path.name} are of one language; keep one.")
    return found


def load_languages(config: Config, overrides: Path) -> list[Language]:
    """In the site's order. It warns of whatever will not be shown as the operator means it to."""
    codes = config.site.languages
    theirs = catalogues_in(overrides)
    if codes == [ENGLISH] and not theirs:
        return [Language()]
    ours, messages = catalogues_in(TEMPLATES), site_messages(config, overrides)
    layers: dict[str, Translations] = {}
    for code in dict.fromkeys([ENGLISH, *chain.from_iterable(map(lineage, codes))]):
        layers[code] = _translations(ours[code], code) if code in ours else {}
        layers[code] |= _translations(theirs[code], code, messages) if code in theirs else {}
    for code in sorted(theirs.keys() - layers.keys()):
        warn(f"{theirs[code]} is not used, because site.languages lacks {code}.")
    languages = []
    for code in codes:
        own = {key: words for name in lineage(code) for key, words in layers[name].items()}
        if ENGLISH not in lineage(code):
            _warn_of_missing(code, own, messages, config, overrides.parent)
        languages.append(Language(code, code == codes[0], layers[ENGLISH] | own))
    return languages


def _translations(path: Path, code: str, known: Catalog | None = None) -> Translations:
    """With `known`, a translation that will not be used is reported."""
    catalogue = read_catalogue(path, code)
    keys = set(map(key_of, known or []))
    translations, unused = {}, []
    for message in (one for one in catalogue if one.id and not is_empty(one)):
        translation = translation_of(message, catalogue, code)
        if known is not None and not (translation and key_of(message) in keys):
            unused.append(message)
        elif translation:
            _check_blanks(message, path)
            translations[key_of(message)] = translation
    for message in unused[:MOST_NAMED]:
        cause = _why_unused(message, keys, catalogue.num_plurals)
        warn(f"{path}, line {message.lineno} is not used: {cause}")
    if len(unused) > MOST_NAMED:
        warn(f"{path} has {len(unused) - MOST_NAMED:,} more that are not used.")
    return translations


def is_empty(message: Message) -> bool:
    return not any(_as_list(message.string))


def key_of(message: Message) -> Key:
    english = message.id
    return message.context, english if isinstance(english, str) else (english[0], english[1])


def translation_of(message: Message, catalogue: Catalog, code: str) -> Translation | None:
    """None if it is empty in any form, or is marked as needing work."""
    texts = _as_list(message.string)
    if message.fuzzy or not all(text.strip() for text in texts):
        return None
    if not message.pluralizable:
        return texts[0]
    forms = _plural_forms(code, catalogue.plural_expr)
    return {"other": texts[-1]} | {category: texts[form] for category, form in forms.items()}


@cache
def _plural_forms(code: str, expression: str) -> dict[str, int]:
    """By plural category, the number of its form in a catalogue."""
    category_of, form_of = locale_of(code).plural_form, c2py(expression)
    return {category_of(count): form_of(count) for count in reversed(COUNTS)}


def _check_blanks(message: Message, path: Path) -> None:
    """A plural's form may leave its count unsaid."""
    wanted = {blank for text in _as_list(message.id) for blank in BRACES.findall(text)}
    optional = {"{count}"} if message.pluralizable else set()
    for text in _as_list(message.string):
        used = set(BRACES.findall(text))
        unknown, lacking = used - wanted - optional, wanted - used - optional
        if unknown or lacking:
            fault = f"has {min(unknown)}" if unknown else f"lacks {min(lacking)}"
            raise InputError(
                f"{path}, line {message.lineno}: the translation {fault}, "
                f"and this message's blanks are {listed(sorted(wanted)) or 'none'}."
            )


def _as_list(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(texts) if isinstance(texts, tuple | list) else [texts or ""]


def _why_unused(message: Message, known: set[Key], forms: int) -> str:
    if key_of(message) in known:
        unfinished = (
            f"it needs {counted(forms if message.pluralizable else 1, 'form')}, and one is empty."
        )
        return 'it is marked "fuzzy".' if message.fuzzy else unfinished
    near = get_close_matches(str(message.id), [str(english) for _, english in known], n=1)
    return "the site has no such message." + (f" The nearest is: {near[0]}" if near else "")


def _warn_of_missing(
    code: str, own: Translations, messages: Catalog, config: Config, data: Path
) -> None:
    def is_shown(place: str) -> bool:
        return place != IN_CONFIG and not any(map(config.site.lacks_game, place.split("/")))

    shown = [one for one in messages if any(is_shown(place) for place, _ in one.locations)]
    if missing := sum(key_of(message) not in own for message in shown):
        warn(
            f"{code} lacks {missing:,} of {counted(len(shown), 'message')}, which are shown in "
            f"English. `{command_line('translate', code, data=data)}` writes the file for them."
        )
