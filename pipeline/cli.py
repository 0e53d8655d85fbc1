"""The commands. Each imports its work when it runs, which keeps `--help` quick."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from pipeline.commands.flags import (
    AsJson,
    Data,
    Day,
    Game,
    Jobs,
    Level,
    Out,
    OutFile,
    Scheduler,
    Seed,
    SeriesName,
    closing,
    date_option,
    existing,
    workers,
)
from pipeline.support.console import note, say
from pipeline.support.errors import InputError, PurrzleError
from pipeline.support.usual_folders import DATA, OUT

app = typer.Typer(
    name="purrzle",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        say(f"purrzle {version('purrzle')}")
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[
        bool, Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """Generate, prove and grade puzzles, and render them as a static site."""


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
        int | None, Option(metavar="N", help="Rows on a cat board, 4 to 12. [default: 7]")
    ] = None,
    style: Annotated[
        str, Option(help="For cats: plain, picture, mirror, pinwheel or pieces.")
    ] = "plain",
    seed: Seed = None,
    data: Data = DATA,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Draw candidates into work/GAME/candidates."""
    from pipeline.commands import stages

    folder = existing(data, seed=seed)
    stages.run_generate(folder, game, count, size, style.lower(), workers(jobs, scheduler))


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
def export(
    bank: Annotated[str, Argument(metavar="BANK", help="Such as cats-daily.")],
    form: Annotated[
        str | None,
        Option("--format", help="csv, jsonl, lines or puzzlink. [default: csv, or jsonl by --out]"),
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="[default: standard output]")] = None,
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
    level: Level = None,
    size: Annotated[int | None, Option(min=1, metavar="N", help="[default: a mix]")] = None,
    count: Annotated[
        int | None, Option(min=1, metavar="N", help="How many boards. [default: up to 12]")
    ] = None,
    per_page: Annotated[int, Option(metavar="N", help="1, 2, 4, 6, 9 or 12.")] = 6,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
    pack: Annotated[str | None, Option(metavar="NAME", help="In place of free play.")] = None,
    journey: Annotated[bool, Option("--journey", help="In place of free play.")] = False,
    first: Annotated[date | None, date_option("--from", help="The first daily to print.")] = None,
    last: Annotated[date | None, date_option("--to", help="The last. [default: a week]")] = None,
    series: SeriesName = None,
    cover: Annotated[bool, Option("--cover", help="Start with a title page.")] = False,
    skip: Annotated[int, Option(min=0, metavar="N", help="Boards used by earlier booklets.")] = 0,
    out: OutFile = Path("booklet.html"),
    data: Data = DATA,
) -> None:
    """Write a page of boards to print, with answers at the back."""
    from pipeline.commands import booklet

    level = level and level.lower()
    choice = booklet.Choice(pack, journey, first, last, series, level, size, count, skip)
    booklet.run(existing(data), game, choice, booklet.Layout(per_page, paper.lower(), cover), out)


@app.command()
def report(
    out: OutFile = Path("report.html"),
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


def run(arguments: list[str]) -> int:
    """Turns every failure that a user can cause into one sentence and an exit code."""
    try:
        with closing:
            return int(app(arguments or ["--help"], "purrzle", standalone_mode=False) or 0)
    except typer.TyperException as error:
        message, code = error.format_message(), error.exit_code
    except PurrzleError as error:
        message, code = str(error), error.exit_code
    except OSError as error:
        message, code = f"{error.filename or 'A file'}: {error.strerror or error}.", 1
    note(message)
    return code
