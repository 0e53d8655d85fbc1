"""The only way into the banks, and the rule of what may change there.

A day that has begun, and an undated slot, keeps its puzzle. A coming day changes only when the
command says that it may. Nothing but a bank that is replaced on purpose is free of this.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from pipeline.banks.bank import RESTORE, Bank, Banks, is_imported, is_pack
from pipeline.banks.bank_file import write_bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import with_repeats
from pipeline.banks.ledger import LEDGER, Ledger, conflict_in, read_ledger
from pipeline.banks.on_site import is_on_site
from pipeline.banks.verify import verify
from pipeline.config.settings import Config
from pipeline.games.calendar import has_begun
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import flush_to_disk
from pipeline.support.folders import copy_files, whole_folder
from pipeline.support.git import unmerged_files
from pipeline.support.words import counted
from pipeline.support.workers import Workers


class FixedSlotError(InputError):
    """Its `cause` names the first slot that would have changed, and may not."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was changed, because {cause}, which is published for good.")
        self.cause = cause


@contextmanager
def checked_banks(data: DataFolder, config: Config, workers: Workers) -> Iterator[Banks]:
    """Every bank, locked, verified and as it was published."""
    with data.locked():
        banks = data.read_banks()
        verify(banks, workers, read_ledger(data.banks))
        refuse_changes(data, config, banks, banks)
        yield banks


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
    ledger, banks = read_ledger(data.banks, is_needed=not may_replace), {**before, **changed}
    for name in (changed.keys() & before.keys()).difference(may_replace):
        # Players were never given the end of an older copy, or of a bank that is half made.
        old = before[name]
        if old.is_daily and old.rows and ledger.is_kept_by(old) and not old.is_unfinished:
            banks[name] = with_repeats(banks[name], before)
    refuse_changes(data, config, before, banks, may_change_coming, may_replace)
    if written := [bank for name, bank in banks.items() if bank != before.get(name)]:
        write_banks(data, written, ledger.recording(banks))
    elif (recorded := ledger.recording(banks)) != ledger:
        update_ledger(data, recorded)
    return banks


def refuse_changes(
    data: DataFolder,
    config: Config,
    before: Banks,
    after: Banks,
    may_change_coming: bool = False,
    may_replace: Collection[str] = (),
) -> None:
    """The rule: raise unless `after` keeps what has been published.

    That is `before`, and for a bank whose file is lost or swapped, what the ledger says it held.
    """
    ledger, lost = read_ledger(data.banks, is_needed=not may_replace), []
    for name in sorted({*ledger.entries, *after}.difference(may_replace)):
        old = before.get(name, Bank(name, None, []))
        if name not in after:
            lost += [name] if is_on_site(name, config) and not is_pack(name) else []
        elif cause := _first_change(old, after[name], may_change_coming):
            raise FixedSlotError(f"{name} {cause}")
        elif not (ledger.is_kept_by(old) or ledger.is_kept_by(after[name])):
            lost.append(name)
    if lost:
        raise _loss(data, ledger, lost, after)


def _first_change(old: Bank, new: Bank, may_change_coming: bool) -> str:
    if old is new:
        return ""
    olds, news = old.by_place, new.by_place
    # Any other new row follows its bank's last, but a special is laid over a day that has a board.
    for place, row in (news | olds if old.is_specials else olds).items():
        is_kept = place in olds and place in news and old.puzzle(row) == old.puzzle(news[place])
        if is_kept or (may_change_coming and old.is_dated and not has_begun(row["date"])):
            continue
        if old.seed != new.seed:
            return f"was made from seed {old.seed}, not {new.seed}"
        return "would differ " + (f"on {row['date']}" if old.is_dated else f"from slot {place}")
    return ""


def _loss(data: DataFolder, ledger: Ledger, lost: list[str], banks: Banks) -> PurrzleError:
    name, forget = lost[0], f"delete its entry in {data.banks / LEDGER}"
    if name not in banks:
        other = forget if is_imported(name) else f"run {data.command('build')}"
        return PurrzleError(f"{name} is missing; {RESTORE}, or {other}.")
    if unmerged_files(data.banks):
        return conflict_in(data.banks)
    generated = [one for one in lost if not is_imported(one)]
    way_out = (
        f"To move players' results to its new boards, {forget}."
        if is_imported(name)
        else f"If it is gone for good, {data.how_to_replace(generated)}"
    )
    return PurrzleError(
        f"{name} would not hold the {counted(ledger.entries[name].rows, 'puzzle')} that it was "
        f"published with; {RESTORE}. {way_out}"
    )


def update_ledger(data: DataFolder, ledger: Ledger) -> None:
    """Banks that are kept read-only can still be built."""
    with suppress(PermissionError):
        write_banks(data, [], ledger)


def write_banks(data: DataFolder, banks: Collection[Bank], ledger: Ledger) -> None:
    """For what keeps to the rule by its nature, such as a merge of published banks."""
    with whole_folder(data.banks) as draft:
        copy_files(data.banks, draft)
        for bank in banks:
            write_bank(draft / f"{bank.name}.parquet", bank)
        (draft / LEDGER).write_bytes(ledger.as_text().encode())
        for name in (LEDGER, *(f"{bank.name}.parquet" for bank in banks)):
            flush_to_disk(draft / name)
