"""Files that are written whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Parquet readers pass over names that start with a dot.
    draft = path.with_name(f".{path.name}.draft")
    try:
        with naming(path):
            yield draft
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    """A link is followed, and a pipe or a device is written to, not replaced."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    with whole_file(path.resolve()) as draft:
        draft.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def flush_to_disk(path: Path) -> None:
    """Without this, a power cut can keep a rename and lose the bytes."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Blame any error on `path`: a full disk's names no file, or only a draft."""
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise OSError(error.errno, cause, str(path)) from None


@contextmanager
def holding_lock(path: Path, wait: bool) -> Iterator[None]:
    """The system releases a lock when its holder dies, so none is ever left stale."""
    with FileLock(path, blocking=wait):
        try:
            yield
        finally:
            # Whoever was waiting for this file sees that it has gone, and makes another.
            with suppress(OSError):
                path.unlink()
