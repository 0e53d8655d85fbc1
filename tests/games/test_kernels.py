import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT, as_ordinary_user

OUTER = """
from pipeline.games.kernels import NONE, kernel
from pipeline.games.toy.inner import inner

@kernel
def outer():
    return inner() + NONE
"""
INNER = "from pipeline.games.kernels import kernel\n\n@kernel\ndef inner():\n    return 10\n"
CALL = "from pipeline.games.toy.outer import outer; print(outer(), len(outer.stats.cache_hits))"


@pytest.fixture
def games(tmp_path):
    """The games' folder of an install that has one more, whose kernels are in two files."""
    ignore = shutil.ignore_patterns("__pycache__")
    folder = shutil.copytree(ROOT / "pipeline", tmp_path / "pipeline", ignore=ignore) / "games"
    (folder / "toy").mkdir()
    (folder / "toy/outer.py").write_text(OUTER)
    (folder / "toy/inner.py").write_text(INNER)
    return folder


def call_kernel(games, **options):
    """Its answer, and whether it came from the cache."""
    home = str(games.parents[1])
    variables = {"HOME": home, "XDG_CACHE_HOME": home, "NUMBA_CACHE_DIR": ""}
    command = [sys.executable, "-B", "-c", CALL]
    output = subprocess.check_output(command, cwd=home, env=os.environ | variables, **options)
    return tuple(map(int, output.split()))


@pytest.mark.sweep
def test_a_kernel_is_compiled_again_when_any_of_its_sources_changes(games):
    assert [call_kernel(games), call_kernel(games)] == [(9, False), (9, True)]
    (games / "toy/inner.py").write_text(INNER.replace("10", "20"))
    assert call_kernel(games) == (19, False)
    shared = games / "kernels.py"
    shared.write_text(shared.read_text().replace("NONE = -1", "NONE = -2"))
    assert call_kernel(games) == (18, False)


def test_kernels_run_where_nothing_can_be_written(games, tmp_path):
    for folder in (games / "toy", tmp_path):
        folder.chmod(0o555)
    assert call_kernel(games, preexec_fn=as_ordinary_user) == (9, False)
    assert not list(tmp_path.rglob("*.nbi"))
