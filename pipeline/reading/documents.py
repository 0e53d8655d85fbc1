"""Reads a text file's JSON, wherever it stands among comments, titles and other boards."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from pipeline.reading.lines import (
    BOARD_NAMES,
    SHORTEST_BOARD,
    OnSkip,
    Skip,
    as_field,
    read_text_boards,
)
from pipeline.reading.notation import WHOLE_NUMBER, Entry, Notation
from pipeline.reading.text import LineError, as_typed, at, lines_of
from pipeline.support.errors import InputError

# A list that starts with a short string is a row or a board's rows, which are read as text.
OPENING = r"""(
    (?P<object> (\[\s*)? \{\s*"[^"] )
    | \{\s*$
    | \[\s* ( \{ | \[\s*["\[] | \[\s*\d+\s*, | \[?\s*$ | "[^"]{16} )
)"""
AT_ONCE = re.compile(rf"[\s,]*{OPENING}", re.M | re.X)
ON_A_LINE = re.compile(rf"^[ \t]*{OPENING}", re.M | re.X)
DECODER = json.JSONDecoder()
LONGEST_DOCUMENT = 50_000_000
# Objects whose keys describe the boards beside them, as in {"meta": {"stars": 2}}.
ABOUT_KEYS = ("meta", "metadata", "info", "config", "settings", "options", "rules")
ANSWER_KEY = re.compile("(solution|answer)s?", re.I)

# What stands for a board, and the plain fields of the objects around it.
Item = tuple[Any, dict[str, str]]


def read_document(notation: Notation, text: str, on_skip: OnSkip) -> Iterator[Entry]:
    done, number = 0, 1
    for start, end, value in _json_values(text):
        yield from read_text_boards(notation, lines_of(text[done:start], number), on_skip)
        number += text.count("\n", done, start)
        try:
            items = list(_items(notation, value, on_skip))
        except RecursionError:
            raise LineError(number, "the JSON is nested too deeply") from None
        for index, (item, fields) in enumerate(items, start=1):
            place = f"line {number}" + (f", board {index}" if len(items) > 1 else "")
            with at(place):
                board = _board(notation, item)
            yield place, board, fields
        done, number = end, number + text.count("\n", start, end)
    yield from read_text_boards(notation, lines_of(text[done:], number), on_skip)


def _json_values(text: str) -> Iterator[tuple[int, int, Any]]:
    """Each with its start and end. Below other text, a list that is not JSON may be source code."""
    end = searched = 0
    while found := AT_ONCE.match(text, end) or ON_A_LINE.search(text, searched):
        start = found.start(1)
        try:
            value, end = _value_at(text, start)
        except LineError:
            if found["object"] or found.re is AT_ONCE:
                raise
            searched = start + 1
        else:
            searched = end
            yield start, end, value


def _value_at(text: str, start: int) -> tuple[Any, int]:
    """And where it ends. In a very long text, that has to be on the same line."""
    is_long = len(text) - start > LONGEST_DOCUMENT
    try:
        if not is_long:
            return DECODER.raw_decode(text, start)
        stop = text.index("\n", start, start + LONGEST_DOCUMENT)
        value, length = DECODER.raw_decode(text[start:stop])
        return value, start + length
    except (ValueError, RecursionError) as error:
        number = text.count("\n", 0, start) + 1
        if is_long:
            cause = "the JSON is broken or over 50 MB; use one board a line"
        elif isinstance(error, json.JSONDecodeError):
            number, cause = error.lineno, f"bad JSON ({error.msg})"
        else:
            cause = "the JSON is nested too deeply or has a huge number"
        raise LineError(number, cause) from None


def _items(notation: Notation, value: Any, on_skip: OnSkip) -> Iterator[Item]:
    if _regions_in(value) or (isinstance(value, list) and notation.is_record(value)):
        yield value, {}
    elif isinstance(value, dict):
        fields = {key.lower(): item for key, item in value.items()}
        about = (fields[key] for key in ABOUT_KEYS if isinstance(fields.get(key), dict))
        fields = {key.lower(): item for part in about for key, item in part.items()} | fields
        plain = {key: text for key, item in fields.items() if (text := as_field(item))}
        if notation.is_record(value):
            yield value, plain
            return
        for part in _parts_with_boards(notation, value, on_skip):
            for board, inner in _items(notation, part, on_skip):
                yield board, plain | inner
    elif isinstance(value, list) and not all(_is_row(notation, item) for item in value):
        for item in value:
            yield from _items(notation, item, on_skip)
    elif value != []:
        yield value, {}


def _parts_with_boards(notation: Notation, fields: dict[str, Any], on_skip: OnSkip) -> list[Any]:
    """What an object has under a board's name, or else under whatever keys lead to one."""
    keys = {key.lower(): key for key in fields}
    if named := [keys[name] for name in BOARD_NAMES if name in keys]:
        # A "puzzle" may be only a number, beside the board's own key.
        key = min(named, key=lambda key: len(str(fields[key])) < SHORTEST_BOARD)
        part = fields[key]
        is_keyed = key.lower() in ("boards", "puzzles") and isinstance(part, dict)
        return list(part.values()) if is_keyed and not _names_a_board(notation, part) else [part]
    parts = []
    for key, part in fields.items():
        if isinstance(part, dict | list) and not ANSWER_KEY.fullmatch(key):
            if _names_a_board(notation, part):
                parts.append(part)
            else:
                on_skip(Skip.KEY, repr(key[:30]))
    return parts or [None]


def _names_a_board(notation: Notation, value: Any) -> bool:
    if isinstance(value, dict):
        is_named = notation.is_record(value) or any(key.lower() in BOARD_NAMES for key in value)
        return is_named or _names_a_board(notation, list(value.values()))
    return isinstance(value, list) and any(_names_a_board(notation, item) for item in value)


def _regions_in(value: Any) -> list[list[list[int]]]:
    """Lists of [row, column], if that is all it holds. Pairs of pairs are 2×2 boards instead."""
    parts = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(parts, list) or not all(isinstance(part, list) for part in parts):
        return []
    squares = (square for part in parts for square in part)
    if all(isinstance(one, list) and list(map(type, one)) == [int, int] for one in squares):
        return parts if len(parts) > 1 and any(len(part) > 2 for part in parts) else []
    return []


def _rows_of_regions(regions: list[list[list[int]]]) -> list[list[str]]:
    """Rows and columns may count from 0 or from 1."""
    squares = [(tuple(one), f"R{index}") for index, part in enumerate(regions) for one in part]
    size, labels = len(regions), dict(squares)
    lines = range(first := min(min(labels)), first + size)
    if len(squares) != size**2 or set(labels) != set(product(lines, lines)):
        raise InputError(f"the {size} regions should list each square of a {size}×{size} once")
    return [[labels[row, column] for column in lines] for row in lines]


def _is_row(notation: Notation, value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(cell, list | dict) and len(str(cell)) < 9 for cell in value)
    return isinstance(value, str) and notation.is_row(value)


def _board(notation: Notation, value: Any) -> str:
    if isinstance(value, str):
        return notation.from_field(as_typed(value))
    if notation.is_record(value):
        return notation.from_record(value)
    if regions := _regions_in(value):
        return notation.from_rows(_rows_of_regions(regions))
    if not isinstance(value, list):
        raise InputError('expected a board, or an object with one under "board" or "regions"')
    rows = ["".join(as_typed(row).split()) if isinstance(row, str) else row for row in value]
    return notation.from_rows(
        [[WHOLE_NUMBER.sub("", as_typed(as_field(cell))) for cell in row] for row in rows]
    )
