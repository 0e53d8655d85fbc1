"""Grade: labels the proved boards, and drops those that the grader cannot finish."""

from pipeline.games.plans import Row
from pipeline.games.protocol import Game
from pipeline.stages.examine import examine_table
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def grade(tables: WorkTables, workers: Workers) -> None:
    examine_table(tables, "graded", grade_row, "Grade", workers)


def grade_row(game: Game, row: Row) -> Row:
    return game.grade(row) | {"grader_version": game.grader_version}
