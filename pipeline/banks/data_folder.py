"""Where things are in a data folder, and the lock that keeps two writers out of it."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

from filelock import Timeout

from pipeline.banks.bank import RESTORE, Bank
from pipeline.banks.bank_file import bank_paths, read_bank
from pipeline.banks.ledger import refuse_conflict
from pipeline.banks.on_site import is_on_site
from pipeline.config.settings import Config
from pipeline.games.calendar import Series
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.files import holding_lock
from pipeline.support.folders import recover_folder
from pipeline.support.usual_folders import DATA, OUT, command_line


@dataclass(frozen=True)
class DataFolder:
    root: Path
    # The running command's --out and --seed, which the commands that it advises need too.
    out: Path = OUT
    seed: int | None = None

    @classmethod
    def existing(cls, root: Path, out: Path = OUT, seed: int | None = None) -> Self:
        """For every command but `init` and `build`, so that a typo starts no site."""
        if not root.exists():
            start = command_line("init", root, data=DATA)
            raise InputError(
                f"There is no data folder at {root}. Name yours with --data, "
                f"or start one there with `{start}`."
            )
        data = cls(root, out, seed)
        recover_folder(data.banks)
        return data

    @property
    def config(self) -> Path:
        return self.root / "config.toml"

    @property
    def banks(self) -> Path:
        return self.root / "banks"

    @property
    def work(self) -> Path:
        return self.root / "work"

    @property
    def overrides(self) -> Path:
        return self.root / "site"

    @property
    def holds_site(self) -> bool:
        return self.config.is_file() or self.banks.is_dir()

    def command(self, name: str, *words: object) -> str:
        """One that acts on this folder, quoted for a message."""
        seed = (
            ("--seed", self.seed) if self.seed is not None and name in ("build", "replan") else ()
        )
        out = self.out if name == "build" else OUT
        return f"`{command_line(name, *words, *seed, data=self.root, out=out)}`"

    def how_to_replace(self, only: Collection[str] = ()) -> str:
        flags = ["--fresh", "--replace-published", *(w for name in only for w in ("--only", name))]
        what = "every bank" if not only else "that bank" if len(only) == 1 else "those banks"
        return (
            f"{self.command('build', *flags)} makes {what} again, "
            "and so changes puzzles that players may have results for."
        )

    def read_banks(self, config: Config | None = None) -> dict[str, Bank]:
        """With a `config`, only those that its site uses."""
        refuse_conflict(self.banks)
        paths = bank_paths(self.banks)
        return {p.stem: read_bank(p) for p in paths if not config or is_on_site(p.stem, config)}

    def require_banks(self, config: Config | None = None) -> dict[str, Bank]:
        if banks := self.read_banks(config):
            return banks
        raise InputError(f"There are no banks in {self.banks}; {self.command('build')} makes them.")

    def require_bank(self, name: str) -> Bank:
        """One bank, whose file and seals are intact. Its boards are not proved again."""
        refuse_conflict(self.banks)
        paths = {path.stem: path for path in bank_paths(self.banks)}
        if not (path := paths.get(Path(name).name.removesuffix(".parquet"))):
            known = f"choose from {', '.join(paths)}" if paths else f"run {self.command('build')}"
            raise InputError(f"There is no bank called {name} in {self.banks}; {known}.")
        return intact(read_bank(path))

    def require_series(self, series: Series) -> dict[str, Bank]:
        """Its bank and any specials, likewise."""
        specials = f"{series.game}-specials"
        names = [series.bank, *([specials] * (self.banks / f"{specials}.parquet").exists())]
        return {name: self.require_bank(name) for name in names}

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


def intact(bank: Bank) -> Bank:
    edited = (
        f"slot {row['slot']} has been edited" for row in bank.rows if row["seal"] != bank.seal(row)
    )
    if fault := next(chain(bank.faults, edited), None):
        raise PurrzleError(f"{bank.name}: {fault}; {RESTORE}.")
    return bank
