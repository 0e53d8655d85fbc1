import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT


@pytest.fixture
def clone(tmp_path):
    for name in ("Makefile", "pyproject.toml", "requirements.lock", "tools/check_python.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def python_claiming(version, path):
    """This Python, behind a script that makes it give another version."""
    claim = f"import sys; sys.version_info = {version}; sys.version = '{version[0]}.{version[1]}'"
    run = "exec(sys.argv[2] if sys.argv[1] == '-c' else open(sys.argv[1]).read())"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!{sys.executable}\n{claim}\n{run}\n")
    path.chmod(0o755)
    return path


def make(clone, *arguments):
    bare = {"PATH": "/usr/bin:/bin"}
    return subprocess.run(["make", *arguments], cwd=clone, env=bare, capture_output=True, text=True)


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_a_python_that_cannot_work_is_named_before_anything_is_made(clone, version):
    done = make(clone, f"PYTHON={python_claiming(version, clone / 'python')}")
    assert "needs Python 3.11 to 3.14" in done.stderr and f"this is 3.{version[1]}" in done.stderr
    assert (done.returncode, (clone / ".venv").exists()) == (2, False)


def test_data_names_the_folder_that_is_made_built_and_rebuilt(clone):
    for target in ("init", "build", "rebuild"):
        assert '"my site"' in make(clone, "-n", target, "DATA=my site").stdout


def test_a_mistyped_data_folder_builds_nothing(clone):
    (clone / ".venv").mkdir()
    (clone / ".venv/.run").touch()
    done = make(clone, "DATA=mystie")
    assert (done.returncode, "DATA names no folder" in done.stdout) == (2, True)


def test_the_environment_is_made_again_only_for_another_python(clone):
    same = python_claiming((3, 12), clone / ".venv/bin/python")
    other = python_claiming((3, 14), clone / "python")
    (clone / ".venv/.run").touch()
    plans = [
        make(clone, "-n", *flag).stdout for flag in ([], [f"PYTHON={same}"], [f"PYTHON={other}"])
    ]
    assert ["venv --clear" in plan for plan in plans] == [False, False, True]
