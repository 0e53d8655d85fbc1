"""Reads JSON and JSON Lines, whose boards are strings, lists of rows, or objects that hold one."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from pipeline.reading.notation import Notation
from pipeline.reading.places import LineError, at
from pipeline.reading.tables import BOARD_NAMES, SHORTEST_BOARD, Entry, as_field
from pipeline.reading.text import Line, as_typed
from pipeline.support.errors import InputError

# A list that starts with a short string is a row or a board's rows, which are read as text.
JSON_START = re.compile(r'\s*(\{\s*("|$)|\[\s*(\{|\[\s*["\[]|\[\s*\d+\s*,|\[?\s*$|"[^"]{16}))')
LONGEST_DOCUMENT = 50_000_000
# Longer than any row of any game, and shorter than a whole board without slashes.
LONGEST_ROW = 60


def read_json_boards(notation: Notation, lines: Iterator[Line]) -> Iterator[Entry]:
    for number, document in _documents(lines):
        try:
            items = list(_items(document))
        except RecursionError:
            raise LineError(number, "the JSON is nested too deeply") from None
        for index, (value, fields) in enumerate(items, start=1):
            place = f"line {number}" + (f", board {index}" if len(items) > 1 else "")
            with at(place):
                board = _board(notation, value)
            yield place, board, fields


def _documents(lines: Iterator[Line]) -> Iterator[tuple[int, Any]]:
    """One a line for as long as lines are whole documents; then all the rest as one."""
    for line in lines:
        if not line.text.strip():
            continue
        try:
            document = json.loads(line.text)
        except (ValueError, RecursionError):
            document = _rest_as_document(line, lines)
        yield line.number, document


def _rest_as_document(first: Line, lines: Iterator[Line]) -> Any:
    texts, length = [], 0
    for line in chain([first], lines):
        texts.append(line.text)
        if (length := length + len(line.text)) > LONGEST_DOCUMENT:
            raise LineError(first.number, "the JSON is broken or over 50 MB; use one board a line")
    try:
        return json.loads("\n".join(texts))
    except json.JSONDecodeError as error:
        raise LineError(first.number + error.lineno - 1, f"bad JSON ({error.msg})") from None
    except (ValueError, RecursionError):
        raise LineError(
            first.number, "the JSON is nested too deeply or has a huge number"
        ) from None


def _items(value: Any) -> Iterator[tuple[Any, dict[str, str]]]:
    if isinstance(value, dict):
        fields = {key.lower(): item for key, item in value.items()}
        plain = {key: text for key, item in fields.items() if (text := as_field(item))}
        named = [name for name in BOARD_NAMES if name in fields]
        # A "puzzle" may be only a number, beside the board's own key.
        name = min(named, key=lambda name: len(str(fields[name])) < SHORTEST_BOARD, default=None)
        for board, inner in _items(fields[name]) if name else [(None, {})]:
            yield board, plain | inner
    elif isinstance(value, list) and not all(map(_is_row, value)):
        for item in value:
            yield from _items(item)
    elif value != []:
        yield value, {}


def _is_row(value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(cell, list | dict) and len(str(cell)) < 9 for cell in value)
    return isinstance(value, str) and "/" not in value and len(value) < LONGEST_ROW


def _board(notation: Notation, value: Any) -> str:
    if isinstance(value, str):
        return notation.from_field(as_typed(value))
    if not isinstance(value, list):
        raise InputError('expected a board, or an object with one under "board" or "regions"')
    rows = ["".join(as_typed(row).split()) if isinstance(row, str) else row for row in value]
    return notation.from_rows(
        [["" if cell is None else as_typed(str(cell)) for cell in row] for row in rows]
    )
