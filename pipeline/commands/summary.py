"""What ends a command: what was made and rejected, and how and when to publish it."""

from collections import Counter
from datetime import date

from rich import box
from rich.table import Column, Table

from pipeline.banks.bank import Banks, rows_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import first_change
from pipeline.config.settings import Config
from pipeline.games.calendar import beginning_of
from pipeline.games.protocol import Game
from pipeline.logic.grader import LEVELS
from pipeline.stages.tables import Yields
from pipeline.support.console import results, say, warn
from pipeline.support.usual_folders import DATA, OUT, command_line, or_with_make
from pipeline.support.words import counted


def say_how_to_preview(data: DataFolder) -> None:
    serve = command_line("serve", data=DATA, out=data.out)
    is_as_make = data.out == OUT and data.seed is None
    command = or_with_make(serve, "serve", data=data.root) if is_as_make else f"`{serve}`"
    say(f"The site is in {data.out}. Preview it with {command}.")


def say_how_to_publish(
    data: DataFolder, config: Config, game: Game | None, first_changed: date | None = None
) -> None:
    if game and game.name not in config.site.games:
        warn(f"the site will not show this until site.games has {game.name}.")
    say(f"To publish the change, run {data.command('build')} and commit {data.banks}.")
    _say_deadline(first_changed)


def say_when_to_deploy(data: DataFolder, before: Banks, banks: Banks) -> None:
    """After a bank has grown. Until that is deployed, the days past its old end are repeats."""
    grown = (bank.rows[len(rows_in(before, name)) :] for name, bank in banks.items())
    if repeated := {row["date"] for rows in grown for row in rows if row.get("repeats")}:
        days = counted(len(repeated), "day")
        say(f"The dailies had run out, so {days} keep the repeats that players were given.")
    if (day := first_change(before, banks)) or repeated:
        say(f"Commit {data.banks}, so that every deploy has these same days.")
        _say_deadline(day)


def _say_deadline(day: date | None) -> None:
    if day:
        say(
            f"Deploy before {beginning_of(day)}, when {day} first begins on Earth. "
            "Any later would replace a board in play."
        )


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
