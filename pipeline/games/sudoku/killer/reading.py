"""The formats of a Killer. sudoku/editor/killer-reading.js has the same ones."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile
from typing import Any
from urllib.parse import unquote

from pipeline.games.sudoku.board import BLANKS, CLASSIC, parse_board
from pipeline.games.sudoku.grids import MARKS, SPACING, is_in_doubt, read_grid
from pipeline.games.sudoku.killer.labels import (
    CELLS,
    NO_CLUES,
    NO_LABELS,
    cells_by_label,
    with_listed_sums,
    with_named_sums,
)
from pipeline.logic.words import cell_name
from pipeline.reading.notation import Lines, cells_of, without_comment
from pipeline.reading.text import as_typed
from pipeline.support.errors import InputError
from pipeline.support.words import counted

# Cages and sums; or, in a board that was cut off, what can only be the start of its cages.
NOTATION = re.compile(
    r""": \s* (?: (?P<cages> [A-Za-z][^:,;]{40,200} ) : \s*
        (?P<sums> \d{1,3} (?: (?:\s*[-–]\s*\d{1,3}\b)+ | (?:[\s,+]+\d{1,3}\b){8,} ) )
      | (?P<cut> a[ab][a-c][a-d][a-e][A-Za-z]* | [A-Za-z]{81} ) (?!\w) )""",
    re.X,
)
CLUES = re.compile(rf"[1-9{re.escape(BLANKS)}\s/|]*")
SUMS_HEADING = re.compile(r"^\W*(cage\W*)?(sums?|totals?)\b[\s:=,;]*", re.I)
CLUES_HEADING = re.compile(r"\W*(clues|givens)\W*", re.I)
NAMED_SUM = re.compile(r"(\w{1,3})\s*(?:[=:]|->|→)\s*(\d{1,3})\b|\b([A-Za-z]\w{0,2})\W+(\d{1,3})\b")
LONGEST_GAP = 9
SUM_KEYS = ("sum", "total", "value", "target")
PLACE_KEYS = (("row", "r", "y"), ("column", "col", "c", "x"))
CLUE_KEYS = ("clues", "givens", "board", "puzzle", "grid")


def in_notation(text: str) -> list[str]:
    """As a line, a field or a part of a link."""
    text = unquote(text)
    boards = []
    for found in NOTATION.finditer(text) if ":" in text else ():
        before = CLUES.match(text[: found.start()][::-1])
        words = before[0][::-1].split() if before else []
        # A number before the board is no part of it.
        run = words[-1] if words and len(words[-1]) > CELLS // 2 else "".join(words)
        if found["cut"] and len(run) < CELLS:
            continue
        if found["cut"]:
            raise InputError("the Killer has no sums, or was cut off; write it as CLUES:CAGES:SUMS")
        clues = parse_board(SPACING.sub("", run)) if run else NO_CLUES
        boards.append(with_listed_sums(clues, _labels(found["cages"]), _numbers(found["sums"])))
    return boards


def _labels(text: str) -> list[str]:
    words = re.findall(r"[^\s,;/|]+", text)
    return words if len(words) > CELLS // 2 else list("".join(words))


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", text)]


def _row(text: str) -> list[str]:
    """A row of labels or sums: in cells, spaced, or a character each."""
    text = without_comment(text)
    if len(cells := cells_of(text)) >= CLASSIC - 1:
        while len(cells) > CLASSIC and not cells[-1]:
            cells.pop()
        return cells
    words = SPACING.sub(" ", " ".join(cells)).split()
    return list("".join(words)) if len(words) == 1 or list(map(len, words)) == [3] * 3 else words


def _is_row(cells: list[str]) -> bool:
    is_short = all(re.fullmatch(r"\w{0,3}|[-.?*]", cell) for cell in cells)
    return abs(len(cells) - CLASSIC) <= 1 and is_short


def _are_cages(rows: list[list[str]]) -> bool:
    """Unlike digits or notes, many labels stand beside or above themselves."""
    lines = [*rows, *zip(*rows, strict=False)]
    paired = {one for line in lines for one, other in pairwise(line) if one == other}
    labels = {label for row in rows for label in row}
    return len(paired) >= CLASSIC and len(labels - MARKS) > 3


def grid(lines: Lines) -> list[str]:
    """Nine rows of labels, and below them the sums."""
    if not _is_row(_row(*lines.texts(1))):
        return []
    gap = len(list(takewhile(is_in_doubt, lines.texts(LONGEST_GAP))))
    rows = list(takewhile(_is_row, map(_row, lines.texts(gap + CLASSIC + 1)[gap:])))
    is_word = ["".join(row).isalpha() for row in rows]
    is_title = len(rows) > CLASSIC and is_word[0] and is_word[-1] == is_word[-2]
    if is_title or not _are_cages(rows := rows[:CLASSIC]):
        return []
    labels = _labels_of_rows(rows)
    count = len(cells_by_label(labels))
    lines.take(gap + CLASSIC)
    while lines.peek(1) and _is_gap(lines.first):
        lines.take()
    named = _take_grid_of_sums(lines, labels) or _take_named_sums(lines, labels)
    listed = [] if named else _take_listed_sums(lines, count)
    if not named and not listed:
        raise InputError("no sums follow these cages; write them below, as a=12 b=7")
    clues = _take_clues(lines)
    return [
        with_named_sums(clues, labels, named) if named else with_listed_sums(clues, labels, listed)
    ]


def _labels_of_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    for number, row in enumerate(rows, start=1):
        if len(row) != CLASSIC:
            raise InputError(f"row {number} of the cages has {counted(len(row), 'cell')}, not 9")
    return [label for row in rows for label in row]


def _is_gap(text: str) -> bool:
    """An empty row, or a heading."""
    return not re.search(r"\d", text) and set(_row(text)) != {"."}


def _take_grid_of_sums(lines: Lines, labels: list[str]) -> list[tuple[str, int]]:
    """Each stands in one cell of its cage, or in all. A sheet does not keep an empty last row."""
    blanks = {*NO_LABELS, "0"}

    def is_row(row: list[str]) -> bool:
        return len(row) == CLASSIC and all(cell in blanks or cell.isdecimal() for cell in row)

    rows = list(takewhile(is_row, map(_row, lines.texts(CLASSIC))))
    if len(rows) < CLASSIC - 1:
        return []
    lines.take(len(rows))
    cells = zip(labels, (cell for row in rows for cell in row), strict=False)
    return [(label, int(cell)) for label, cell in cells if cell not in blanks]


def _take_named_sums(lines: Lines, labels: list[str]) -> list[tuple[str, int]]:
    sums: list[tuple[str, int]] = []
    while pairs := _named_sums(SUMS_HEADING.sub("", without_comment(lines.first))):
        # The next board's title, such as "No 2", is no sum.
        if {label for label, _ in sums} >= set(labels) and "=" not in lines.first:
            break
        sums += pairs
        lines.take()
    return sums


def _named_sums(text: str) -> list[tuple[str, int]]:
    text = re.sub(r"\bcage\b|[\"']", "", text, flags=re.I)
    if pair := re.fullmatch(r"\W*(\d\d?)[\s,;]+(\d\d?)\W*", text):
        return [(pair[1], int(pair[2]))]
    if re.search(r"\w", NAMED_SUM.sub("", text)):
        return []
    return [(a or b, int(first or second)) for a, first, b, second in NAMED_SUM.findall(text)]


def _take_listed_sums(lines: Lines, count: int) -> list[int]:
    sums: list[int] = []
    while len(sums) < count:
        text = SUMS_HEADING.sub("", without_comment(lines.first))
        if not re.fullmatch(r"\W*(\d{1,3}\b\W*)+", text):
            break
        sums += _numbers(text)
        lines.take()
    return sums


def _take_clues(lines: Lines) -> str:
    while lines.peek(1) and is_in_doubt(*lines.texts(1)):
        lines.take()
    if not CLUES_HEADING.fullmatch(lines.first):
        return NO_CLUES
    return read_grid(lines.take(1 + CLASSIC)[1:])


def is_record(value: Any) -> bool:
    """Whether a value of JSON, or a table's row, has a Killer in parts."""
    if isinstance(value, list):
        return bool(value) and all(_is_cage(cage) for cage in value)
    fields = _lowered(value)
    cages = fields.get("cages")
    has_cages = isinstance(cages, list | dict | str) and len(cages) >= CLASSIC - 1
    return has_cages and not any(NOTATION.search(str(fields.get(key))) for key in CLUE_KEYS)


