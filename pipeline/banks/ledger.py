"""The record of what has been published, which shows a bank that is lost, swapped or edited.

A pack is withdrawn by deleting its file. Its entry stays, because players' results stay too.
"""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipeline.banks.bank import RESTORE, Bank, Banks, is_imported
from pipeline.banks.bank_file import FORMAT_VERSION, refuse_newer
from pipeline.games.rows import Row
from pipeline.support.errors import PurrzleError
from pipeline.support.hashing import short_hash
from pipeline.support.usual_folders import command_line

LEDGER = "published.json"
CONFLICT_MARK = re.compile(rb"^<{7}", re.M)


class Entry(NamedTuple):
    """How many slots a bank has, and a digest of their seals."""

    rows: int
    digest: str

    def is_kept_by(self, bank: Bank) -> bool:
        return _digest(bank.rows[: self.rows]) == self.digest


class Ledger(NamedTuple):
    entries: Mapping[str, Entry] = {}
    # The date of Daily #1 in the last build.
    start: date | None = None
    # By bank: a digest of its whole rows, as they were when they passed their proofs.
    passed: Mapping[str, str] = {}

    def recording(self, banks: Banks) -> "Ledger":
        """Every row of these banks has passed."""
        entries = {name: Entry(len(bank.rows), _digest(bank.rows)) for name, bank in banks.items()}
        passed = {name: _whole_digest(bank) for name, bank in banks.items()}
        return Ledger({**self.entries, **entries}, self.start, {**self.passed, **passed})

    def is_kept_by(self, bank: Bank) -> bool:
        return bank.name not in self.entries or self.entries[bank.name].is_kept_by(bank)

    def vouches_for(self, bank: Bank) -> bool:
        return self.passed.get(bank.name) == _whole_digest(bank)

    def as_text(self) -> str:
        parts: dict[str, dict[str, object]] = {"banks": {}}
        for name, entry in sorted(self.entries.items()):
            passed = {"passed": self.passed[name]} if name in self.passed else {}
            part = parts.setdefault("packs" if is_imported(name) else "banks", {})
            part[name] = entry._asdict() | passed
        start = {"start": str(self.start)} if self.start else {}
        return json.dumps({"format_version": FORMAT_VERSION, **start, **parts}, indent=2) + "\n"


def read_ledger(folder: Path, is_needed: bool = True) -> Ledger:
    """One that is damaged, and not needed, reads as empty."""
    refuse_conflict(folder)
    path = folder / LEDGER
    if not path.exists():
        return Ledger()
    try:
        content = json.loads(path.read_bytes())
        refuse_newer(path, int(content["format_version"]))
        entries = content["banks"] | content.get("packs", {})
        return Ledger(
            {name: Entry(int(entry["rows"]), entry["digest"]) for name, entry in entries.items()},
            date.fromisoformat(content["start"]) if "start" in content else None,
            {name: entry["passed"] for name, entry in entries.items() if "passed" in entry},
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        if is_needed:
            raise PurrzleError(f"{path} is damaged; {RESTORE}.") from None
        return Ledger()


def has_conflict(folder: Path) -> bool:
    path = folder / LEDGER
    return path.exists() and bool(CONFLICT_MARK.search(path.read_bytes()))


def refuse_conflict(folder: Path) -> None:
    if has_conflict(folder):
        raise conflict_in(folder)


def conflict_in(folder: Path) -> PurrzleError:
    return PurrzleError(
        f"{folder} has a git merge conflict. Taking one side would drop the other's work: "
        f"`{command_line('merge', data=folder.parent)}` keeps both."
    )


def _digest(rows: Sequence[Row]) -> str:
    return short_hash(*(row["seal"] for row in rows))


def _whole_digest(bank: Bank) -> str:
    """A new grader might not pass the same rows."""
    names = list(bank.stored_columns)
    values = [[row.get(name) for name in names] for row in bank.rows]
    return short_hash(bank.name, bank.game.grader_version, json.dumps([names, values], default=str))
