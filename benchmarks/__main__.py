"""Runs every benchmark, or those named, and prints a line a figure."""

import sys
from importlib import import_module

SUITES = (
    "generators",
    "design",
    "commands",
    "books",
    "hints",
    "browser_sudoku",
    "weight",
    "lighthouse",
    "par",
    "rebuild",
    "scale",
)

if __name__ == "__main__":
    chosen = sys.argv[1:] or SUITES
    if unknown := [name for name in chosen if name not in SUITES]:
        sys.exit(f"There is no benchmark called {unknown[0]}; choose from {', '.join(SUITES)}.")
    for name in chosen:
        print(f"\n{name}", flush=True)
        for label, figure in import_module(f"benchmarks.{name}").measure():
            print(f"  {label:<62} {figure}", flush=True)
