"""Files and folders that are written whole or not at all."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

AT_FDCWD = -100
RENAME_EXCHANGE = 2  # RENAME_SWAP, on macOS, has the same value.


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Parquet readers pass over names that start with a dot.
    draft = path.with_name(f".{path.name}.draft")
    try:
        with _naming(path):
            yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """A link is followed, and a pipe or a device is written to, not replaced."""
    if path.exists() and not path.is_file():
        path.write_bytes(text.encode())
        return
    with whole_file(path.resolve()) as draft:
        draft.write_bytes(text.encode())


@contextmanager
def whole_folder(path: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `path` if the block ends well."""
    path = path.resolve()
    recover_folder(path)
    draft = _beside(path, "draft")
    draft.mkdir(parents=True)
    try:
        with _naming(path):
            yield draft
        if not path.exists():
            draft.rename(path)
        elif not _exchange(draft, path):
            path.rename(_beside(path, "previous"))
            draft.rename(path)
    finally:
        recover_folder(path)


def recover_folder(path: Path) -> None:
    """Clear up after a replacement of `path`, finished or not."""
    path = path.resolve()
    previous = _beside(path, "previous")
    if previous.exists() and not path.exists():
        previous.rename(path)
    for leftover in (previous, _beside(path, "draft")):
        shutil.rmtree(leftover, ignore_errors=True)


def flush_to_disk(path: Path) -> None:
    """Without this, a power cut can keep a rename and lose the bytes."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """A full disk's error names no file, or only a draft."""
    try:
        yield
    except shutil.Error as errors:
        _, _, cause = errors.args[0][0]
        raise OSError(None, cause, str(path)) from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise OSError(error.errno, cause, str(path)) from None


def _beside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.purrzle-{role}")


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, where the system can. Python has no call for it."""
    if sys.platform == "win32":
        return False
    libc = ctypes.CDLL(None)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(one, other, RENAME_EXCHANGE)
