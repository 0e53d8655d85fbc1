import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

import playwright
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from filelock import FileLock

ROOT = Path(__file__).parents[1]
# Playwright brings its own Node.js, so the tests need none on the machine.
NODE = Path(playwright.__file__).parent / "driver" / "node"

SMALL_CONFIG = """
seed = 5

[daily]
until = 2026-10-13

[cats]
variants = []
gallery = [{ level = "easy", count = 2 }, { level = "normal", pictures = ["Fish"] }]
journey = [
    { size = 4, count = 1, technique = "last-square", starters = 2, at = [[1, 3], [4, 2]] },
    { size = 5, count = 3, technique = "squeeze" },
]
encore = { size = 6, count = 3, levels = ["hard"] }
free = [{ sizes = [5, 6], levels = ["easy", "normal"], count = 2 }]

[sudoku]
variants = []
small = { sizes = [4], count = 2 }

[sudoku.free]
count = 2

[trap.starter]
count = 2

[trap.free]
count = 2
"""


def sampled(cases, kept=1):
    """For `parametrize`: `make test` has the first few cases, and `make sweep` the rest."""
    as_tuples = [case if isinstance(case, tuple) else (case,) for case in cases[kept:]]
    return [*cases[:kept], *(pytest.param(*case, marks=pytest.mark.sweep) for case in as_tuples)]


def run_process(*arguments, **options):
    command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def made_once(tmp_path_factory, name, make):
    """A folder that the first worker to ask for it has filled with `make`, and that all share."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with FileLock(folder.with_suffix(".lock")):
        if not folder.with_suffix(".done").exists():
            make(folder)
            folder.with_suffix(".done").touch()
    return folder


def as_ordinary_user():
    """For `preexec_fn`: makes even root obey files' permissions, by giving up the right not to."""
    drop_capability, overriding_permissions = 24, (1, 2, 3)
    for capability in overriding_permissions if os.geteuid() == 0 else ():
        assert ctypes.CDLL(None).prctl(drop_capability, capability) == 0


def call_js(function, argument):
    """Call a function of tests/js/bridge.js, with JSON in and out."""
    command = [NODE, ROOT / "tests/js/bridge.js", function]
    done = subprocess.run(command, input=json.dumps(argument), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def in_english(phrase):
    return phrase.text


def write_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def edit_config(data, old, new):
    path = data.root / "config.toml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def edit_bank(data, name, slot=None, labels=None, **changes):
    """Rewrite a bank behind the pipeline's back."""
    path = data.banks / f"{name}.parquet"
    table = pq.read_table(path)
    rows = [row | changes if row["slot"] == slot else row for row in table.to_pylist()]
    schema = table.schema.with_metadata(table.schema.metadata | (labels or {}))
    pq.write_table(pa.Table.from_pylist(rows, schema), path)


def contents(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
