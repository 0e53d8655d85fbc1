"""Prove: admits the candidates that the game's proof bears out. No generator is trusted."""

from time import process_time

from pipeline.games.protocol import Game
from pipeline.plans import Row
from pipeline.stages.sift import sift
from pipeline.stages.tables import WorkTables
from pipeline.workers import Workers


def prove(tables: WorkTables, workers: Workers) -> None:
    sift(tables, "proved", prove_row, "Prove", workers)


def prove_row(game: Game, row: Row) -> Row:
    started = process_time()
    return game.prove(row) | {"proof_seconds": process_time() - started}
