"""What an imported board goes through."""

from pipeline.games.protocol import Game
from pipeline.games.rows import NOT_GENERATED, Row


def examined(game: Game, row: Row) -> Row:
    """The row, proved and graded. Or RejectedError."""
    row = game.as_candidate(row["board"]) | row
    row |= {"generator_version": NOT_GENERATED, "grader_version": game.grader_version}
    row |= game.prove(row)
    return row | game.grade(row)
