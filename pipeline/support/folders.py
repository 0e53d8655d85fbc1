"""Folders that are replaced whole or not at all.

The new folder is filled as a *draft* beside the old one, and renamed *ready* once it is complete.
Whoever finds a ready folder puts it in place, so a run that is cut short is finished by the next.
"""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from pipeline.support.console import warn
from pipeline.support.files import flush_to_disk, holding_lock, naming, whole_file


@contextmanager
def whole_folder(path: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `path` if the block ends well."""
    path = path.resolve()
    draft = _beside(path, "draft")
    with naming(path), holding_lock(_beside(path, "lock"), wait=True):
        _finish(path)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        draft.mkdir()
        try:
            yield draft
            draft.rename(_beside(path, "ready"))
        finally:
            _finish(path)


def recover_folder(path: Path) -> None:
    """Clear up after a replacement of `path` that was cut short."""
    path = path.resolve()
    if any(_beside(path, role).exists() for role in ("lock", "draft", "ready")):
        with naming(path), holding_lock(_beside(path, "lock"), wait=True):
            _finish(path)


def copy_files(source: Path, target: Path) -> None:
    """Contents only: a copy of a read-only file could not be replaced in its turn."""
    for path in sorted(source.rglob("*")):
        if path.is_file():
            with whole_file(target / path.relative_to(source)) as copy:
                shutil.copyfile(path, copy)
                flush_to_disk(copy)


def _finish(path: Path) -> None:
    draft, ready = _beside(path, "draft"), _beside(path, "ready")
    _remove(draft)
    if not ready.exists():
        return
    try:
        if path.exists():
            path.rename(draft)
    except OSError:
        # A mount point cannot be renamed, nor a folder in a lower layer of a Docker image.
        _copy_over(ready, path)
        ready.rename(draft)
    else:
        ready.rename(path)
    _remove(draft)


def _copy_over(new: Path, old: Path) -> None:
    """Add before taking away, so that no page is ever missing."""
    for path in sorted(old.rglob("*"), reverse=True):
        twin = new / path.relative_to(old)
        if twin.exists() and (path.is_symlink() or twin.is_dir() != path.is_dir()):
            _delete(path)
    copy_files(new, old)
    for path in sorted(old.rglob("*"), reverse=True):
        if not (new / path.relative_to(old)).exists():
            _delete(path)


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink()


def _remove(folder: Path) -> None:
    """Whatever its permissions, a leftover must never stand in a later run's way."""
    if not folder.exists():
        return
    for inner, _, _ in os.walk(folder):
        with suppress(OSError):
            Path(inner).chmod(stat.S_IRWXU)
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        aside = folder.rename(f"{folder}-{token_hex(4)}")
        warn(f"{aside} holds old files that could not be deleted; they are no longer needed.")


def _beside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.purrzle-{role}")
