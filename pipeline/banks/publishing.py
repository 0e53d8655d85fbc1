"""The only way into the banks, and the refusals that keep a published slot as it is."""

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import LEDGER, ledger_text, read_ledger, refuse_losses
from pipeline.banks.store import Bank, Banks, write_banks
from pipeline.banks.verify import remember_verified, verify
from pipeline.config.settings import Config
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def publish(
    data: DataFolder, before: Banks, filled: Banks, workers: Workers, replace: bool = False
) -> Banks:
    """Verify the rows that are new since `before`, which has passed, and then write them."""
    banks = {**before, **filled}
    if not replace:
        refuse_losses(read_ledger(data.banks, before), banks)
    changed = [bank for name, bank in filled.items() if bank != before.get(name)]
    if changed or replace:
        trusted = {name: _rows_in_common(bank, banks[name]) for name, bank in before.items()}
        verify(banks, workers, trusted)
        write_banks(data.banks, changed, {LEDGER: ledger_text(banks)})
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
        if bank.is_pack or bank.faults:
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
