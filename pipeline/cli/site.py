"""The commands that build and run a site."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from pipeline.cli.flags import (
    Data,
    Day,
    Game,
    Jobs,
    Out,
    Scheduler,
    Seed,
    SeriesName,
    Style,
    Variant,
    date_option,
    existing,
    workers,
)
from pipeline.support.errors import InputError
from pipeline.support.usual_folders import DATA, OUT

app = Typer()


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR", help="The data folder to make.")]) -> None:
    """Start a site of your own, with a new seed and today as Daily #1."""
    from pipeline.commands import init

    init.run(folder)


@app.command()
def build(
    data: Data = DATA,
    out: Out = OUT,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    fresh: Annotated[bool, Option("--fresh", help="Make every bank again from the seed.")] = False,
    replace_published: Annotated[
        bool, Option("--replace-published", help="Let --fresh change published slots.")
    ] = False,
    only: Annotated[
        list[str] | None, Option(metavar="BANK", help="Keep --fresh to this bank. Can be repeated.")
    ] = None,
    rejections: Annotated[
        bool, Option("--rejections", help="Show how many boards each stage dropped, and why.")
    ] = False,
) -> None:
    """Verify the banks, fill their empty slots and render the site."""
    from pipeline.banks.data_folder import DataFolder
    from pipeline.commands import build

    if (replace_published or only) and not fresh:
        flag = "--replace-published" if replace_published else "--only"
        raise InputError(f"{flag} only works together with --fresh.")
    again = build.Fresh(replace_published, only or ()) if fresh else None
    build.run(DataFolder(data, out, seed), again, rejections, workers(jobs, scheduler))


@app.command()
def reroll(
    game: Game, day: Day, series: SeriesName = None, data: Data = DATA, jobs: Jobs = None
) -> None:
    """Give a coming day another board of its kind."""
    from pipeline.commands.editing import reroll

    reroll.run(existing(data), game, day, series, workers(jobs))


@app.command()
def replan(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="[default: every game]")] = None,
    series: Annotated[
        str | None, Option(metavar="NAME", help="One series; '' is the Daily. [default: all]")
    ] = None,
    first: Annotated[date | None, date_option("--from", help="Keep the days before it.")] = None,
    seed: Seed = None,
    data: Data = DATA,
    jobs: Jobs = None,
) -> None:
    """Give new boards to the coming days that no longer fit the config."""
    from pipeline.commands.editing import replan

    replan.run(existing(data, seed=seed), game, series, first, workers(jobs))


@app.command()
def cancel(
    game: Game, day: Day, series: SeriesName = None, data: Data = DATA, jobs: Jobs = None
) -> None:
    """Take the special off a coming day."""
    from pipeline.commands.editing import specials

    specials.cancel(existing(data), specials.Day(game, day, series), workers(jobs))


@app.command()
def merge(
    prefer: Annotated[
        Literal["ours", "theirs"] | None, Option(help="The side that wins where only one can.")
    ] = None,
    deployed: Annotated[
        Literal["ours", "theirs"] | None, Option(help="The side that players have had.")
    ] = None,
    data: Data = DATA,
    jobs: Jobs = None,
) -> None:
    """Settle a git conflict among the banks, keeping both sides' work."""
    from pipeline.commands import merge

    merge.run(existing(data), prefer, deployed, workers(jobs))


