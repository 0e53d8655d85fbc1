"""Prove: admits the boards that the game's proof bears out. No generator or grader is trusted."""

from collections.abc import Iterator, Sequence
from time import process_time

from pipeline.games import load_game
from pipeline.games.protocol import Game, RejectedError
from pipeline.games.rows import Row
from pipeline.stages.examine import Examine, examine_table
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers, batched


def prove_candidates(tables: WorkTables, workers: Workers) -> None:
    """Every one of them, in full, since any might become a daily."""
    examine_table(tables, "candidates", "proved", prove_in_full, workers, "Prove")


def prove_selected(
    game: Game, rows: Sequence[Row], prove: Examine, workers: Workers
) -> Iterator[list[Row]]:
    """Batch by batch, what was found for each id: the proof's columns, or a `rejection`."""
    # The last rounds have few boards, and should still use every worker.
    size = min(game.shard_rows, 1 + len(rows) // workers.jobs)
    return workers.map(prove_batch, ((game.name, prove, batch) for batch in batched(rows, size)))


def prove_batch(game_name: str, prove: Examine, rows: list[Row]) -> list[Row]:
    game, found = load_game(game_name), list[Row]()
    for row in rows:
        try:
            found.append(prove(game, row) | {"id": row["id"]})
        except RejectedError as reason:
            found.append({"id": row["id"], "rejection": str(reason)})
    return found


def prove_board(game: Game, row: Row) -> Row:
    started = process_time()
    return game.prove(row) | {"proof_seconds": process_time() - started}


def prove_daily(game: Game, row: Row) -> Row:
    return game.prove_daily(row)


def prove_in_full(game: Game, row: Row) -> Row:
    proof = prove_board(game, row)
    return proof | prove_daily(game, row | proof)


def is_proved(row: Row) -> bool:
    return "proof_seconds" in row
