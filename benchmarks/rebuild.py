"""Making the banks from nothing, in a scratch folder: alone, and then beside release 1.0."""

import io
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.common import ROOT, Figures, Usage, run_purrzle
from pipeline.banks.data_folder import DataFolder
from tools.check_wheel import SMALL_SITE

FIRST_RELEASE = "f63e6c0"


def rebuild(source: Path, config: str = "") -> tuple[Usage, bool]:
    """What it took, and whether it gave the rows of data/banks."""
    with TemporaryDirectory() as scratch:
        data = DataFolder(Path(scratch, "data"))
        data.root.mkdir()
        (data.root / "config.toml").write_text(config)
        usage = run_purrzle("build", "--fresh", cwd=Path(scratch), source=source)
        committed = DataFolder(ROOT / "data").read_banks()
        return usage, all(bank == committed.get(name) for name, bank in data.read_banks().items())


def measure() -> Figures:
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as threads:
        release = Path(scratch)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        # Compiles the kernels of both.
        list(threads.map(rebuild, (release, ROOT), (SMALL_SITE, SMALL_SITE)))
        # The machine's speed drifts, so this version runs again for as long as the other lasts.
        running, runs = threads.submit(rebuild, release), [rebuild(ROOT)]
        while not running.done():
            runs.append(rebuild(ROOT))
        theirs, ours = running.result()[0].cpu_seconds, mean(use.cpu_seconds for use, _ in runs)
    yield "release 1.0", f"{theirs:.0f} CPU s"
    yield (
        f"this version beside it, the mean of {len(runs)}",
        f"{ours:.0f} CPU s ({ours / theirs:.0%})",
    )
    runs.append(rebuild(ROOT))
    yield "this version alone", str(runs[-1][0])
    yield "  the same rows as data/banks", "yes" if all(same for _, same in runs) else "no"