@app.command()
def generate(
    game: Game,
    count: Annotated[int, Option(min=1, metavar="N", help="The total wanted at this size.")],
    size: Annotated[
        int | None, Option(metavar="N", help="Rows on a board. [default: the usual]")
    ] = None,
    style: Style = "plain",
    variant: Variant = "",
    seed: Seed = None,
    data: Data = DATA,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Draw candidates into work/GAME/candidates."""
    from pipeline.commands import stages

    folder = existing(data, seed=seed)
    stages.run_generate(
        folder, game, count, size, style.lower(), variant.lower(), workers(jobs, scheduler)
    )


@app.command()
def prove(game: Game, data: Data = DATA, jobs: Jobs = None, scheduler: Scheduler = None) -> None:
    """Prove the candidates into work/GAME/proved."""
    from pipeline.commands import stages

    stages.run_examine(existing(data), game, "proved", workers(jobs, scheduler))


@app.command()
def grade(game: Game, data: Data = DATA, jobs: Jobs = None, scheduler: Scheduler = None) -> None:
    """Grade the proved boards into work/GAME/graded."""
    from pipeline.commands import stages

    stages.run_examine(existing(data), game, "graded", workers(jobs, scheduler))


@app.command()
def curate(data: Data = DATA, jobs: Jobs = None) -> None:
    """Fill the banks' empty slots from the graded boards."""
    from pipeline.commands import stages

    stages.run_curate(existing(data), workers(jobs))


@app.command()
def render(data: Data = DATA, out: Out = OUT, jobs: Jobs = None) -> None:
    """Render the site from the banks."""
    from pipeline.commands import stages

    stages.run_render(existing(data, out), workers(jobs))


@app.command()
def verify(data: Data = DATA, jobs: Jobs = None, scheduler: Scheduler = None) -> None:
    """Prove and grade every banked board again."""
    from pipeline.commands import stages

    stages.run_verify(existing(data), workers(jobs, scheduler))


@app.command("import")
def import_(
    game: Game,
    file: Annotated[
        str | None,
        Argument(
            metavar="[FILE]",
            help="The boards; - is standard input. Leave it out to correct a special's credits.",
        ),
    ] = None,
    pack: Annotated[str | None, Option(metavar="NAME", help="The pack to add them to.")] = None,
    day: Annotated[date | None, date_option("--date", help="The day to put one board on.")] = None,
    series: SeriesName = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="Of the pack or the board.")] = None,
    author: Annotated[str | None, Option(metavar="TEXT", help="Whom the site credits.")] = None,
    colours: Annotated[
        str, Option(metavar="TEXT", help="For a special that is a picture: A=green,B=brown.")
    ] = "",
    data: Data = DATA,
    jobs: Jobs = None,
) -> None:
    """Prove and grade your own boards, for a pack or for a coming day."""
    from pipeline.commands.editing import specials
    from pipeline.commands.importing import credits
    from pipeline.commands.importing import pack as packs

    credit = credits.credit_from_flags(title, author)
    if (day is None) == (pack is None) or (pack is not None and (series is not None or colours)):
        raise InputError(
            "Give either --pack NAME, or --date with or without --series and --colours."
        )
    if file and pack is not None:
        packs.run(existing(data), game, file, pack, credit, workers(jobs))
    elif file and day:
        special = specials.Day(game, day, series)
        specials.put_on(existing(data), special, file, credit, colours, workers(jobs))
    elif day and credit and not colours:
        specials.correct(existing(data), specials.Day(game, day, series), credit, workers(jobs))
    else:
        raise InputError("Give a FILE of boards. Only a special's --title and --author need none.")


@app.command()
def report(
    out: Annotated[Path, Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    local: Annotated[bool, Option("--local", help="Link to `serve`, not to base_url.")] = False,
    data: Data = DATA,
    jobs: Jobs = None,
) -> None:
    """Write a page of the coming dailies, and charts about the banks."""
    from pipeline.commands.report import page

    page.run(existing(data), out, local, workers(jobs))


@app.command()
def translate(
    language: Annotated[str, Argument(metavar="LANGUAGE", help="A code such as fr, pt-BR or en.")],
    data: Data = DATA,
) -> None:
    """Write a catalogue of the site's words, to add a language or to change ours."""
    from pipeline.commands import translate

    translate.run(existing(data), language)


@app.command()
def serve(
    out: Out = OUT,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Preview the built site."""
    from pipeline.commands import serve

    serve.run(out, host, port)
