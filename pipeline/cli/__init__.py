"""The command line. Each command imports its work when it runs, which keeps `--help` quick."""

from typing import Annotated

import typer
from typer import Option

from pipeline.cli import boards, site
from pipeline.cli.flags import closing
from pipeline.support.console import note, say
from pipeline.support.errors import PurrzleError

app = typer.Typer(
    name="purrzle",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(site.app)
app.add_typer(boards.app)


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
