"""Grade: gives each board a level and a score, and drops those that the grader cannot finish."""

from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.stages.examine import examine_table
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def grade_proved(tables: WorkTables, workers: Workers, label: str | None = "Grade") -> None:
    examine_table(tables, "proved", "graded", _grade_in_full, workers, label)


def grade_candidates(tables: WorkTables, workers: Workers) -> None:
    """All of them, proved or not. Proofs that the `prove` command has left are put to use."""
    grade_proved(tables, workers, label=None)
    examine_table(
        tables, "candidates", "unproved", grade_board, workers, None, tables.shards("graded")
    )


def grade_board(game: Game, row: Row) -> Row:
    return game.grade(row) | {"grader_version": game.grader_version}


def _grade_in_full(game: Game, row: Row) -> Row:
    return game.grade_in_full(row) | {"grader_version": game.grader_version}
