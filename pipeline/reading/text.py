"""Reads text as people save it: any line ends, a byte-order mark, UTF-16 or Windows-1252."""

import math
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from charset_normalizer import from_path

from pipeline.reading.places import LineError
from pipeline.support.console import warn
from pipeline.support.errors import InputError

LONGEST_LINE = 10_000_000
# The likeliest first. Latin-1 takes the five bytes that Windows-1252 lacks, so one always fits.
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_32": "UTF-32",
    "cp1252": "Windows-1252",
    "latin_1": "Latin-1",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
}
# What a phone or a Japanese keyboard makes of plain keys. After kana, the long vowel is a letter.
NOT_AS_TYPED = re.compile(
    "[\xa0…‥—\u2212\u3000-\u3002・\uff01-\uff5e]|(?<![\u3041-\u30fa])ー",
)
AS_TYPED = {"—": "--", "。": ".", "・": ".", "、": ",", "ー": "-", "\u2212": "-"}


class Line(NamedTuple):
    number: int
    text: str


def as_typed(text: str) -> str:
    """With three dots for an ellipsis, and plain characters for full-width ones. Not for titles."""
    if text.isascii():
        return text
    return NOT_AS_TYPED.sub(lambda mark: AS_TYPED.get(mark[0]) or normalize("NFKC", mark[0]), text)


def read_text(path: Path) -> str:
    """A config, a template or a style sheet. Its words are published, so a guess is reported."""
    encoding = _encoding(path)
    try:
        text = "\n".join(line.text for line in read_lines(path, encoding))
    except LineError as error:
        raise InputError(f"{path}, {error}.") from None
    warn_of_guess(path, str(path), encoding)
    return text


def warn_of_guess(path: Path, name: str, encoding: str | None = None) -> None:
    if (encoding := encoding or _encoding(path)) != "utf_8":
        warn(
            f"{name} is not UTF-8, and was read as {ENCODINGS[encoding]}. "
            "If that is wrong, its words will be garbled: save it as UTF-8."
        )


def read_lines(path: Path, encoding: str | None = None) -> Iterator[Line]:
    """One line at a time, without its ending."""
    with path.open(encoding=encoding or _encoding(path)) as file:
        for number, text in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), start=1):
            if len(text) > LONGEST_LINE:
                raise LineError(number, f"the line is over {LONGEST_LINE:,} characters long")
            if "\0" in text:
                raise LineError(number, "this is not a text file")
            # Joining files leaves their marks in the middle, and DOS ended them with Ctrl-Z.
            yield Line(number, text.replace("\ufeff", "").rstrip("\n\x1a"))


def _encoding(path: Path) -> str:
    matches = from_path(
        path, cp_isolation=list(ENCODINGS), threshold=math.inf, preemptive_behaviour=False
    )
    fitting = {name for match in matches for name in match.could_be_from_charset}
    # The library's own ranking expects prose, and takes some boards in UTF-8 for Chinese.
    start = bytes(matches[0].raw[:4096])
    return max((name for name in ENCODINGS if name in fitting), key=partial(_ascii_share, start))


def _ascii_share(content: bytes, encoding: str) -> float:
    text = content.decode(encoding, errors="ignore")
    return len(re.findall(r"[\t\n\r -~]", text)) / max(len(text), 1)
