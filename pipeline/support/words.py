"""Names and titles that people type, and counts and lists in English."""

import re
from collections.abc import Sequence

# A name that becomes part of a file's name and of an address.
SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
# Control codes, and the stand-ins for bytes that could not be decoded.
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """The text with single spaces and no line breaks, or ValueError."""
    line = re.sub(r"[\t\n\r ]+", " ", text).strip()
    if NOT_TEXT.search(line):
        raise ValueError("it should hold no control codes or bytes that are not text")
    return line


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
