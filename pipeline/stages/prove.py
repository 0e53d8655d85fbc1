"""Prove: admits the candidates that the game's proof bears out. No generator is trusted."""

from time import process_time

from pipeline.games.plans import Row
from pipeline.games.protocol import Game
from pipeline.stages.examine import examine_table
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def prove(tables: WorkTables, workers: Workers) -> None:
    examine_table(tables, "proved", prove_row, "Prove", workers)


def prove_row(game: Game, row: Row) -> Row:
    started = process_time()
    return game.prove(row) | {"proof_seconds": process_time() - started}
