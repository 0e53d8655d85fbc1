"""The tables that end a build: what was made, and what was rejected and why."""

from collections import Counter
from pathlib import Path

from rich import box
from rich.table import Column, Table

from pipeline.banks.store import Banks
from pipeline.logic.levels import LEVELS
from pipeline.stages.tables import TABLES, WorkTables
from pipeline.support.console import results

STAGES = dict(zip(TABLES, ("generate", "prove", "grade"), strict=True))

# By game, then by stage: the boards kept, and those rejected by reason.
Yield = dict[str, tuple[int, Counter[str]]]
Yields = dict[str, Yield]


def yields_of(tables: WorkTables) -> Yield:
    return {stage: tables.tally(table) for table, stage in STAGES.items()}


def print_summary(before: Banks, banks: Banks, yields: Yields, out: Path) -> None:
    print_banks(before, banks)
    if yields:
        print_yields(yields)
    else:
        results.print("The banks were full, so nothing was generated or rejected.")
    results.print(f"The site is in {out}. Preview it with `make serve` or `purrzle serve`.")


def print_banks(before: Banks, banks: Banks) -> None:
    table = Table("bank", *map(_number_column, ("boards", "new", *LEVELS)), box=box.SIMPLE)
    for name, bank in sorted(banks.items()):
        old_ids = {row["id"] for row in before[name].rows} if name in before else set()
        new = sum(row["id"] not in old_ids for row in bank.rows)
        levels = Counter(row["level"] for row in bank.rows)
        counts = (len(bank.rows), new, *(levels[level] for level in LEVELS))
        table.add_row(name, *(f"{count:,}" for count in counts))
    results.print(table)


def print_yields(yields: Yields) -> None:
    numbers = map(_number_column, ("kept", "rejected"))
    table = Table("game", "stage", *numbers, "why", box=box.SIMPLE)
    for game, stages in yields.items():
        for stage, (kept, rejected) in stages.items():
            reasons = rejected.most_common() or [("", 0)]
            counts = "\n".join(f"{count:,}" for _, count in reasons)
            table.add_row(game, stage, f"{kept:,}", counts, "\n".join(why for why, _ in reasons))
    results.print(table)


def _number_column(header: str) -> Column:
    return Column(header, justify="right")
