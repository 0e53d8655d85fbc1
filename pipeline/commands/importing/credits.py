"""A board's title and author, from its table's columns or else from the flags."""

import re
from collections.abc import Iterator, Mapping
from typing import cast

from pipeline.games.rows import CREDIT_COLUMNS, Row
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from pipeline.support.words import one_line

LONGEST_CREDIT = 200
# The mark with which spreadsheets, and `export`, keep text from being taken for a formula.
TEXT_MARK = re.compile(r"^'(?='*[=+@-])")


def credit_from_flags(title: str | None, author: str | None) -> Row:
    """Only those that were given."""
    flags = {"title": title, "author": author}.items()
    return cast(Row, {key: _checked(f"--{key}", text) for key, text in flags if text is not None})


def credited_rows(boards: BoardFile, flags: Row) -> Iterator[tuple[str, Row, Mapping[str, str]]]:
    """Each board with its place in the file, and its table's fields."""
    has_warned = False
    for place, board, setup, fields in boards:
        cells = {name: TEXT_MARK.sub("", fields.get(name, "")) for name in CREDIT_COLUMNS}
        own = {name: _checked(f"{boards.name}, {place}: {name}", cells[name]) for name in cells}
        if not has_warned and not "".join(own.values()).isascii():
            boards.warn_of_guessed_words()
            has_warned = True
        given = cast(Row, setup | {name: text for name, text in own.items() if text})
        yield place, Row(title="", author="") | flags | given | {"board": board}, fields


def _checked(what: str, text: str) -> str:
    try:
        line = one_line(text)
    except ValueError as cause:
        raise InputError(f"{what} is {text[:40]!r}, but {cause}.") from None
    if len(line) > LONGEST_CREDIT:
        raise InputError(f"{what} has {len(line):,} characters, and the limit is {LONGEST_CREDIT}.")
    return line
