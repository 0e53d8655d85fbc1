"""Keeps `--out` from writing over what any data folder holds."""

from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import LEDGER
from pipeline.support.errors import InputError

# An output with such an ending would mislead, or would destroy a bank, a config or a catalogue.
NEVER_WRITTEN = (".parquet", ".pdf", ".xlsx", ".toml", ".po")


def checked_output(out: Path, data: DataFolder) -> Path:
    """A file that a command may write over. One in site/root/ is there to be published."""
    if out.is_dir():
        raise InputError(f"--out {out} is a folder, and a file's name is needed.")
    target = out.resolve()
    kept = kept_folder_around(out, data)
    if kept and not (kept.name == "site" and target.is_relative_to(kept.resolve() / "root")):
        raise InputError(
            f"--out {out} is within {kept}, a data folder's own; choose another place."
        )
    if target.name.lower() == LEDGER or target == data.config.resolve():
        raise InputError(f"--out {out} is a data folder's own file; choose another name.")
    if target.suffix.lower() in NEVER_WRITTEN:
        raise InputError(f"--out is {out}, but this command writes no {target.suffix} file.")
    return out


def kept_folder_around(out: Path, data: DataFolder) -> Path | None:
    """The banks, work tables or overrides that `out` lies in, of this data folder or another."""
    target = out.resolve()
    others = [DataFolder(root) for root in (*out.absolute().parents, *target.parents)]
    folders = [
        kept for other in others if other.holds_site for kept in (other.banks, other.overrides)
    ]
    # Many a folder has a config.toml beside a work/ that is not ours.
    folders += [other.work for other in others if (other.banks / LEDGER).is_file()]
    own = (data.banks, data.work, data.overrides)
    return next((kept for kept in (*own, *folders) if target.is_relative_to(kept.resolve())), None)
