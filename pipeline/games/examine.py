"""The one way to examine a board, whoever asks: grade it, prove it, or say why not."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from time import process_time

from pipeline.games import load_game
from pipeline.games.protocol import Game, RejectedError
from pipeline.games.rows import NOT_GENERATED, Row
from pipeline.support.workers import Workers, batched

# Gives the columns that it finds, or raises RejectedError.
Check = Callable[[Game, Row], Row]


def examine(game: Game, row: Row, checks: Iterable[Check]) -> Row:
    """What the checks find, each knowing what those before it found. Or else a `rejection`."""
    found = Row()
    try:
        for check in checks:
            found |= check(game, row | found)
    except RejectedError as reason:
        return {"rejection": str(reason)}
    return found


def examine_each(game_name: str, rows: Iterable[Row], checks: Sequence[Check]) -> list[Row]:
    """A worker's task."""
    return [examine(load_game(game_name), row, checks) for row in rows]


def examine_imports(game: Game, rows: Iterable[Row], workers: Workers) -> Iterator[Row]:
    """What is found of each of a setter's boards, in their order."""
    tasks = ((game.name, batch, FOR_IMPORTS) for batch in batched(rows, game.shard_rows // 2))
    return chain.from_iterable(workers.map(examine_each, tasks))


def grade(game: Game, row: Row, hardest: str = "") -> Row:
    return game.grade(row, hardest=hardest) | {"grader_version": game.grader_version}


def grade_in_full(game: Game, row: Row) -> Row:
    return game.grade(row, in_full=True) | {"grader_version": game.grader_version}


def prove(game: Game, row: Row) -> Row:
    """No generator or grader is trusted."""
    started = process_time()
    return game.prove(row) | {"proof_seconds": process_time() - started}


def prove_daily(game: Game, row: Row) -> Row:
    return game.prove_daily(row)


def take_in(game: Game, row: Row) -> Row:
    """The first check of a setter's board, which may have been turned down as a repeat."""
    if "rejection" in row:
        raise RejectedError(row["rejection"])
    return game.as_candidate(row) | {"generator_version": NOT_GENERATED}


def is_proved(row: Row) -> bool:
    return "proof_seconds" in row


FOR_IMPORTS = (take_in, prove, grade)
