"""Where things are in a data folder, and the lock that keeps two writers out of it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from filelock import Timeout

from pipeline.banks.bank import RESTORE, Bank
from pipeline.banks.bank_file import bank_paths, read_bank
from pipeline.banks.ledger import Ledger, read_ledger
from pipeline.banks.on_site import is_on_site
from pipeline.config.settings import Config
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import holding_lock
from pipeline.support.folders import recover_folder

# An output with such a name would mislead, or would destroy a bank of another data folder.
NEVER_WRITTEN = (".parquet", ".pdf", ".xlsx")


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def banks(self) -> Path:
        return self.root / "banks"

    @property
    def work(self) -> Path:
        return self.root / "work"

    @property
    def overrides(self) -> Path:
        return self.root / "site"

    def read_banks(self, config: Config | None = None) -> dict[str, Bank]:
        """With a `config`, only those that its site uses."""
        paths = bank_paths(self.banks)
        return {p.stem: read_bank(p) for p in paths if not config or is_on_site(p.stem, config)}

    def expected_banks(self, config: Config) -> Ledger:
        """What has been published of the banks that the site uses."""
        ledger = read_ledger(self.banks)
        return {name: entry for name, entry in ledger.items() if is_on_site(name, config)}

    def require_banks(self, config: Config | None = None) -> dict[str, Bank]:
        if banks := self.read_banks(config):
            return banks
        raise InputError(f"There are no banks in {self.banks}; run `purrzle build` to make them.")

    def require_bank(self, name: str) -> Bank:
        """One bank, whose file and seals are intact. Its boards are not proved again."""
        paths = {path.stem: path for path in bank_paths(self.banks)}
        if not (path := paths.get(Path(name).name.removesuffix(".parquet"))):
            known = f"choose from {', '.join(paths)}" if paths else "run `purrzle build` first"
            raise InputError(f"There is no bank called {name} in {self.banks}; {known}.")
        bank = read_bank(path)
        edited = (
            f"slot {row['slot']} has been edited"
            for row in bank.rows
            if row["seal"] != bank.seal(row)
        )
        if fault := next(chain(bank.faults, edited), None):
            raise PurrzleError(f"{bank.name}: {fault}; {RESTORE}.")
        return bank

    def checked_output(self, out: Path) -> Path:
        """A file that a command may write over."""
        if out.is_dir():
            raise InputError(f"--out {out} is a folder, and a file's name is needed.")
        target = out.resolve()
        if target.parent == self.banks.resolve() or target == (self.root / "config.toml").resolve():
            raise InputError(f"--out {out} is among the banks or the config; choose another place.")
        if target.suffix.lower() in NEVER_WRITTEN:
            raise InputError(f"--out is {out}, but this command writes no {target.suffix} file.")
        return out

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The lock is not in work/, which may be deleted at any time."""
        if self.root.is_file():
            raise InputError(f"{self.root} is a file, and --data needs a folder.")
        with ExitStack() as held:
            try:
                held.enter_context(holding_lock(self.root / ".purrzle-lock", wait=False))
            except Timeout:
                raise PurrzleError(
                    f"Another purrzle command is using {self.root}; wait for it to finish."
                ) from None
            recover_folder(self.banks)
            yield
