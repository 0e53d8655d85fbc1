"""Text as people save and type it, and errors that say where in a file they are."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from bs4 import UnicodeDammit

from pipeline.support.console import warn
from pipeline.support.errors import InputError

# Latin-1 fits any bytes, so the library never goes on to a detector that happens to be installed.
ENCODINGS = ("utf-8", "windows-1252", "latin-1")
# What a phone or a Japanese keyboard makes of plain keys. After kana, the long vowel is a letter.
NOT_AS_TYPED = re.compile(
    "[\xa0…‥—\u2212\u3000-\u3002・\uff01-\uff5e]|(?<![\u3041-\u30fa])ー",
)
AS_TYPED = {"—": "--", "。": ".", "・": ".", "、": ",", "ー": "-", "\u2212": "-"}

# It takes an empty file for one that it failed to decode, and says so.
logging.getLogger("bs4.dammit").disabled = True


class Line(NamedTuple):
    number: int
    text: str


class PlacedError(InputError):
    """Whoever catches one adds the file's name."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


class LineError(PlacedError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}", cause)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Give this place to any error that does not know a better one."""
    try:
        yield
    except PlacedError:
        raise
    except InputError as cause:
        raise PlacedError(place, str(cause)) from None


def as_typed(text: str) -> str:
    """With three dots for an ellipsis, and plain characters for full-width ones. Not for titles."""
    if text.isascii():
        return text
    return NOT_AS_TYPED.sub(lambda mark: AS_TYPED.get(mark[0]) or normalize("NFKC", mark[0]), text)


def read_text(path: Path) -> str:
    """A config, a template or a style sheet. Its words are published, so a guess is reported."""
    try:
        text, encoding = decode(path.read_bytes())
    except LineError as error:
        raise InputError(f"{path}, {error}.") from None
    warn_of_guess(str(path), encoding)
    return text


def decode(content: bytes) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    decoded = UnicodeDammit(content, user_encodings=ENCODINGS)
    text = (decoded.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise LineError(
            text.count("\n", 0, text.index("\0")) + 1,
            "this is not a text file, or is UTF-16 with no byte-order mark; save it as UTF-8",
        )
    # Joining files leaves their marks in the middle, and DOS ended them with Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\x1a", "")
    return text.removesuffix("\n"), str(decoded.original_encoding)


def warn_of_guess(name: str, encoding: str) -> None:
    if encoding in ENCODINGS[1:]:
        warn(
            f"{name} is not UTF-8, and was read as {encoding.title()}. "
            "If that is wrong, its words will be garbled: save it as UTF-8."
        )


def lines_of(text: str, first: int = 1) -> Iterator[Line]:
    """One at a time, since a file may hold millions."""
    for number, line in enumerate(re.finditer("(?m)^.*", text), start=first):
        yield Line(number, line[0])
