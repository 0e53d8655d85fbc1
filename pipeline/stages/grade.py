"""Grade: labels the proved boards, and drops those that the grader cannot finish."""

from pipeline.games.protocol import Game
from pipeline.plans import Row
from pipeline.stages.sift import sift
from pipeline.stages.tables import WorkTables
from pipeline.workers import Workers


def grade(tables: WorkTables, workers: Workers) -> None:
    sift(tables, "graded", grade_row, "Grade", workers)


def grade_row(game: Game, row: Row) -> Row:
    return game.grade(row) | {"grader_version": game.grader_version}
