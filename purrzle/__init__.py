"""Proved, graded puzzles for scripts and notebooks. docs/python.md has examples.

Each call does what the command of the same job does, in this process, and prints nothing.
"""

import operator
import os
import secrets
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.export import public_rows
from pipeline.games import load_game
from pipeline.games.drawing import ANSWER, NO_MARKS, Ink
from pipeline.games.plans import PLAIN
from pipeline.games.rows import Row
from pipeline.reading.boards import one_board, open_boards
from pipeline.site.styles import our_palette
from pipeline.stages.on_demand import Order, make_boards, shares_of
from pipeline.support.console import silenced
from pipeline.support.errors import PurrzleError
from pipeline.support.workers import Workers

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["InputError", "Puzzle", "bank", "generate", "read", "solve"]


class InputError(ValueError):
    """An argument, a board or a file is wrong. The message is the one that the command gives."""


@dataclass(frozen=True)
class Puzzle:
    """A board, with what `purrzle solve --json` says of it. What its game lacks is None."""

    game: str
    board: str
    solutions: int | None = None
    solution: list[int] | str | None = None
    level: str | None = None
    score: float | None = None
    techniques: list[str] | None = None
    par: int | None = None
    par_line: list[int] | None = None
    guarantee: int | None = None
    tie_seed: int | None = None
    # Of a board that was generated in a style.
    style: str | None = None
    title: str | None = None
    colours: list[str] | None = None

    def __hash__(self) -> int:
        return hash((self.game, self.board))

    @cached_property
    def steps(self) -> list[str]:
        """How a person solves it, a sentence a step."""
        return load_game(self.game).judge(self._row(), explain=True).steps

    def svg(self, *, answer: bool = False, black_and_white: bool = False) -> str:
        """Its picture, as `purrzle image` draws it."""
        if answer and not (self.solution or self.par_line):
            raise InputError("This board has no single answer to draw.")
        ink, marks = Ink(None if black_and_white else our_palette()), ANSWER if answer else NO_MARKS
        return load_game(self.game).display.draw(self._row(), ink, marks).svg()

    def _repr_svg_(self) -> str:
        return self.svg()

    def _row(self) -> Row:
        return cast(Row, {name: value for name, value in vars(self).items() if value is not None})


class _BoardText(str):
    """A board that remembers what its table said besides, such as the tie seed that par needs."""

    setup: dict[str, int]


def generate(
    game: str,
    count: int,
    *,
    size: int | Iterable[int] | None = None,
    level: str | Iterable[str] | None = None,
    variant: str | None = None,
    style: str | None = None,
    seed: int | None = None,
) -> list[Puzzle]:
    """New puzzles, all different, from easy to hard: those that `purrzle boards` gives."""
    with _as_a_library():
        sizes = [_whole("size", one) for one in _each(size)]
        levels = [str(one).lower() for one in _each(level)]
        words = (str(style or PLAIN).lower(), str(variant or "").lower())
        shares = shares_of(load_game(game), Order(_whole("count", count), sizes, levels, *words))
        seed = secrets.randbits(64) if seed is None else _whole("seed", seed)
        made = make_boards(load_game(game), shares, seed, Workers(jobs=1))
        return [Puzzle(game, **facts) for facts in made]


def solve(game: str, board: str) -> Puzzle:
    """The verdict on one board, in any form of text that `purrzle solve` reads."""
    with _as_a_library():
        if not isinstance(board, str):
            raise InputError(f"board is a {type(board).__name__}, but it should be text.")
        _, text, setup, _ = one_board(load_game(game).notation, board, "the board")
        setup |= board.setup if isinstance(board, _BoardText) else {}
        row = cast(Row, setup | {"board": text})
        facts: dict[str, Any] = setup | load_game(game).judge(row, explain=False).facts
        return Puzzle(game, **facts)


def read(game: str, path: str | os.PathLike[str]) -> list[str]:
    """The boards in a file, each in the bank's notation."""
    with _as_a_library():
        boards = open_boards(load_game(game).notation, os.fspath(path))
        boards.check()
        texts: list[str] = []
        for found in boards:
            texts.append(text := _BoardText(found.board))
            text.setup = found.setup
        return texts


def bank(name: str, data: str | os.PathLike[str] = "data") -> "pd.DataFrame":
    """A bank of a data folder, with the rows and columns that `purrzle export` writes."""
    import pandas as pd

    with _as_a_library():
        folder = DataFolder.existing(Path(data))
        return pd.DataFrame(public_rows(folder, folder.require_bank(name)))


@contextmanager
def _as_a_library() -> Iterator[None]:
    """A warning may mean that a board was missed, so it becomes one of Python's."""
    try:
        with silenced() as warned:
            yield
    except PurrzleError as error:
        raise InputError(str(error)) from None
    for message in warned:
        warnings.warn(message, stacklevel=4)


def _each(value: object) -> list[object]:
    is_many = isinstance(value, Iterable) and not isinstance(value, str)
    return list(cast(Iterable[object], value)) if is_many else [] if value is None else [value]


def _whole(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < 0:
        raise InputError(f"{name} is {value!r}, but it should be a whole number.")
    return operator.index(value)
