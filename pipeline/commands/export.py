"""`export`: writes a bank in forms that other programs read."""

import json
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.banks.bank import HISTORY_COLUMNS, Bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.banks.outputs import checked_output
from pipeline.config.settings import load_config
from pipeline.games.rows import CREDIT_COLUMNS, Columns, Row
from pipeline.support.errors import InputError
from pipeline.support.files import write_text

# Only the pipeline has a use for these.
PRIVATE_COLUMNS = ("seal", "generator_version", "grader_version", "asked_level", *HISTORY_COLUMNS)
FORMULA = re.compile(r"'*[=+@-]")


def run(data: DataFolder, name: str, form: str | None, out: Path | None) -> None:
    bank = data.require_bank(name)
    rows, every_column = (
        _as_on_site(data, bank) if bank.is_daily else (bank.rows, bank.stored_columns)
    )
    columns = [column for column in every_column if column not in PRIVATE_COLUMNS]
    formats: dict[str, Callable[[Sequence[Row]], str]] = {
        "csv": partial(_as_csv, columns),
        "jsonl": partial(_as_json_lines, columns),
        "lines": _as_lines,
        **bank.game.display.export_formats,
    }
    if form is None:
        form = "jsonl" if out and out.suffix.lower() == ".jsonl" else "csv"
    if form not in formats:
        raise InputError(
            f"--format is {form!r}, but for {bank.name} it should be one of {', '.join(formats)}."
        )
    text = formats[form](rows)
    if out and out != Path("-"):
        write_text(checked_output(out, data), text)
    else:
        sys.stdout.write(text)


def _as_on_site(data: DataFolder, bank: Bank) -> tuple[list[Row], Columns]:
    """A series from Daily #1, with its specials. Their credits are columns once it has one."""
    banks, start = data.require_series(bank.series), load_config(data.root).daily.start
    days = [row for row in days_of(bank.series, banks) if row["date"] >= start]
    credits = CREDIT_COLUMNS if any("author" in row for row in days) else {}
    rows = [bank.column_defaults | row for row in days]
    styled = bank.game.columns.style if any(row.get("colours") for row in rows) else {}
    return rows, {**bank.stored_columns, **styled, **credits}


def _as_csv(columns: list[str], rows: Sequence[Row]) -> str:
    table = pd.DataFrame(list(rows), columns=columns)
    return table.map(_as_cell).to_csv(index=False, lineterminator="\n")


def _as_cell(value: Any) -> Any:
    """A list gets spaces between its items, and a setter's words never run as a formula."""
    if isinstance(value, list):
        return " ".join(map(str, value))
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def _as_json_lines(columns: list[str], rows: Sequence[Row]) -> str:
    objects = ({name: row.get(name) for name in columns} for row in rows)
    return "".join(f"{json.dumps(item, default=str)}\n" for item in objects)


def _as_lines(rows: Sequence[Row]) -> str:
    return "".join(f"{row['board']}\n" for row in rows)
