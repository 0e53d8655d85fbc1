"""Names and titles that people type."""

import re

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
