"""A gettext catalogue on disk. A fault in one is named with its line, and never guessed past."""

import re
from bisect import bisect
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from pipeline.reading.text import read_text
from pipeline.site.translation.language import Key, Translation
from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.languages import locale_of
from pipeline.support.words import listed

LARGEST_BYTES = 5_000_000
# Babel would drop the last letter of a line that lacks its closing quote, and say nothing.
LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?("(?:[^"\\]|\\.)*")')
# A blank, or a brace that has lost its partner.
BRACES = re.compile(r"\{[^{}]*\}|[{}]")
# Among these is a number of each plural category, in every language.
COUNTS = (*range(1, 200), 0, 1_000_000)


class _WithoutRepeats(Catalog):
    """Babel would keep the first of two translations, and ignore one that was added at the end."""

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if earlier := self.get(id, message.context):
            problem = f"this message is on line {earlier.lineno} too; keep one"
            raise PoFileError(problem, self, "", (message.lineno or 1) - 1)
        super().__setitem__(id, message)


def read_catalogue(path: Path, code: str) -> Catalog:
    if path.stat().st_size > LARGEST_BYTES:
        raise InputError(f"{path} is over {LARGEST_BYTES // 1_000_000} MB, so it is no catalogue.")
    catalogue = _WithoutRepeats(locale_of(code), fuzzy=False)
    lines = _checked_lines(path)
    try:
        PoFileParser(catalogue, abort_invalid=True).parse(lines)
        if not all(0 <= form < catalogue.num_plurals for form in _forms_of(catalogue, COUNTS)):
            raise ValueError("Plural-Forms gives more forms than its nplurals")
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise InputError(f"{path}, line {error.lineno + 1}: {cause}.") from None
    except (ValueError, ArithmeticError) as error:
        raise InputError(f"{path}: its header is wrong ({error}).") from None
    # A fault is to be mended in the translation, and Babel gives the line of its English.
    starts = [number for number, line in enumerate(lines, 1) if line.startswith("msgstr")]
    for message in (one for one in catalogue if one.id):
        message.lineno = starts[bisect(starts, message.lineno or 0)]
    return catalogue


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel takes any per cent sign for a blank, and translators' tools would then check it.
        message.flags.discard("python-format")
    catalogue.charset = "utf-8"
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    write_text(path, file.getvalue().decode().rstrip() + "\n")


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
    samples = {locale_of(code).plural_form(count): count for count in reversed(COUNTS)}
    forms = zip(samples, _forms_of(catalogue, tuple(samples.values())), strict=True)
    return {"other": texts[-1]} | {category: texts[form] for category, form in forms}


def check_blanks(message: Message, path: Path) -> None:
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


def _forms_of(catalogue: Catalog, counts: tuple[int, ...]) -> list[int]:
    return list(map(c2py(catalogue.plural_expr), counts))


def _checked_lines(path: Path) -> list[str]:
    lines, keyword = [line.strip() for line in read_text(path).split("\n")], None
    for index, line in enumerate(lines):
        if not line or line.startswith("#"):
            # A comment ends a message.
            keyword = None if line else keyword
            continue
        place = f"{path}, line {index + 1}"
        if not (parts := LINE.fullmatch(line)):
            raise InputError(
                f'{place}: it should be such as msgstr "…", in straight quotes. '
                'Within them, write a straight quote as \\".'
            )
        if parts[1] and parts[1] == keyword:
            raise InputError(f"{place}: one {keyword} follows another.")
        is_in_order = keyword not in (None, "msgctxt") or (keyword and not parts[1])
        if not (is_in_order or parts[1] in ("msgctxt", "msgid")):
            raise InputError(f"{place}: a {parts[1] or 'line of text'} needs a msgid before it.")
        keyword = parts[1] or keyword
        lines[index] = f"{parts[1] or ''} {parts[2]}"
    return lines
