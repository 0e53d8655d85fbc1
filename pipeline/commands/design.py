"""`design`: finishes a sketch of a cat board, and prints the boards as `solve` does."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pipeline.commands.solve import drawn_verdicts, json_verdicts
from pipeline.games import load_game
from pipeline.games.examine import examine, grade, prove
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.reading.boards import open_boards
from pipeline.reading.text import decode, lines_of
from pipeline.support.console import results, say
from pipeline.support.errors import InputError, PurrzleError, check_among
from pipeline.support.hashing import random_key
from pipeline.support.words import counted

# Tries in a row that give no new board, after which the search is exhausted.
PATIENCE = 3000


def run(file: str, level: str | None, count: int, seed: int, as_json: bool) -> None:
    if level:
        check_among("--level", level, LEVELS)
    # Sketches are for this one game, and so are no part of the protocol.
    game: Any = load_game("cats")
    made = 0
    source = open_boards(game.notation, file)
    try:
        text, _ = decode(source.content)
        tries = game.finish_sketch(lines_of(text), random_key(seed, "design"))
        for row in islice(_good_boards(game, tries, level or None), count):
            _print(game, row, as_json)
            made += 1
    except InputError as error:
        raise InputError(f"{source.name} cannot be finished: {error}.") from None
    if made < count:
        kind = f"{level or 'guess-free'} board"
        raise PurrzleError(
            f"The search is exhausted: it found {counted(made, kind)}, and {PATIENCE:,} more tries "
            "gave no other. Try another --seed or --level, or split a large region in two."
        )


def _good_boards(game: Game, tries: Iterator[str | None], level: str | None) -> Iterator[Row]:
    seen: set[str] = set()
    fruitless = 0
    for board in tries:
        if (fruitless := fruitless + 1) > PATIENCE:
            return
        if not board or (name := game.identify(board)) in seen:
            continue
        seen.add(name)
        row = Row(board=board) | examine(game, {"board": board}, [grade])
        is_wanted = "rejection" not in row and level in (None, row["level"])
        if is_wanted and "rejection" not in examine(game, row, [prove]):
            yield row
            fruitless = 0


def _print(game: Game, row: Row, as_json: bool) -> None:
    if as_json:
        say(*json_verdicts(game.name, [row], explain=False))
        return
    (verdict,) = drawn_verdicts(game.name, [row], explain=False)
    if sys.stdout.isatty():
        results.print(verdict)
    else:
        # As comments, so that `import` reads the board alone.
        board, *rest = verdict.plain.splitlines()
        say("\n".join([board, *(line and f"# {line}" for line in rest), ""]))
