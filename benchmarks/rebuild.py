"""Making the banks from nothing, in a scratch folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Figures, run_purrzle


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield "all eight banks", str(run_purrzle("build", "--fresh", cwd=folder))
        for game in ("cats", "trap"):
            for bank in folder.glob(f"data/banks/{game}-*"):
                bank.unlink()
            yield f"the {game} banks alone", str(run_purrzle("build", cwd=folder))
