import errno
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pipeline.support.folders import recover_folder, whole_folder
from tests.helpers import as_ordinary_user, contents, edit_config, run_process


def replace(folder, files):
    with whole_folder(folder) as draft:
        for name, content in files.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(content)


@pytest.fixture(params=["swapped", "immovable"])
def site(request, tmp_path, monkeypatch):
    """A folder with an old site. An immovable one is as on overlayfs, or at a mount point."""
    folder = tmp_path / "site"
    replace(folder, {"index.html": b"old", "gone/page": b"", "was-file": b"", "was-folder/a": b""})
    if request.param == "immovable":
        rename = Path.rename

        def refusing(path, target):
            if path == folder:
                raise OSError(errno.EXDEV, "Invalid cross-device link")
            return rename(path, target)

        monkeypatch.setattr(Path, "rename", refusing)
    return folder


def test_a_folder_is_replaced_whole_or_not_at_all(site):
    before = contents(site)
    with pytest.raises(OSError), whole_folder(site) as draft:
        (draft / "half").touch()
        raise OSError
    assert contents(site) == before
    new = {"index.html": b"new", "was-file/a": b"", "was-folder": b""}
    replace(site, new)
    assert (contents(site), list(site.parent.iterdir())) == (new, [site])
    assert not (site / "gone").exists()


def test_writers_of_one_folder_take_turns(site):
    sites = [{"index.html": b"%d" % n, f"assets-{n}/script": b""} for n in range(40)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda files: replace(site, files), sites))
    assert (contents(site) in sites, list(site.parent.iterdir())) == (True, [site])


def test_a_replacement_that_was_cut_short_is_finished_by_the_next_run(site, tmp_path):
    replace(tmp_path / "ready", {"a": b"new"})
    (tmp_path / "ready").rename(tmp_path / ".site.purrzle-ready")
    recover_folder(site)
    assert contents(tmp_path) == {"site/a": b"new"}


@pytest.mark.parametrize("command", [["verify"], ["export", "cats-daily"], ["build"]])
def test_banks_caught_between_two_renames_come_back(purrzle, built, command):
    before = contents(built.banks)
    shutil.copytree(built.banks, built.root / ".banks.purrzle-ready")
    built.banks.rename(built.root / ".banks.purrzle-draft")
    assert (purrzle(*command).code, contents(built.banks)) == (0, before)


def test_a_read_only_leftover_is_cleared_away(tmp_path):
    replace(tmp_path / "old", {"inner/file": b""})
    draft = (tmp_path / "old").rename(tmp_path / ".site.purrzle-draft")
    for folder in (draft / "inner", draft):
        folder.chmod(0o555)
    script = "import pathlib, pipeline.support.folders as f; f.recover_folder(pathlib.Path('site'))"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, preexec_fn=as_ordinary_user)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("folder", ["data/banks", "dist"])
@pytest.mark.sweep
def test_a_read_only_folder_is_named_and_blocks_nothing_later(purrzle, built, tmp_path, folder):
    edit_config(built, "2026-10-13", "2026-10-14")
    before = contents(tmp_path / folder)
    (tmp_path / folder).chmod(0o555)
    done = run_process("build", "--jobs", 1, preexec_fn=as_ordinary_user)
    assert (done.returncode, contents(tmp_path / folder)) == (1, before)
    assert done.stderr.endswith(f"{folder}: Permission denied.\n")
    assert not list(tmp_path.rglob(".*purrzle-*"))
    (tmp_path / folder).chmod(0o755)
    assert purrzle("build").code == 0
