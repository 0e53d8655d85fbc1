"""The games, each in a folder of its own and loaded only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from pipeline.support.errors import InputError

if TYPE_CHECKING:
    from pipeline.games.protocol import Game

GAME_NAMES = ("cats", "sudoku", "trap")


def load_game(name: str) -> "Game":
    if name not in GAME_NAMES:
        raise InputError(f"There is no game called {name!r}; choose from {', '.join(GAME_NAMES)}.")
    game: Game = import_module(f"pipeline.games.{name}.game").GAME
    return game
