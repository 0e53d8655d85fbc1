"""The whole job, in a scratch folder: every bank generated, graded, proved and rendered."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import ROOT, Figures, run_purrzle
from pipeline.banks.data_folder import DataFolder
from tools.check_wheel import SMALL_SITE


def measure() -> Figures:
    with TemporaryDirectory() as small, TemporaryDirectory() as whole:
        # Compiles the kernels.
        Path(small, "config.toml").write_text(SMALL_SITE)
        run_purrzle("build", "--data", small, cwd=Path(whole))
        usage = run_purrzle("build", cwd=Path(whole))
        banks = DataFolder(Path(whole, "data")).read_banks()
    boards = sum(len(bank.rows) for bank in banks.values())
    yield (
        f"{len(banks)} banks of {boards:,} boards",
        f"{usage}, {boards / usage.seconds:.0f} boards/s",
    )
    is_same = banks == DataFolder(ROOT / "data").read_banks()
    yield "  the same rows as data/banks", "yes" if is_same else "no"
