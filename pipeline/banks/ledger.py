"""The record of what has been published, which shows when a whole bank is lost or swapped.

A pack is withdrawn by deleting its file. Its entry stays, because players' results stay too.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.banks.bank import RESTORE, Bank, Banks, is_imported, is_pack
from pipeline.banks.bank_file import FORMAT_VERSION, refuse_newer
from pipeline.games.rows import Row
from pipeline.support.errors import PurrzleError
from pipeline.support.hashing import short_hash
from pipeline.support.words import counted

LEDGER = "published.json"


class Entry(NamedTuple):
    """How many slots a bank has, and a digest of their seals."""

    rows: int
    digest: str

    def is_kept_by(self, bank: Bank) -> bool:
        return _digest(bank.rows[: self.rows]) == self.digest


Ledger = dict[str, Entry]


class DamagedLedgerError(PurrzleError):
    pass


def entries_of(banks: Banks) -> Ledger:
    return {name: Entry(len(bank.rows), _digest(bank.rows)) for name, bank in banks.items()}


def ledger_text(ledger: Ledger) -> str:
    parts: dict[str, dict[str, object]] = {"banks": {}}
    for name, entry in sorted(ledger.items()):
        parts.setdefault("packs" if is_imported(name) else "banks", {})[name] = entry._asdict()
    return json.dumps({"format_version": FORMAT_VERSION, **parts}, indent=2) + "\n"


def read_ledger(folder: Path) -> Ledger:
    path = folder / LEDGER
    if not path.exists():
        return {}
    try:
        content = json.loads(path.read_bytes())
        refuse_newer(path, int(content["format_version"]))
        entries = content["banks"] | content.get("packs", {})
        return {name: Entry(int(entry["rows"]), entry["digest"]) for name, entry in entries.items()}
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise DamagedLedgerError(f"{path} is damaged; {RESTORE}.") from None


def refuse_losses(ledger: Ledger, banks: Banks) -> None:
    for name, entry in ledger.items():
        if name not in banks and not is_pack(name):
            other = f"delete its entry in {LEDGER}" if is_imported(name) else "run `purrzle build`"
            raise PurrzleError(f"{name} is missing; {RESTORE}, or {other}.")
        if name in banks and not entry.is_kept_by(banks[name]):
            way_out = (
                f"To move players' results to its new boards, delete its entry in {LEDGER}."
                if is_imported(name)
                else "To start anew, run `purrzle build --fresh --replace-published`, "
                f"or delete {LEDGER} with the banks."
            )
            raise PurrzleError(
                f"{name} would not hold the {counted(entry.rows, 'puzzle')} that it was published "
                f"with; {RESTORE}. {way_out}"
            )


def _digest(rows: Sequence[Row]) -> str:
    return short_hash(*(row["seal"] for row in rows))
