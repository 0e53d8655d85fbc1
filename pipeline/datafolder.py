"""Where things are in a data folder, and the lock that keeps two writers out of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.errors import InputError, PurrzleError
from pipeline.files import recover_folder
from pipeline.store import Bank, bank_paths, read_bank


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def banks(self) -> Path:
        return self.root / "banks"

    @property
    def work(self) -> Path:
        return self.root / "work"

    def read_banks(self) -> dict[str, Bank]:
        return {path.stem: read_bank(path) for path in bank_paths(self.banks)}

    def require_banks(self) -> dict[str, Bank]:
        if banks := self.read_banks():
            return banks
        raise InputError(f"There are no banks in {self.banks}; run `purrzle build` to make them.")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system releases the lock when its holder dies, so none is ever left stale."""
        if self.root.is_file():
            raise InputError(f"{self.root} is a file, and --data needs a folder.")
        self.work.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.work / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise PurrzleError(
                f"Another purrzle command is using {self.root}; wait for it to finish."
            ) from None
        try:
            recover_folder(self.banks)
            yield
        finally:
            lock.release()
