"""The only way into the banks, and the rule of what may change there.

A day that has begun, and an undated slot, keeps its puzzle. A coming day changes only when the
command says that it may. Nothing but a bank that is replaced on purpose is free of this.
"""

from collections.abc import Collection, Iterator

from pipeline.banks.bank import RESTORE, Bank, Banks, is_imported, is_pack
from pipeline.banks.bank_file import write_bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import with_repeats
from pipeline.banks.ledger import LEDGER, DamagedLedgerError, Ledger, conflict_in, read_ledger
from pipeline.banks.on_site import is_on_site
from pipeline.banks.verified import remember_verified
from pipeline.config.settings import Config
from pipeline.games.calendar import has_begun
from pipeline.games.rows import Row
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import flush_to_disk
from pipeline.support.folders import copy_files, whole_folder
from pipeline.support.git import unmerged_files
from pipeline.support.words import counted


class FixedSlotError(InputError):
    """Its `cause` names the first slot that would have changed, and may not."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was changed, because {cause}, which is published for good.")
        self.cause = cause


def publish(
    data: DataFolder,
    config: Config,
    before: Banks,
    changed: Banks,
    *,
    may_change_coming: bool = False,
    may_replace: Collection[str] = (),
) -> Banks:
    """Write the banks that have changed, and the ledger: all of them, or none.

    `before` has been verified, and the new rows of `changed` have been proved.
    """
    try:
        ledger = read_ledger(data.banks)
    except DamagedLedgerError:
        if not may_replace:
            raise
        ledger = Ledger()
    banks = {**before, **changed}
    for name in changed.keys() - may_replace:
        old = before.get(name, Bank(name, None, []))
        if moved := next(_moved(old, banks[name], may_change_coming), None):
            place = f"on {moved['date']}" if old.is_dated else f"from slot {moved['slot']}"
            raise FixedSlotError(f"{name} would differ {place}")
        if _can_run_out(old, ledger):
            banks[name] = with_repeats(banks[name], before)
    # A bank that was whole answers to the rule. Any other has to come out as it was published.
    whole = (name for name in before if _is_whole(before[name], ledger))
    refuse_losses(data, config, ledger, banks, exempt={*may_replace, *whole})
    written = [bank for name, bank in banks.items() if bank != before.get(name)]
    if written or ledger.recording(banks) != ledger:
        write_banks(data, written, ledger.recording(banks))
        remember_verified(data, banks)
    return banks


def write_banks(data: DataFolder, banks: Collection[Bank], ledger: Ledger) -> None:
    """For what keeps to the rule by its nature: a merge of published banks, or a note."""
    with whole_folder(data.banks) as draft:
        copy_files(data.banks, draft)
        for bank in banks:
            write_bank(draft / f"{bank.name}.parquet", bank)
        (draft / LEDGER).write_bytes(ledger.as_text().encode())
        for name in (LEDGER, *(f"{bank.name}.parquet" for bank in banks)):
            flush_to_disk(draft / name)


def _moved(old: Bank, new: Bank, may_change_coming: bool) -> Iterator[Row]:
    """The rows that break the rule."""
    olds, news = old.by_place, new.by_place
    # Any other new row follows its bank's last, but a special is laid over a day that has a board.
    for place, row in (news | olds if old.is_specials else olds).items():
        is_kept = place in olds and place in news and old.puzzle(row) == old.puzzle(news[place])
        if not is_kept and not (may_change_coming and old.is_dated and not has_begun(row["date"])):
            yield row


def _is_whole(bank: Bank, ledger: Ledger) -> bool:
    return bank.name not in ledger.entries or ledger.entries[bank.name].is_kept_by(bank)


def _can_run_out(bank: Bank, ledger: Ledger) -> bool:
    """Players were never given the end of an older copy, or of a bank that is half made."""
    return bank.is_daily and bool(bank.rows) and _is_whole(bank, ledger) and not bank.is_unfinished


def refuse_losses(
    data: DataFolder, config: Config, ledger: Ledger, banks: Banks, exempt: Collection[str] = ()
) -> None:
    """Raise if a bank is not as the ledger has it, or one that the site needs has gone."""
    entries = {name: entry for name, entry in ledger.entries.items() if name not in exempt}
    for name in entries:
        if name not in banks and is_on_site(name, config) and not is_pack(name):
            other = (
                f"delete its entry in {data.banks / LEDGER}"
                if is_imported(name)
                else f"run {data.command('build')}"
            )
            raise PurrzleError(f"{name} is missing; {RESTORE}, or {other}.")
    if not (
        lost := [name for name in entries if name in banks and not _is_whole(banks[name], ledger)]
    ):
        return
    if unmerged_files(data.banks):
        raise conflict_in(data.banks)
    way_out = (
        f"To move players' results to its new boards, delete its entry in {data.banks / LEDGER}."
        if is_imported(lost[0])
        else "If it is gone for good, "
        + data.how_to_replace([name for name in lost if not is_imported(name)])
    )
    raise PurrzleError(
        f"{lost[0]} would not hold the {counted(entries[lost[0]].rows, 'puzzle')} that it was "
        f"published with; {RESTORE}. {way_out}"
    )
