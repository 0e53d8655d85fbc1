"""Reads text as people save it: any line ends, a byte-order mark, UTF-16 or Windows-1252."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pipeline.reading.places import LineError
from pipeline.support.errors import InputError

LONGEST_LINE = 10_000_000
CHUNK_BYTES = 1 << 16
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Line(NamedTuple):
    number: int
    text: str


def read_text(path: Path) -> str:
    try:
        return "\n".join(line.text for line in read_lines(path))
    except LineError as error:
        raise InputError(f"{path}, {error}.") from None


def read_lines(path: Path) -> Iterator[Line]:
    """One line at a time, without its ending."""
    with path.open(encoding=_encoding(path), errors="replace") as file:
        for number, text in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), start=1):
            if len(text) > LONGEST_LINE:
                raise LineError(number, f"the line is over {LONGEST_LINE:,} characters long")
            if "\0" in text:
                raise LineError(number, "this is not a text file")
            # Joining files leaves their marks in the middle, and DOS ended them with Ctrl-Z.
            yield Line(number, text.replace("\ufeff", "").rstrip("\n\x1a"))


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        chunk = file.read(CHUNK_BYTES)
        for mark, encoding in MARKS:
            if chunk.startswith(mark):
                return encoding
        # Without a mark, UTF-16 shows in the zero half of each Latin character.
        for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
            if chunk[offset::2].count(0) > len(chunk) / 4 and 0 not in chunk[1 - offset :: 2]:
                return encoding
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            while chunk:
                decoder.decode(chunk)
                chunk = file.read(CHUNK_BYTES)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8"
