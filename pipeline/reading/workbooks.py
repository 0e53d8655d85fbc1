"""Reads a workbook's sheets as the lines of tab-separated files."""

import csv
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from pipeline.reading.text import Line
from pipeline.support.errors import InputError

LARGEST_BYTES = 20_000_000


def read_sheets(path: Path, side: int) -> Iterator[tuple[str, Iterator[Line]]]:
    """A sheet that ends within `side` rows and columns is taken to be that large."""
    if path.stat().st_size > LARGEST_BYTES:
        raise InputError(f"as a workbook: it is over {LARGEST_BYTES // 10**6} MB; save it as CSV")
    try:
        with path.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
        sheets = [workbook.get_sheet_by_name(name) for name in workbook.sheet_names]
    except CalamineError:
        raise InputError("as a workbook: it is damaged, or another kind of file") from None
    for sheet in (sheet for sheet in sheets if sheet.start and sheet.end):
        is_small = max(sheet.end or ()) < side
        rows = sheet.to_python(skip_empty_area=not is_small)
        rows += [[]] * (side - len(rows) if is_small else 0)
        texts = (_as_text([*row, *[""] * (side - len(row))]) for row in rows)
        first = 1 if is_small or not sheet.start else sheet.start[0] + 1
        yield sheet.name, (Line(*numbered) for numbered in enumerate(texts, start=first))


def _as_text(cells: list[object]) -> str:
    text = StringIO()
    csv.writer(text, delimiter="\t").writerow(str(cell).removesuffix(".0") for cell in cells)
    return text.getvalue().rstrip("\r\n")
