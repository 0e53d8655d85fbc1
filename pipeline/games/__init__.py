"""The games, each in a folder of its own and loaded only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from pipeline.support.errors import InputError

if TYPE_CHECKING:
    from pipeline.games.protocol import Game

# The one list of games. The config, the commands, the templates and the scripts all follow it.
GAME_NAMES = ("cats", "sudoku", "trap")


def load_game(name: str) -> "Game":
    if name not in GAME_NAMES:
        raise InputError(f"There is no game called {name!r}; choose from {', '.join(GAME_NAMES)}.")
    game: Game = import_module(f"pipeline.games.{name}.game").GAME
    return game


def every_game() -> list["Game"]:
    return [load_game(name) for name in GAME_NAMES]


def versions() -> str:
    """What two installs must share to give the same rows."""
    from importlib.metadata import version

    games = (f"{game.generator_version}.{game.grader_version}" for game in every_game())
    return " ".join([version("purrzle"), *games])
