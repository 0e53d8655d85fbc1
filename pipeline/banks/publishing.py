"""The only way into the banks, and the refusals that keep a published slot as it is."""

from collections.abc import Collection

from pipeline.banks.bank import Bank, Banks, is_imported
from pipeline.banks.bank_file import write_bank
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import (
    LEDGER,
    DamagedLedgerError,
    entries_of,
    ledger_text,
    read_ledger,
    refuse_losses,
)
from pipeline.banks.on_site import is_on_site
from pipeline.banks.verified import remember_verified
from pipeline.config.settings import Config
from pipeline.support.errors import InputError
from pipeline.support.files import flush_to_disk
from pipeline.support.folders import copy_files, whole_folder


def publish(
    data: DataFolder,
    config: Config,
    before: Banks,
    filled: Banks,
    may_replace: Collection[str] = (),
) -> Banks:
    """Write the banks that have changed, and the ledger: all of them, or none.

    `before` has been verified, and the new rows of `filled` have been proved.
    """
    banks = {**before, **filled}
    try:
        ledger = read_ledger(data.banks)
    except DamagedLedgerError:
        if not may_replace:
            raise
        ledger = {}
    at_stake = (name for name in ledger if name in banks or is_on_site(name, config))
    refuse_losses({name: ledger[name] for name in at_stake if name not in may_replace}, banks)
    changed = [bank for name, bank in filled.items() if bank != before.get(name)]
    if changed or ledger | entries_of(banks) != ledger:
        with whole_folder(data.banks) as draft:
            copy_files(data.banks, draft)
            for bank in changed:
                write_bank(draft / f"{bank.name}.parquet", bank)
            (draft / LEDGER).write_bytes(ledger_text(ledger | entries_of(banks)).encode())
            for name in (LEDGER, *(f"{bank.name}.parquet" for bank in changed)):
                flush_to_disk(draft / name)
        remember_verified(data, banks)
    return banks


def how_to_replace(seed: int) -> str:
    return (
        f"`make rebuild SEED={seed} REPLACE=1` (`purrzle build --fresh --seed {seed} "
        "--replace-published`), which changes puzzles that players may have results for"
    )


def _rows_in_common(old: Bank, new: Bank) -> int:
    pairs = enumerate(zip(old.rows, new.rows, strict=False))
    differing = (index for index, (first, second) in pairs if first != second)
    return next(differing, min(len(old.rows), len(new.rows)))


def refuse_other_recipe(published: Banks, config: Config) -> None:
    for bank in published.values():
        if is_imported(bank.name) or bank.faults:
            continue
        versions = {(row["generator_version"], row["grader_version"]) for row in bank.rows}
        if bank.seed != config.seed:
            raise _refusal(f"{bank.name} was made from seed {bank.seed}, not {config.seed}", config)
        if versions - {(bank.game.generator_version, bank.game.grader_version)}:
            raise _refusal(f"{bank.name} was made by another generator or grader", config)


def refuse_changed_slots(published: Banks, filled: Banks, config: Config) -> None:
    for name, bank in published.items():
        if name in filled and (same := _rows_in_common(bank, filled[name])) < len(bank.rows):
            raise _refusal(f"{name} would differ from slot {same + 1}", config)


def _refusal(cause: str, config: Config) -> InputError:
    return InputError(
        f"--fresh would change published slots, because {cause}; "
        f"to replace them on purpose, run {how_to_replace(config.seed)}."
    )
