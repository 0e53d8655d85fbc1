"""`export`: writes a bank in forms that other programs read."""

from pathlib import Path
from typing import Any

from pipeline.banks.bank import HISTORY_COLUMNS, Bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of
from pipeline.commands.row_files import FORMS, form_for, write_out
from pipeline.config.settings import load_config
from pipeline.games.rows import CREDIT_COLUMNS, Columns, Row
from pipeline.support.errors import InputError

# Only the pipeline has a use for these.
PRIVATE_COLUMNS = ("seal", "generator_version", "grader_version", "asked_level", *HISTORY_COLUMNS)


def run(data: DataFolder, name: str, asked: str | None, out: Path) -> None:
    bank = data.require_bank(name)
    forms: dict[str, Any] = {**FORMS, **bank.game.display.export_formats}
    if asked and asked not in forms:
        raise InputError(
            f"--format is {asked!r}, but for {bank.name} it should be one of {', '.join(forms)}."
        )
    form = form_for(out, data, "csv", asked)
    write_out(forms[form](public_rows(data, bank)), out)


def public_rows(data: DataFolder, bank: Bank) -> list[dict[str, Any]]:
    rows, columns = _as_on_site(data, bank) if bank.is_daily else (bank.rows, bank.stored_columns)
    names = [name for name in columns if name not in PRIVATE_COLUMNS]
    return [{name: row.get(name) for name in names} for row in rows]


def _as_on_site(data: DataFolder, bank: Bank) -> tuple[list[Row], Columns]:
    """A series from Daily #1, with its specials. Their credits are columns once it has one."""
    banks, start = data.require_series(bank.series), load_config(data.root).daily.start
    days = [row for row in days_of(bank.series, banks) if row["date"] >= start]
    credits = CREDIT_COLUMNS if any("author" in row for row in days) else {}
    rows = [bank.column_defaults | row for row in days]
    styled = bank.game.columns.style if any(row.get("colours") for row in rows) else {}
    return rows, {**bank.stored_columns, **styled, **credits}
