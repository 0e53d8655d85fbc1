"""Checks a booklet's layout, and writes its page."""

from pathlib import Path
from typing import NamedTuple

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.outputs import checked_output
from pipeline.commands.booklet.choice import Narrowing, Source, contents_of
from pipeline.config.settings import load_config
from pipeline.games import every_game, load_game
from pipeline.logic.grader import LEVELS
from pipeline.site.logo import read_logo
from pipeline.site.templates import Templates
from pipeline.site.translation.catalogues import load_languages
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.words import counted

# Width and height in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# By boards to a page: how many stand side by side.
COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3}


class Layout(NamedTuple):
    per_page: int
    paper: str
    has_cover: bool


def run(
    data: DataFolder,
    name: str | None,
    source: Source,
    narrowing: Narrowing,
    layout: Layout,
    out: Path,
) -> None:
    config = load_config(data.root)
    game = load_game(name) if name else next(g for g in every_game() if g in config.games)
    if game.display.why_not_printable:
        raise InputError(f"{game.title} cannot be printed: {game.display.why_not_printable}.")
    for flag, value, allowed in (
        ("--paper", layout.paper, PAPERS),
        ("--per-page", layout.per_page, COLUMNS),
        ("--level", narrowing.level or LEVELS[0], LEVELS),
    ):
        if value not in allowed:
            raise InputError(
                f"{flag} is {value}, but it should be one of {', '.join(map(str, allowed))}."
            )
    language = load_languages(config, data.overrides)[0]
    contents = contents_of(data, config, game, source, narrowing, language)
    context = {
        "site": config.site.in_language(language.code),
        "game": game,
        "subtitle": contents.title,
        "boards": list(contents.boards.items()),
        "per_page": layout.per_page,
        "columns": COLUMNS[layout.per_page],
        "paper": PAPERS[layout.paper],
        "has_cover": layout.has_cover,
        "logo": read_logo(data.overrides) if layout.has_cover else None,
    }
    page = Templates(data.overrides, language).render("_print/booklet.html", context)
    write_text(checked_output(out, data), page)
    boards = counted(len(contents.boards), "board")
    say(f"Wrote {boards} to {out}. Open it in a browser and print it.")
