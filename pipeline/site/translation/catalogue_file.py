"""A gettext catalogue on disk. A fault in one is named with its line, and never guessed past."""

import re
from bisect import bisect
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.languages import locale_of

LARGEST_BYTES = 5_000_000
# Given bytes, Babel reads the header and the line after it as UTF-8, and fails on a name there.
CHARSET = re.compile(rb"Content-Type:.*?charset=(?!(?-i:CHARSET))([\w-]+)", re.I)
# Babel takes a date only as 2030-01-31 09:00+0100.
DATE = re.compile(r"(-Date: [\d-]{10})[ T](\d\d:\d\d)[\d:. ]*(?:([+-]\d\d):?(\d\d))?[A-Z]*")
# Babel would drop the last letter of a line that lacks its closing quote, and say nothing.
LINE = re.compile(r'(#~|)\s*(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?|)\s*("(?:[^"\\]|\\.)*")')
COMMENT = re.compile(r'#(?!~\s*(msg|"))')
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
    catalogue = _WithoutRepeats(locale_of(code), fuzzy=False)
    lines = _checked_lines(path)
    try:
        PoFileParser(catalogue, abort_invalid=True).parse(lines)
        if not set(map(c2py(catalogue.plural_expr), COUNTS)) <= set(range(catalogue.num_plurals)):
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
    for message in catalogue.obsolete.values():
        # Babel writes the comments of these, but not their flags.
        message.user_comments += [", fuzzy"] if message.fuzzy else []
    catalogue.charset = "utf-8"
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    write_text(path, file.getvalue().decode().replace("\n# , fuzzy", "\n#, fuzzy").rstrip() + "\n")


def _text_of(path: Path) -> str:
    if path.stat().st_size > LARGEST_BYTES:
        raise InputError(f"{path} is over {LARGEST_BYTES // 1_000_000} MB, so it is no catalogue.")
    content = path.read_bytes()
    charset = declared[1].decode() if (declared := CHARSET.search(content)) else "UTF-8"
    advice = "Save it as UTF-8, with charset=UTF-8 in its header."
    try:
        text = content.decode(charset)
    except (UnicodeError, LookupError) as cause:
        raise InputError(f"{path} cannot be read as {charset} ({cause}). {advice}") from None
    # An editor saves as UTF-8 and leaves the header, and most old charsets take any bytes.
    if (as_utf_8 := content.decode(errors="replace")) != text and "\ufffd" not in as_utf_8:
        raise InputError(f"{path} is UTF-8, but its header says {charset}. {advice}")
    return DATE.sub(r"\1 \2\3\4", text.replace("\ufeff", ""))


def _checked_lines(path: Path) -> list[str]:
    lines, last = [line.strip() for line in re.split(r"\r\n?|\n", _text_of(path))], ""
    for index, line in enumerate(lines):
        place = f"{path}, line {index + 1}"
        if parts := LINE.fullmatch(line):
            keyword = parts[2]
            may_follow = {"": ("msgctxt", "msgid"), "msgctxt": ("msgid", "")}.get(last)
            if may_follow and keyword not in may_follow:
                raise InputError(f"{place}: a {keyword or 'line of text'} needs a msgid before it.")
            if keyword == last:
                raise InputError(f"{place}: one {keyword} follows another.")
            lines[index], last = " ".join(parts.groups()).lstrip(), keyword or last
        elif COMMENT.match(line):
            # It ends a message. Babel takes one that starts with #~ or #- for a fault.
            lines[index], last = re.sub(r"^#(~|(?=-))", "# ", line), ""
        elif line:
            raise InputError(
                f'{place}: it should be such as msgstr "…", in straight quotes. '
                'Within them, write a straight quote as \\".'
            )
    return lines
