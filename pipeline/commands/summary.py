"""The tables that end a build: what was made, and what was rejected and why."""

import shlex
from collections import Counter
from pathlib import Path

from rich import box
from rich.table import Column, Table

from pipeline.banks.bank import Banks, rows_in
from pipeline.logic.levels import LEVELS
from pipeline.stages.yields import Yields
from pipeline.support.console import results, say
from pipeline.support.usual_folders import DATA, OUT


def print_summary(before: Banks, banks: Banks, yields: dict[str, Yields]) -> None:
    print_banks(before, banks)
    if yields:
        print_yields(yields)
    else:
        say("The banks were full, so nothing was generated or rejected.")


def say_how_to_preview(folder: Path, out: Path) -> None:
    """A plain `make serve` would first build the usual data folder over this site."""
    data = "" if folder == DATA else f" DATA={shlex.quote(str(folder))}"
    if out == OUT:
        command = f"`make serve{data}` or `purrzle serve`"
    else:
        command = f"`purrzle serve --out {shlex.quote(str(out))}`"
    say(f"The site is in {out}. Preview it with {command}.")


def print_banks(before: Banks, banks: Banks) -> None:
    table = Table("bank", *map(_number_column, ("boards", "new", *LEVELS)), box=box.SIMPLE)
    for name, bank in sorted(banks.items()):
        old_ids = {row["id"] for row in rows_in(before, name)}
        new = sum(row["id"] not in old_ids for row in bank.rows)
        levels = Counter(row["level"] for row in bank.rows)
        counts = (len(bank.rows), new, *(levels[level] for level in LEVELS))
        table.add_row(name, *(f"{count:,}" for count in counts))
    results.print(table)


def print_yields(yields: dict[str, Yields]) -> None:
    numbers = map(_number_column, ("kept", "rejected"))
    table = Table("stream", "stage", *numbers, "why", box=box.SIMPLE)
    for game, stages in yields.items():
        for stage, (kept, rejected) in stages.items():
            reasons = rejected.most_common() or [("", 0)]
            counts = "\n".join(f"{count:,}" for _, count in reasons)
            table.add_row(game, stage, f"{kept:,}", counts, "\n".join(why for why, _ in reasons))
    results.print(table)


def _number_column(header: str) -> Column:
    return Column(header, justify="right")
