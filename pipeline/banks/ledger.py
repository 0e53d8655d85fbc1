"""The record of what has been published, which shows when a whole bank is lost or swapped.

It covers the generated banks. A setter's pack is withdrawn by deleting it.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from pipeline.banks.store import FORMAT_VERSION, RESTORE, Banks, refuse_newer
from pipeline.games.plans import Row
from pipeline.support.errors import PurrzleError
from pipeline.support.hashing import short_hash

LEDGER = "published.json"

# By bank: how many slots it has, and a digest of their seals.
Ledger = dict[str, tuple[int, str]]


def ledger_text(banks: Banks) -> str:
    entries = {
        name: {"rows": len(bank.rows), "digest": _digest(bank.rows)}
        for name, bank in sorted(banks.items())
        if not bank.is_pack
    }
    return json.dumps({"format_version": FORMAT_VERSION, "banks": entries}, indent=2) + "\n"


def read_ledger(folder: Path, banks: Banks) -> Ledger:
    """With no generated bank left in the folder, the site starts anew."""
    path = folder / LEDGER
    if not path.exists() or all(bank.is_pack for bank in banks.values()):
        return {}
    try:
        content = json.loads(path.read_bytes())
        refuse_newer(path, int(content["format_version"]))
        return {name: (int(of["rows"]), of["digest"]) for name, of in content["banks"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise PurrzleError(f"{path} is damaged; {RESTORE}.") from None


def refuse_losses(ledger: Ledger, banks: Banks) -> None:
    for name, (rows, digest) in ledger.items():
        if name not in banks:
            raise PurrzleError(f"{name} is missing; {RESTORE}, or run `purrzle build`.")
        if _digest(banks[name].rows[:rows]) != digest:
            raise PurrzleError(
                f"{name} would not hold the {rows:,} puzzles that it was published with; {RESTORE}."
            )


def _digest(rows: Sequence[Row]) -> str:
    return short_hash(*(row["seal"] for row in rows))
