"""Reads both sides of a git merge. Nothing here changes the repository."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple


class Merge(NamedTuple):
    """The names of the files that both sides changed, and git's names for the three versions."""

    files: list[str]
    base: str
    ours: str
    theirs: str


def unmerged_files(folder: Path) -> list[str]:
    return sorted({line.partition("\t")[2] for line in _lines(folder, "ls-files", "--unmerged")})


def find_merge(folder: Path) -> Merge | None:
    """The merge, rebase or stash that stopped at a conflict, or else the merge just committed."""
    if files := unmerged_files(folder):
        return Merge(files, ":1", ":2", ":3")
    base = "".join(_lines(folder, "merge-base", "HEAD^1", "HEAD^2"))
    if not base or _changed(folder, "HEAD"):
        return None
    files = sorted(_changed(folder, base, "HEAD^1") & _changed(folder, base, "HEAD^2"))
    return Merge(files, base, "HEAD^1", "HEAD^2") if files else None


def file_at(folder: Path, version: str, name: str) -> bytes | None:
    return _git(folder, "cat-file", "blob", f"{version}:./{name}")


def _changed(folder: Path, *versions: str) -> set[str]:
    return set(_lines(folder, "diff", "--name-only", "--no-renames", "--relative", *versions))


def _lines(folder: Path, *arguments: str) -> list[str]:
    return (_git(folder, *arguments) or b"").decode().splitlines()


def _git(folder: Path, *arguments: str) -> bytes | None:
    """None without git, outside a repository, or if there is no such version."""
    if not shutil.which("git"):
        return None
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    return None if done.returncode else done.stdout
