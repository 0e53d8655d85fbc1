"""The fixed cats that the Journey may give a small board, and its grade with them."""

from functools import lru_cache

from pipeline.games.cats.board import model_of
from pipeline.games.cats.ladder import ladder_of
from pipeline.games.rows import Row
from pipeline.support.hashing import random_key

LARGEST_WITH_STARTERS = 7


def variants_of(row: Row) -> list[Row]:
    """With any one cat fixed, and with the top and bottom ones."""
    cats = [int(cat) for cat in row["solution"]]
    if len(cats) > LARGEST_WITH_STARTERS:
        return []
    choices = [(cats[random_key(row["id"]) % len(cats)],), (cats[0], cats[-1])]
    return [variant for starters in choices if (variant := _graded_with(row["board"], starters))]


# Selection goes over the same first boards in each of its rounds.
@lru_cache(maxsize=20_000)
def _graded_with(board: str, starters: tuple[int, ...]) -> Row | None:
    model = model_of(board)
    grade = ladder_of(model).grade(model.start(starters))
    if grade.score is None:
        return None
    return Row(
        starters=list(starters), level=grade.level, score=grade.score, techniques=grade.techniques
    )