def _lowered(value: Any) -> dict[str, Any]:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _is_cage(value: Any) -> bool:
    return "cells" in (fields := _lowered(value)) and any(key in fields for key in SUM_KEYS)


def from_record(value: Any) -> str:
    fields = _lowered(value) or {"cages": value}
    cages, sums = fields["cages"], fields.get("sums", fields.get("totals"))
    given = next((fields[key] for key in CLUE_KEYS if len(str(fields.get(key))) >= CELLS), None)
    clues = parse_board(SPACING.sub("", "".join(_flat(given, ".")))) if given else NO_CLUES
    if sums is None and not isinstance(cages, str):
        named = cages if isinstance(cages, dict) else dict(enumerate(cages, start=1))
        parts = {str(label): _cells_and_sum(cage) for label, cage in named.items()}
        labels = _labels_of_cells({label: cells for label, (cells, _) in parts.items()})
        return with_named_sums(clues, labels, [(one, total) for one, (_, total) in parts.items()])
    if isinstance(cages, list) and CLASSIC < len(cages) < CELLS:
        labels = _labels_of_cells({str(label): cells for label, cells in enumerate(cages, start=1)})
        sums = dict(enumerate(sums, start=1)) if isinstance(sums, list) else sums
    else:
        labels = _labels(" ".join(_flat(cages, ".")))
    if isinstance(sums, dict):
        return with_named_sums(clues, labels, [(str(one), _sum(sums[one])) for one in sums])
    text = " ".join(_flat(sums, "0")) if sums else ""
    if named_sums := _named_sums(text):
        return with_named_sums(clues, labels, named_sums)
    if len(numbers := _numbers(text)) == CELLS:
        pairs = zip(labels, numbers, strict=False)
        return with_named_sums(clues, labels, [pair for pair in pairs if pair[1]])
    return with_listed_sums(clues, labels, numbers)


