"""`booklet`: boards to print, with their answers at the back, as a page or as a typeset book."""

from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.outputs import PAGE, check_output
from pipeline.commands.importing.credits import credit_from_flags
from pipeline.commands.printing.book import COLUMNS, PAPERS, Design, Publisher, book_of
from pipeline.commands.printing.choice import Choice, choose, refuse_too_many
from pipeline.commands.printing.typeset import book_as_pdf
from pipeline.config.settings import load_config
from pipeline.games import every_game, load_game
from pipeline.games.drawing import SYMBOLS
from pipeline.games.protocol import Game
from pipeline.logic.grader import LEVELS
from pipeline.site.logo import read_logo
from pipeline.site.templates import Templates
from pipeline.site.translation.catalogues import load_languages
from pipeline.support.console import say
from pipeline.support.errors import InputError, check_among
from pipeline.support.files import write_bytes, write_text
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def design_for(
    paper: str, per_page: int | None, has_cover: bool, title: str | None, symbol: str | None
) -> Design:
    check_among("--paper", paper := paper.lower().replace("×", "x"), PAPERS)
    per_page = PAPERS[paper].puzzles if per_page is None else per_page
    check_among("--per-page", per_page, COLUMNS)
    title = credit_from_flags(title, None).get("title", "")
    return Design(PAPERS[paper], per_page, has_cover, title, symbol or "")


def symbol_for(game: Game, asked: str | None) -> str:
    if asked and not game.display.symbols:
        raise InputError(f"--symbol is not for {game.title}; leave it out.")
    check_among("--symbol", symbol := (asked or SYMBOLS[0]).lower(), SYMBOLS)
    return symbol


def run(
    data: DataFolder, name: str | None, choice: Choice, design: Design, out: Path, workers: Workers
) -> None:
    is_pdf = check_output(out, data, (".pdf", *PAGE)) == ".pdf"
    config = load_config(data.root)
    game = load_game(name) if name else next(g for g in every_game() if g in config.games)
    if game.display.why_not_printable:
        raise InputError(f"{game.title} cannot be printed: {game.display.why_not_printable}.")
    for level in choice.levels:
        check_among("--level", level, LEVELS)
    game.check_variant(choice.variant)
    design = design._replace(symbol=symbol_for(game, design.symbol))
    language = load_languages(config, data.overrides)[0]
    site = config.site.in_language(language.code) if data.holds_site else None
    logo = read_logo(data.overrides) if design.has_cover else None
    try:
        chosen = choose(data, config, game, choice, language, workers)
    except InputError as error:
        if name or choice.file is None:
            raise
        advice = f"The file was read as {game.title}. For another game, put its name after booklet."
        raise InputError(f"{error}\n{advice}") from error
    refuse_too_many(len(chosen.boards))
    book = book_of(game, chosen, design, Publisher(language, site, logo))
    boards = counted(len(chosen.boards), "board")
    if is_pdf:
        write_bytes(out, book_as_pdf(book, data.overrides))
        say(f"Wrote {boards} to {out}.")
    else:
        templates = Templates(data.overrides, language)
        write_text(out, templates.render("_print/booklet.html", {"book": book}))
        say(f"Wrote {boards} to {out}. Open it in a browser and print it.")
