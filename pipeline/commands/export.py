"""Writes a bank in forms that other programs read."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.store import Bank
from pipeline.games.cats.addresses import has_split_region, write_address
from pipeline.support.console import warn
from pipeline.support.errors import InputError
from pipeline.support.files import write_text

# Only the pipeline has a use for these.
PRIVATE_COLUMNS = ("seal", "generator_version", "grader_version")


def export(folder: Path, name: str, form: str | None, out: Path | None) -> None:
    data = DataFolder(folder)
    if form is None:
        form = "jsonl" if out and out.suffix.lower() == ".jsonl" else "csv"
    if form not in FORMATS:
        raise InputError(f"--format is {form!r}, but it should be one of {', '.join(FORMATS)}.")
    text = FORMATS[form](data.require_bank(name))
    if out and out != Path("-"):
        write_text(data.checked_output(out), text)
    else:
        sys.stdout.write(text)


def _columns(bank: Bank) -> list[str]:
    return [name for name in bank.columns if name not in PRIVATE_COLUMNS]


def _as_csv(bank: Bank) -> str:
    """Lists are written with spaces between their items."""
    table = pd.DataFrame(bank.rows, columns=_columns(bank))
    flat = table.map(lambda cell: " ".join(map(str, cell)) if isinstance(cell, list) else cell)
    return flat.to_csv(index=False, lineterminator="\n")


def _as_json_lines(bank: Bank) -> str:
    objects = ({name: row[name] for name in _columns(bank)} for row in bank.rows)
    return "".join(f"{json.dumps(item, default=str)}\n" for item in objects)


def _as_lines(bank: Bank) -> str:
    return "".join(f"{row['board']}\n" for row in bank.rows)


def _as_addresses(bank: Bank) -> str:
    if bank.game.name != "cats":
        raise InputError(f"--format puzzlink is for cat boards, and {bank.name} has none.")
    split = {row["slot"] for row in bank.rows if has_split_region(row["board"])}
    if split:
        slots = ", ".join(map(str, sorted(split)))
        warn(f"an address cannot hold split regions, so these slots are left out: {slots}.")
    return "".join(
        f"{write_address(row['board'])}\n" for row in bank.rows if row["slot"] not in split
    )


FORMATS: dict[str, Callable[[Bank], str]] = {
    "csv": _as_csv,
    "jsonl": _as_json_lines,
    "lines": _as_lines,
    "puzzlink": _as_addresses,
}
