"""Checks the par of banked dailies by a plain search, which is too slow for the tests at 7."""

from time import process_time

from benchmarks.common import ROOT, Figures
from pipeline.banks.data_folder import DataFolder
from pipeline.games.trap.rules import walls_of
from tools.plain_par import wins_within

# By par: how many of the first dailies to check.
SAMPLES = {5: 20, 6: 60, 7: 20}


def measure() -> Figures:
    rows = DataFolder(ROOT / "data").require_bank("trap-daily").rows
    for par, most in SAMPLES.items():
        sample, started = [row for row in rows if row["par"] == par][:most], process_time()
        for row in sample:
            if wins_within(par - 1, walls_of(row["board"]), row["tie_seed"]):
                raise RuntimeError(f"Daily {row['slot']} can be won in under its par of {par}.")
        seconds = process_time() - started
        yield (
            f"par {par}: dailies with no shorter win",
            f"{len(sample)} of {len(sample)}, {seconds:.0f} CPU s",
        )
