"""Reads the files that are not text: a workbook's sheets, and Parquet with a `board` column."""

import csv
import re
import zlib
from collections.abc import Iterator
from io import BytesIO, StringIO
from struct import unpack
from zipfile import BadZipFile, ZipFile

import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from pipeline.reading.lines import OnSkip, Skip, as_field, read_text_boards
from pipeline.reading.notation import Entry, Notation
from pipeline.reading.text import Line, as_typed, at
from pipeline.support.errors import InputError

LARGEST_BYTES = 20_000_000
LARGEST_UNPACKED_BYTES = 400_000_000
# From A1 to a sheet's last row and column. The library fills all of that in, at 32 bytes a cell.
MOST_CELLS = 5_000_000
ROWS_SAMPLED = 100
LARGEST_SIDE = 9
# Where each kind of workbook says how far its sheets reach.
XLSX_FILLED_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>/]*>\s*<\w""")
XLSB_DIMENSIONS = re.compile(rb"(?s)\x94\x01\x10(.{16})")
XLS_DIMENSIONS = re.compile(rb"(?s)\0\x02\x0e\0..\0\0(..[\0\1]\0.\0.[\0\1])\0\0")
ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?![\w-])([^<>]*)")
ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,9})""")


def read_parquet(notation: Notation, content: bytes) -> Iterator[Entry]:
    try:
        with pq.ParquetFile(pa.BufferReader(content)) as file:
            wanted = ("board", "title", "author", *notation.setup_fields)
            names = [name for name in wanted if name in file.schema_arrow.names]
            if "board" not in names:
                raise InputError("row 1: there is no column named board")
            batches = file.iter_batches(columns=names, use_threads=False)
            for number, row in enumerate((row for one in batches for row in one.to_pylist()), 1):
                fields = {name: text for name, value in row.items() if (text := as_field(value))}
                with at(f"row {number}"):
                    board = notation.from_field(as_typed(fields.get("board", "")))
                yield f"row {number}", board, fields
    except (pa.ArrowException, OSError, ValueError):
        raise InputError("as Parquet: the file is truncated or damaged") from None


def read_workbook(notation: Notation, content: bytes, on_skip: OnSkip) -> Iterator[Entry]:
    last = ""
    for sheet in _visible_sheets(content, on_skip):
        entries = read_text_boards(notation, _lines(notation, sheet), on_skip, last)
        try:
            for place, board, fields in entries:
                last = board or last
                yield f"sheet {sheet.name}, {place}", board, fields
        except InputError as error:
            raise InputError(f"sheet {sheet.name}, {error}") from None


def _visible_sheets(content: bytes, on_skip: OnSkip) -> Iterator[CalamineSheet]:
    try:
        _check_sheets(content, on_skip)
        workbook = CalamineWorkbook.from_filelike(BytesIO(content))
        for sheet in workbook.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                on_skip(Skip.HIDDEN, repr(sheet.name))
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                yield workbook.get_sheet_by_name(sheet.name)
    except (CalamineError, BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError("as a workbook: it is locked, damaged, or another kind of file") from None


def _lines(notation: Notation, sheet: CalamineSheet) -> Iterator[Line]:
    """Tab-separated. A sheet that would fit in a grid from A1 is taken to be that grid."""
    if not (sheet.start and sheet.end):
        return
    top = sheet.to_python(nrows=ROWS_SAMPLED)
    side = notation.side_of_grid((_as_text(cell) for row in top for cell in row), sheet.width)
    is_small = max(sheet.end) < side
    rows = sheet.to_python(skip_empty_area=not is_small)
    rows += [[]] * (side - len(rows) if is_small else 0)
    # A grid that starts further in, and is too narrow, may lack its first column or its last.
    width = side if is_small or not sheet.start[1] or side == LARGEST_SIDE else 0
    empty_rows = 0
    for number, row in enumerate(rows, start=1 if is_small else sheet.start[0] + 1):
        empty_rows = empty_rows + 1 if row.count("") == len(row) else 0
        # More empty rows than a grid has are only a gap.
        if empty_rows <= side:
            cells = [*map(_as_text, row), *[""] * (width - len(row))]
            csv.writer(text := StringIO(), delimiter="\t").writerow(cells)
            yield Line(number, text.getvalue().rstrip("\r\n"))


def _as_text(cell: object) -> str:
    """The library gives a whole number as a float."""
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _check_sheets(content: bytes, on_skip: OnSkip) -> None:
    if len(content) > LARGEST_BYTES:
        raise InputError(f"as a workbook: it is over {LARGEST_BYTES // 10**6} MB; save it as CSV")
    for rows, columns in _sizes_of_sheets(content, on_skip):
        if rows * columns > MOST_CELLS:
            raise InputError(
                f"as a workbook: a sheet reaches as far as {_column_name(columns)}{rows}, which "
                f"makes over {MOST_CELLS:,} cells; clear what lies far from the boards"
            )


def _sizes_of_sheets(content: bytes, on_skip: OnSkip) -> Iterator[tuple[int, int]]:
    """Rows and columns. The library can tell them only once it has filled a sheet in."""
    if not content.startswith(b"PK"):
        for record in XLS_DIMENSIONS.findall(content):
            yield unpack("<I2xH", record)
        return
    with ZipFile(BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED_BYTES:
            limit = LARGEST_UNPACKED_BYTES // 10**6
            raise InputError(f"as a workbook: it unpacks to over {limit} MB; save it as CSV")
        for name in archive.namelist():
            if name == "content.xml":
                yield from _ods_sizes(archive.read(name), on_skip)
            elif re.search(r"sheets/[^/]*\.bin$", name):
                for record in XLSB_DIMENSIONS.findall(archive.read(name)[:200]):
                    last_row, last_column = unpack("<4xI4xI", record)
                    yield last_row + 1, last_column + 1
            elif name.endswith(".xml"):
                yield _xlsx_size(archive.read(name), on_skip)


def _xlsx_size(sheet: bytes, on_skip: OnSkip) -> tuple[int, int]:
    rows, letters = 0, {b"A"}
    for cell in XLSX_FILLED_CELL.finditer(sheet):
        rows = max(rows, int(cell[2]))
        letters.add(cell[1])
        # The library gives these as empty, which in a Sudoku is a blank.
        if b' t="e"' in cell[0]:
            on_skip(Skip.ERROR, (cell[1] + cell[2]).decode())
    return rows, max(map(_column_number, letters))


def _ods_sizes(content: bytes, on_skip: OnSkip) -> Iterator[tuple[int, int]]:
    """So far, at each filled cell. One tag stands for any number of like rows or cells."""
    row = column = widest = 0
    for tag, attributes in (found.groups() for found in ODS_TAG.finditer(content)):
        count = int(repeats[1]) if (repeats := ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            row = widest = 0
        elif tag == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b'value-type="error"' in attributes:
                on_skip(Skip.ERROR, f"{_column_name(column)}{row}")
            if b"value-type" in attributes:
                yield row, (widest := max(widest, column))


def _column_number(letters: bytes) -> int:
    return _column_number(letters[:-1]) * 26 + letters[-1] - ord("@") if letters else 0


def _column_name(number: int) -> str:
    return _column_name((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""
