"""`init`: a data folder for a new site, with puzzles of its own that begin today."""

import secrets
from datetime import date
from pathlib import Path
from string import Template

from pipeline.games.calendar import FIRST_DAILY, today
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.files import write_text
from pipeline.support.usual_folders import command_line, or_with_make

STARTER = Path(__file__).parents[1] / "config/starter.toml"
YEARS_OF_DAILIES = 3


def run(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, and init needs a folder.")
    config = folder / "config.toml"
    if config.exists() or (folder / "banks").exists():
        raise InputError(f"{folder} holds a site already, and is left as it is; choose another.")
    start = max(today(), FIRST_DAILY)
    until = date(start.year + YEARS_OF_DAILIES, 12, 31)
    starter = Template(STARTER.read_text(encoding="utf-8"))
    write_text(config, starter.substitute(seed=secrets.randbits(63), start=start, until=until))
    if not (folder / ".gitignore").exists():
        write_text(folder / ".gitignore", "/work/\n.*purrzle-*\n")
    say(f"Wrote {config}. Daily #1 is {start}. Give the site its title and games there.")
    build = or_with_make(command_line("build", data=folder), data=folder)
    say(f"Then build it with {build}.")
