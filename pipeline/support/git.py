"""Reads both sides of a git merge. Nothing here changes the repository."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple


class Merge(NamedTuple):
    """Git's names for the three versions, and the files that both sides, or only one, changed."""

    base: str
    ours: str
    theirs: str
    by_both: set[str]
    by_one: set[str]
    is_committed: bool = False


def unmerged_files(folder: Path) -> list[str]:
    return sorted({line.partition("\t")[2] for line in _lines(folder, "ls-files", "--unmerged")})


def find_merge(folder: Path) -> Merge | None:
    """The merge, rebase or stash that stopped at a conflict, or else the merge just committed."""
    if files := unmerged_files(folder):
        for head in ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD"):
            # An earlier rebase may have left its head behind.
            is_theirs = all(
                file_at(folder, head, one) == file_at(folder, ":3", one) for one in files
            )
            if is_theirs and has_version(folder, head):
                base = _base_of(folder, "HEAD", head) if head == "MERGE_HEAD" else f"{head}^"
                return _between(folder, base, "HEAD", head)
        return Merge(":1", ":2", ":3", set(files), set())
    base = _base_of(folder, "HEAD^1", "HEAD^2")
    if not base or _changed(folder, "HEAD"):
        return None
    merge = _between(folder, base, "HEAD^1", "HEAD^2")
    return merge._replace(is_committed=True) if merge.by_both else None


def _base_of(folder: Path, ours: str, theirs: str) -> str:
    return "".join(_lines(folder, "merge-base", ours, theirs))


def _between(folder: Path, base: str, ours: str, theirs: str) -> Merge:
    one, other = _changed(folder, base, ours), _changed(folder, base, theirs)
    return Merge(base, ours, theirs, one & other, one ^ other)


def has_version(folder: Path, version: str) -> bool:
    return bool(_git(folder, "rev-parse", "--verify", "--quiet", version))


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
