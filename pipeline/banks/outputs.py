"""What `--out` may name: a file that the command can write, and that no data folder holds."""

from collections.abc import Collection
from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import LEDGER
from pipeline.support.errors import InputError
from pipeline.support.words import listed

# A name with no ending, such as /dev/stdout, gets the command's usual format.
PAGE = (".html", ".htm", "")


def check_output(out: Path, data: DataFolder, endings: Collection[str]) -> str:
    """The ending, which decides the format. A file in site/root/ is there to be published."""
    if out.is_dir():
        raise InputError(f"--out {out} is a folder, and a file's name is needed.")
    target = out.resolve()
    kept = kept_folder_around(out, data)
    if kept and not (kept.name == "site" and target.is_relative_to(kept.resolve() / "root")):
        raise InputError(
            f"--out {out} is within {kept}, a data folder's own; choose another place."
        )
    if target.name.lower() in (LEDGER, data.config.name) or target == data.config.resolve():
        raise InputError(f"--out {out} is a data folder's own file; choose another name.")
    if (ending := out.suffix.lower()) not in endings:
        fault = f"this command writes no {ending} file" if ending else "that names no format"
        known = listed([one for one in endings if one], "or")
        raise InputError(f"--out is {out}, but {fault}. End the name in {known}.")
    return ending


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
