"""The commands that make, judge and print boards, most of which need no site."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from pipeline.cli.flags import (
    AsJson,
    Data,
    Game,
    Jobs,
    Level,
    Levels,
    Scheduler,
    SeriesName,
    Style,
    Symbol,
    Variant,
    date_option,
    existing,
    if_any,
    lowered,
    workers,
)
from pipeline.support.errors import InputError
from pipeline.support.usual_folders import DATA

app = Typer()


BOOKLET = Path("booklet.html")
TableFile = Annotated[
    Path,
    Option(
        metavar="FILE",
        help="Ends in .csv, .json, .jsonl, .parquet or .txt. [default: standard output]",
        show_default=False,
    ),
]
Sizes = Annotated[
    list[int] | None, Option("--size", min=1, metavar="N", help="Rows on a board. Can be repeated.")
]


@app.command()
def boards(
    game: Game,
    count: Annotated[int, Option(metavar="N", help="How many in all.")],
    sizes: Sizes = None,
    levels: Levels = None,
    variant: Variant = "",
    style: Style = "plain",
    seed: Annotated[
        int | None, Option(min=0, metavar="N", help="Gives the same boards. [default: random]")
    ] = None,
    out: TableFile = Path("-"),
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Make new proved boards, for a book or a program. It needs no site."""
    from pipeline.commands import boards
    from pipeline.stages.on_demand import Order

    order = Order(count, sizes or (), lowered(levels), style.lower(), variant.lower())
    boards.run(game, order, seed, out, workers(jobs, scheduler))


@app.command()
def solve(
    game: Game,
    file: Annotated[str, Argument(metavar="FILE", help="The boards; - is standard input.")],
    as_json: AsJson = False,
    explain: Annotated[bool, Option("--explain", help="Print the steps in words.")] = False,
    tie_seed: Annotated[
        int, Option(min=0, max=2**32 - 1, metavar="N", help="For trap boards that name none.")
    ] = 0,
    jobs: Jobs = None,
) -> None:
    """Judge boards from outside: solutions, level and steps."""
    from pipeline.commands import solve

    solve.run(game, file, as_json, explain, {"tie_seed": tie_seed}, workers(jobs))


@app.command()
def design(
    file: Annotated[str, Argument(metavar="FILE", help="The sketch; - is standard input.")],
    level: Level = None,
    count: Annotated[int, Option(min=1, max=10_000, metavar="N", help="How many boards.")] = 1,
    seed: Annotated[int, Option(min=0, metavar="N", help="Another gives other boards.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Finish a sketch of a cat board: keep its letters, and fill its dots."""
    from pipeline.commands import design

    design.run(file, level and level.lower(), count, seed, as_json)


@app.command()
def export(
    bank: Annotated[str, Argument(metavar="BANK", help="Such as cats-daily.")],
    form: Annotated[
        str | None,
        Option(
            "--format",
            help="csv, json, jsonl, parquet, lines or puzzlink. [default: by --out, or csv]",
        ),
    ] = None,
    out: TableFile = Path("-"),
    data: Data = DATA,
) -> None:
    """Write a bank in a form that other programs read."""
    from pipeline.commands import export

    export.run(existing(data), bank, form and form.lower(), out)


@app.command()
def booklet(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="cats or sudoku. [default: cats, if it is on]")
    ] = None,
    levels: Levels = None,
    sizes: Sizes = None,
    variant: Variant = "",
    count: Annotated[
        int | None,
        Option(min=1, metavar="N", help="[default: 12 of free play or a pack, or else all]"),
    ] = None,
    per_page: Annotated[
        int | None, Option(metavar="N", help="1, 2, 4, 6, 9 or 12. [default: 6, or 2 if small]")
    ] = None,
    paper: Annotated[str, Option(help="a4, letter, a5 or 6x9.")] = "a4",
    file: Annotated[
        str | None, Option("--boards", metavar="FILE", help="In place of free play.")
    ] = None,
    pack: Annotated[str | None, Option(metavar="NAME", help="In place of free play.")] = None,
    journey: Annotated[bool, Option("--journey", help="In place of free play.")] = False,
    first: Annotated[date | None, date_option("--from", help="The first daily to print.")] = None,
    last: Annotated[date | None, date_option("--to", help="The last. [default: a week]")] = None,
    series: SeriesName = None,
    cover: Annotated[bool, Option("--cover", help="Start with a title page.")] = False,
    title: Annotated[str | None, Option(metavar="TEXT", help="[default: the site's]")] = None,
    symbol: Symbol = None,
    skip: Annotated[int, Option(min=0, metavar="N", help="Boards used by earlier booklets.")] = 0,
    out: Annotated[Path, Option(metavar="FILE", help="Ends in .pdf or .html.")] = BOOKLET,
    data: Data = DATA,
    jobs: Jobs = None,
) -> None:
    """Write a book or a page of boards to print, with answers at the back."""
    from pipeline.commands.printing import booklet
    from pipeline.commands.printing.choice import Choice

    kinds = (lowered(levels), sizes or (), variant.lower())
    choice = Choice(file, pack, journey, first, last, series, *kinds, count, skip)
    design = booklet.design_for(paper, per_page, cover, title, symbol)
    folder = existing(data) if file is None else if_any(data)
    booklet.run(folder, game, choice, design, out, workers(jobs))


@app.command()
def image(
    game: Game,
    out: Annotated[Path, Option(metavar="FILE", help="Ends in .svg, .png or .pdf.")],
    day: Annotated[date | None, date_option("--date", help="The daily to draw.")] = None,
    series: SeriesName = None,
    board: Annotated[str | None, Option(metavar="TEXT", help="In place of a daily.")] = None,
    answer: Annotated[bool, Option("--answer", help="Draw it solved.")] = False,
    is_plain: Annotated[
        bool, Option("--black-and-white", help="In place of the site's colours.")
    ] = False,
    symbol: Symbol = None,
    data: Data = DATA,
) -> None:
    """Write one board, or its answer, as a picture."""
    from pipeline.commands.printing import image

    if (day is None) == (board is None) or (series is not None and not day):
        raise InputError("Give either --board TEXT, or --date with or without --series.")
    folder = existing(data) if day else if_any(data)
    image.run(folder, game, image.Subject(day, series, board, answer), is_plain, symbol, out)
