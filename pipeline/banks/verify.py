"""Proves and grades banked boards again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.banks.bank import RESTORE, Bank, Banks
from pipeline.banks.ledger import Ledger
from pipeline.games.calendar import daily_date
from pipeline.games.examine import examine, grade
from pipeline.games.plans import shares_stream
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import Row
from pipeline.support.console import progress, warn
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.words import counted
from pipeline.support.workers import Workers, batched

MOST_LISTED = 20


class Finding(NamedTuple):
    bank: str
    slot: int
    problem: str
    is_error: bool = True

    def __str__(self) -> str:
        place = f"{self.bank} slot {self.slot}" if self.slot else self.bank
        return f"{place}: {self.problem}"


def verify(banks: Banks, workers: Workers, *ledgers: Ledger) -> None:
    """Raise if anything is wrong. A bank that any of the `ledgers` vouches for needs no proof."""
    findings = [*_file_findings(banks)]
    tasks = [
        (replace(bank, rows=[]), batch)
        for bank in banks.values()
        if not any(ledger.vouches_for(bank) for ledger in ledgers)
        for batch in batched(enumerate(bank.rows, start=1), bank.game.shard_rows // 2)
    ]
    with progress("Verify", sum(len(batch) for _, batch in tasks)) as bar:
        for (_, batch), found in zip(tasks, workers.map(check_rows, tasks), strict=True):
            findings += found
            bar.advance(len(batch))
    for line in _listed([finding for finding in findings if not finding.is_error]):
        warn(line)
    if errors := [finding for finding in findings if finding.is_error]:
        names = ", ".join(dict.fromkeys(error.bank for error in errors))
        raise PurrzleError("\n".join([*_listed(errors), f"{names} did not pass; {RESTORE}."]))


def check_rows(bank: Bank, rows: list[tuple[int, Row]]) -> list[Finding]:
    findings = []
    for slot, row in rows:
        if problem := next(_errors(bank, slot, row), None):
            findings.append(Finding(bank.name, slot, problem))
        elif problem := _grade_difference(bank, row):
            is_current = row["grader_version"] == bank.game.grader_version
            cause = "" if is_current else f" (it was graded by version {row['grader_version']})"
            findings.append(Finding(bank.name, slot, problem + cause, is_error=is_current))
    return findings


def _file_findings(banks: Banks) -> Iterator[Finding]:
    first_use: dict[tuple[str, str], str] = {}
    for name, bank in banks.items():
        yield from (Finding(name, 0, fault) for fault in bank.faults)
        if bank.is_specials:
            # A setter may want one board on two days.
            continue
        scope = bank.game.name if shares_stream(name) else name
        for slot, row in enumerate(bank.rows, start=1):
            if row.get("repeats"):
                continue
            if earlier := first_use.get((scope, row["id"])):
                yield Finding(name, slot, f"the board repeats {earlier}")
            first_use.setdefault((scope, row["id"]), f"{name} slot {slot}")


def _errors(bank: Bank, slot: int, row: Row) -> Iterator[str]:
    """Only the first is read, so each check may rely on those before it."""
    game = bank.game
    for name, value in row.items():
        if value is None or (isinstance(value, list) and None in value):
            yield f"{name} is empty"
    if row["slot"] != slot:
        yield f"the row is numbered {row['slot']}"
    if bank.is_daily and row["date"] != daily_date(slot):
        yield f"the date is {row['date']}, not {daily_date(slot)}"
    if row.get("seed") and not row["seed"].isdecimal():
        yield "the seed is not a whole number"
    try:
        if game.notation.from_field(row["board"]) != row["board"]:
            yield "the board is not in the bank's notation"
        yield from game.proof_faults(row)
    except (InputError, RejectedError) as reason:
        yield f"the proof failed: {reason}"
    if row["id"] != game.identify(row["board"]):
        yield "the id is not this board's"
    if row["seal"] != bank.seal(row):
        yield "this is not the puzzle that was published in this slot"


def _grade_difference(bank: Bank, row: Row) -> str | None:
    found = examine(bank.game, row, [grade])
    if "rejection" in found:
        return found["rejection"]
    for name, value in found.items():
        if name != "grader_version" and row.get(name) != value:
            return f"{name} is stored as {row.get(name)} but grades as {value}"
    return None


def _listed(findings: list[Finding]) -> list[str]:
    lines = [str(finding) for finding in findings[:MOST_LISTED]]
    if rest := findings[MOST_LISTED:]:
        lines.append(f"…and {counted(len(rest), 'other')}")
    return lines
