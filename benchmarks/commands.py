"""Whole commands, in a scratch folder, with the kernels already compiled."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.common import ROOT, Figures, run_purrzle


def typical(*arguments: object, cwd: Path) -> str:
    return f"{median(run_purrzle(*arguments, cwd=cwd).seconds for _ in range(5)):.2f} s"


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(ROOT / "data/banks", folder / "data/banks")
        (folder / "board").write_text("AABCC/ABBCD/ABCCD/AEEED/EEDDD")
        yield "--help", typical("--help", cwd=folder)
        yield "solve, one cat board", typical("solve", "cats", "board", cwd=folder)
        yield "the first build of a clone", str(run_purrzle("build", cwd=folder))
        yield "verify", str(run_purrzle("verify", cwd=folder))
        yield "build, nothing changed", typical("build", cwd=folder)
