"""The flags that commands share, and the folder and workers that they stand for."""

from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option

from pipeline.games import GAME_NAMES, versions
from pipeline.support.cluster import connect
from pipeline.support.usual_folders import DATA, OUT
from pipeline.support.workers import Workers

if TYPE_CHECKING:
    from pipeline.banks.data_folder import DataFolder

# Closed when the command ends, which stops its workers.
closing = ExitStack()

Game = Annotated[str, Argument(metavar="GAME", help=f"One of {', '.join(GAME_NAMES)}.")]
Data = Annotated[Path, Option(metavar="DIR", help="The folder of config, banks and work tables.")]
Out = Annotated[Path, Option(metavar="DIR", help="The folder of the built site.")]
Seed = Annotated[int | None, Option(min=0, metavar="N", help="Overrides the config's seed.")]
Jobs = Annotated[
    int | None, Option(min=1, metavar="N", help="Worker processes. [default: one a core]")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run the work on this Dask scheduler.")
]
Level = Annotated[str | None, Option(help="easy, normal, hard or expert. [default: any]")]
Levels = Annotated[
    list[str] | None,
    Option("--level", help="easy, normal, hard or expert. Can be repeated. [default: a mix]"),
]
Style = Annotated[str, Option(help="For cats: plain, picture, mirror, pinwheel or pieces.")]
Variant = Annotated[
    str,
    Option(metavar="NAME", help="For cats: two. For sudoku: killer. [default: the usual]"),
]
Symbol = Annotated[str | None, Option(help="For cats: cat, star or queen. [default: cat]")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object a board.")]
SeriesName = Annotated[
    str | None, Option(metavar="NAME", help="A named series. [default: the game's Daily]")
]


def date_option(*names: str, help: str) -> Any:
    return Option(*names, metavar="YYYY-MM-DD", parser=_parse_date, help=help)


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadParameter(f"{text!r} is not a date such as 2027-02-14.") from None


Day = Annotated[date, date_option("--date", help="A day that has not begun anywhere on Earth.")]


def lowered(words: list[str] | None) -> list[str]:
    return [word.lower() for word in words or ()]


def existing(data: Path, out: Path = OUT, seed: int | None = None) -> "DataFolder":
    from pipeline.banks.data_folder import DataFolder

    return DataFolder.existing(data, out, seed)


def if_any(data: Path) -> "DataFolder":
    """For work that needs no site. A folder that the user has named must still be there."""
    from pipeline.banks.data_folder import DataFolder

    return DataFolder(data) if data == DATA else existing(data)


def workers(jobs: int | None, scheduler: str | None = None) -> Workers:
    cluster = partial(connect, scheduler, versions) if scheduler else None
    return closing.enter_context(Workers(jobs, cluster))
