"""`booklet`: a page of boards to print, with their answers at the back."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.rows import Row
from pipeline.logic.levels import LEVELS
from pipeline.site.templates import Templates
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.words import counted

USUAL_COUNT = 12
# Width and height in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# By boards to a page: how many stand side by side.
COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3}


@dataclass(frozen=True)
class Choice:
    game: str
    pack: str | None
    level: str | None
    size: int | None
    count: int | None
    skip: int


def run(folder: Path, choice: Choice, per_page: int, paper: str, out: Path) -> None:
    data, game, config = DataFolder(folder), load_game(choice.game), load_config(folder)
    if game.why_not_printable:
        raise InputError(f"{game.title} cannot be printed: {game.why_not_printable}.")
    for flag, value, allowed in (
        ("--paper", paper, PAPERS),
        ("--per-page", per_page, COLUMNS),
        ("--level", choice.level or LEVELS[0], LEVELS),
    ):
        if value not in allowed:
            raise InputError(
                f"{flag} is {value}, but it should be one of {', '.join(map(str, allowed))}."
            )
    name = pack_bank_name(game.name, choice.pack) if choice.pack else f"{game.name}-free"
    rows = _chosen(data.require_bank(name), choice)
    context = {
        "site": config.site,
        "game": game,
        "boards": list(enumerate(rows, start=1)),
        "per_page": per_page,
        "columns": COLUMNS[per_page],
        "paper": PAPERS[paper],
    }
    page = Templates(data.overrides).render("_print/booklet.html", context)
    write_text(data.checked_output(out), page)
    say(f"Wrote {counted(len(rows), 'board')} to {out}. Open it in a browser and print it.")


def _chosen(bank: Bank, choice: Choice) -> list[Row]:
    """An even mix of the sizes and levels that match, from easy to hard."""
    table = pd.DataFrame(
        {"size": row.get("size", bank.game.default_size), "level": LEVELS.index(row["level"])}
        for row in bank.rows
    )
    if choice.level:
        table = table[table["level"] == LEVELS.index(choice.level)]
    if choice.size:
        table = table[table["size"] == choice.size]
    if len(table) < (needed := choice.skip + (choice.count or 1)):
        raise InputError(
            f"{bank.name} has {counted(len(table), 'board')} of that kind, "
            f"and --skip and --count ask for {needed:,}."
        )
    table = table.assign(turn=table.groupby(["size", "level"]).cumcount())
    taken = (
        table.sort_values(["turn", "size", "level"], kind="stable")
        .iloc[choice.skip :]
        .head(choice.count or USUAL_COUNT)
    )
    return [bank.rows[index] for index in taken.sort_values(["level", "size"], kind="stable").index]
