"""Remembers which bank files have passed, so that a build does not prove them again."""

import json

from pipeline.banks.bank import Bank, Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.verify import verify
from pipeline.support.files import write_text
from pipeline.support.hashing import file_hash, short_hash
from pipeline.support.workers import Workers


def verify_changed(data: DataFolder, banks: Banks, workers: Workers) -> None:
    """As `verify`, but without proving again a file that has passed with these very bytes."""
    try:
        passed = set(json.loads((data.work / "verified.json").read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        passed = set()
    same = {name: len(bank.rows) for name, bank in banks.items() if _mark(data, bank) in passed}
    verify(banks, workers, same)
    if len(same) < len(banks):
        remember_verified(data, banks)


def remember_verified(data: DataFolder, banks: Banks) -> None:
    marks = [_mark(data, bank) for bank in banks.values()]
    write_text(data.work / "verified.json", json.dumps(marks))


def _mark(data: DataFolder, bank: Bank) -> str:
    content = file_hash(data.banks / f"{bank.name}.parquet")
    return short_hash(bank.name, content, bank.game.grader_version)
