"""Making the banks from nothing, in a scratch folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import ROOT, Figures, run_purrzle
from pipeline.banks.data_folder import DataFolder


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield "all eight banks", str(run_purrzle("build", "--fresh", cwd=folder))
        made, committed = (DataFolder(root / "data").read_banks() for root in (folder, ROOT))
        is_same = all(bank == committed.get(name) for name, bank in made.items())
        yield "  the same rows as data/banks", "yes" if is_same else "no"
        for game in ("cats", "trap"):
            for bank in folder.glob(f"data/banks/{game}-*"):
                bank.unlink()
            yield f"the {game} banks alone", str(run_purrzle("build", cwd=folder))