def _flat(value: Any, empty: str) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _flat(item, empty)]
    text = f"{value:g}" if isinstance(value, float) else as_typed(str(value))
    return [empty if value in (None, "") else text]


def _sum(value: Any) -> int:
    if not re.fullmatch(r"\d{1,9}(\.0)?", str(value)):
        raise InputError(f"{str(value)[:20]!r} is not a cage's sum")
    return int(float(value))


def _cells_and_sum(cage: Any) -> tuple[Any, int]:
    if _is_cage(cage):
        fields = _lowered(cage)
        return fields["cells"], _sum(next(fields[key] for key in SUM_KEYS if key in fields))
    match cage:
        case [int(total), list(cells)] | [list(cells), int(total)]:
            return cells, total
    raise InputError('each cage needs its "cells" and its "sum", or the board its "sums"')


def _labels_of_cells(cages: Mapping[str, Any]) -> list[str]:
    """A cell is a number, [row, column] or "r1c1". They may count from 0 or from 1."""
    places = [
        (label, _place(cell))
        for label, cells in cages.items()
        for cell in (cells if isinstance(cells, list) else re.split(r"[\s,]+", str(cells)))
    ]
    first = int(all(min(place) > 0 for _, place in places))
    labels = [""] * CELLS
    for label, place in places:
        if max(place) - first >= (CELLS if len(place) == 1 else CLASSIC):
            raise InputError(f"cage {label} has the cell {place}, which is outside a 9×9")
        cell = place[-1] - first + (place[0] - first) * CLASSIC * (len(place) - 1)
        if labels[cell]:
            name = cell_name(cell, CLASSIC)
            raise InputError(f"{name} is in both cage {labels[cell]} and cage {label}")
        labels[cell] = label
    return labels


def _place(cell: Any) -> list[int]:
    if fields := _lowered(cell):
        cell = [next((fields[key] for key in keys if key in fields), "") for keys in PLACE_KEYS]
    if not re.fullmatch(r"\d\d?|\[\d\d?, \d\d?\]|r\dc\d", str(cell), re.I):
        raise InputError(f"{str(cell)[:20]!r} is not a cell; write it as [row, column]")
    return _numbers(str(cell))
