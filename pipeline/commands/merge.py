"""`merge`: settles a git conflict among the banks, and keeps both sides' work."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.banks.bank import BANK_NAME, Bank, Banks
from pipeline.banks.bank_file import bank_paths, read_bank
from pipeline.banks.data_folder import DataFolder, intact
from pipeline.banks.ledger import LEDGER, Ledger, has_conflict, read_ledger
from pipeline.banks.merging import Choice, Side, UndecidedError, merged_bank, merged_ledger
from pipeline.banks.publishing import write_banks
from pipeline.banks.verify import MOST_LISTED, verify
from pipeline.support import git
from pipeline.support.console import say, warn
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.words import counted, listed
from pipeline.support.workers import Workers

# What is deployed is taken to be the first of these that exists.
DEPLOYED_BRANCHES = ("origin/HEAD", "origin/main", "origin/master", "@{upstream}")


def run(data: DataFolder, prefer: Side | None, deployed: Side | None, workers: Workers) -> None:
    with data.locked(), TemporaryDirectory() as scratch:
        if not (merge := git.find_merge(data.banks)):
            raise InputError(
                f"Git has no conflict in {data.banks}, and its last commit is no merge of two "
                "changes there. Go back to before the merge, and make it again."
            )
        sides = [Path(scratch, name) for name in ("base", "ours", "theirs")]
        for side, version in zip(sides, (merge.base, merge.ours, merge.theirs), strict=True):
            _write_out(data, merge, version, side)
        present = {path.stem: read_bank(path) for path in bank_paths(data.banks)}
        choice = Choice(prefer, deployed or _deployed_side(data, merge))
        try:
            merged, notes = _merged_banks(data, merge, sides, present, choice)
        except UndecidedError as error:
            given = {"--prefer": prefer, "--deployed": deployed}
            flags = [word for flag, side in given.items() if side for word in (flag, side)]
            ours, theirs = (
                data.command("merge", *flags, error.flag, side) for side in ("ours", "theirs")
            )
            raise PurrzleError(
                f"{error} {ours} settles it for your side, and {theirs} for the other. "
                "In a rebase, git calls the other side ours."
            ) from None
        banks = present | merged
        ledgers = [read_ledger(side if LEDGER in merge.by_both else data.banks) for side in sides]
        verify(banks, workers, *ledgers)
        changed = [bank for name, bank in merged.items() if bank != present.get(name)]
        write_banks(data, changed, _ledger_of(ledgers, banks, merged))
    for bank in changed:
        say(f"{bank.name} now has {counted(len(bank.rows), 'board')}, from both sides.")
    for line in notes[:MOST_LISTED]:
        warn(line)
    if rest := notes[MOST_LISTED:]:
        warn(f"…and {counted(len(rest), 'other')}.")
    say(f"The banks are merged. Add {data.banks} in git, commit, and run {data.command('build')}.")


def _merged_banks(
    data: DataFolder, merge: git.Merge, sides: list[Path], present: Banks, choice: Choice
) -> tuple[dict[str, Bank], list[str]]:
    # A finished merge may have been deployed since.
    is_finished = merge.is_committed and not has_conflict(data.banks)
    # Git takes a lone side's file without asking, even if that changes a day that has begun.
    dated = {f"{name}.parquet" for name, bank in present.items() if bank.is_dated}
    merged, notes = {}, []
    for file in sorted(merge.by_both - {LEDGER} | merge.by_one & dated):
        if not BANK_NAME.fullmatch(name := file.removesuffix(".parquet")):
            continue
        base = _bank_at(sides[0] / file, Bank(name, None, []))
        # A file that one side deleted comes back, since the other has worked on it.
        ours, theirs = (_bank_at(side / file, base) for side in sides[1:])
        deployed = {"ours": ours, "theirs": theirs, None: None}[choice.deployed]
        played = present.get(name) if is_finished else deployed
        merged[name], said = merged_bank(base, ours, theirs, played, choice)
        notes += said
    return {name: bank for name, bank in merged.items() if bank.rows or name in present}, notes


def _write_out(data: DataFolder, merge: git.Merge, version: str, folder: Path) -> None:
    folder.mkdir()
    for name in merge.by_both | merge.by_one:
        if content := git.file_at(data.banks, version, name):
            (folder / Path(name).name).write_bytes(content)


def _bank_at(path: Path, otherwise: Bank) -> Bank:
    return intact(read_bank(path)) if path.exists() else otherwise


def _deployed_side(data: DataFolder, merge: git.Merge) -> Side | None:
    def files_of(version: str) -> list[bytes | None]:
        return [git.file_at(data.banks, version, name) for name in sorted(merge.by_both)]

    versions: dict[Side, str] = {"ours": merge.ours, "theirs": merge.theirs}
    branch = next((one for one in DEPLOYED_BRANCHES if git.has_version(data.banks, one)), None)
    return next(
        (side for side, one in versions.items() if branch and files_of(one) == files_of(branch)),
        None,
    )


def _ledger_of(ledgers: list[Ledger], banks: Banks, merged: Banks) -> Ledger:
    """A bank that git settled itself has to be as one side recorded it."""
    ledger = merged_ledger(*ledgers)
    settled = (bank for name, bank in banks.items() if name not in merged)
    if odd := [bank.name for bank in settled if not ledger.is_kept_by(bank)]:
        raise PurrzleError(
            f"{listed(odd)} is as neither side had it. Go back to before the merge, and repeat it."
        )
    return ledger.recording(banks)
