"""`image`: one board, or its answer, as a picture with nothing around it."""

from datetime import date
from pathlib import Path
from typing import NamedTuple, cast

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of, given_on
from pipeline.banks.outputs import check_output
from pipeline.commands.printing.booklet import symbol_for
from pipeline.commands.printing.typeset import picture_as_pdf
from pipeline.config.settings import Config, load_config
from pipeline.games import load_game
from pipeline.games.display import Phrase
from pipeline.games.drawing import ANSWER, NO_MARKS, Ink
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.reading.boards import one_board
from pipeline.site.images import board_png
from pipeline.site.styles import Styles
from pipeline.site.translation.catalogues import load_languages
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.files import write_bytes

# 500 dots an inch, at a drawing's usual width.
PIXELS = 1772


class Subject(NamedTuple):
    """A day of a series, or else a board."""

    day: date | None
    series: str | None
    board: str | None
    is_answer: bool


def run(
    data: DataFolder, name: str, subject: Subject, is_plain: bool, symbol: str | None, out: Path
) -> None:
    ending, game = check_output(out, data, (".svg", ".png", ".pdf")), load_game(name)
    config, symbol = load_config(data.root), symbol_for(game, symbol)
    language = load_languages(config, data.overrides)[0]
    names = [language.translate(Phrase(game.title))]
    if subject.day:
        row = _of_day(data, config, game, subject.day, subject.series)
        names += [str(subject.day), *([row["title"], row["author"]] if "author" in row else [])]
    else:
        row = _proved(game, subject.board or "")
    ink = Ink(None if is_plain else Styles(config.site, data.overrides).palette, symbol)
    title = " · ".join(filter(None, names))
    svg = game.display.draw(row, ink, ANSWER if subject.is_answer else NO_MARKS).svg(title)
    if ending == ".pdf":
        write_bytes(out, picture_as_pdf(svg, title))
    else:
        write_bytes(out, board_png(svg, PIXELS, is_plain) if ending == ".png" else svg.encode())
    say(f"Wrote {out}.")


def _of_day(data: DataFolder, config: Config, game: Game, day: date, name: str | None) -> Row:
    """Past the end of its bank, a day has the repeat that the site gives it."""
    series, start = config.series_named(game.name, name), config.daily.start
    if day < start:
        raise InputError(f"--date is {day}, but the first daily is on {start}.")
    return given_on(day, days_of(series, data.require_series(series)))


def _proved(game: Game, text: str) -> Row:
    _, board, setup, _ = one_board(game.notation, text, "--board")
    row = cast(Row, setup | {"board": board})
    verdict = game.judge(row, explain=False)
    if not verdict.is_sound:
        raise InputError(f"--board is not a puzzle: {verdict.summary}.")
    return cast(Row, row | verdict.facts)
