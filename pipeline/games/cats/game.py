"""Cat Sudoku as the stages see it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import pyarrow as pa
from rich.text import Text

from pipeline.games.cats.board import (
    SIZES,
    TWO_SIZES,
    USUAL_TWO_SIZE,
    canonical,
    model_of,
    named,
    need_of,
    size_of,
)
from pipeline.games.cats.design.pictures import STYLED_SIZES
from pipeline.games.cats.design.shapes import look_alike
from pipeline.games.cats.design.wants import StyleWant
from pipeline.games.cats.display import CatsDisplay, draw_board
from pipeline.games.cats.formats import CatsNotation
from pipeline.games.cats.journey import variants_of
from pipeline.games.cats.ladder import ladder_of
from pipeline.games.cats.plan import CatsSection
from pipeline.games.cats.two import words as two_words
from pipeline.games.cats.two.ladder import ladder_of as two_ladder_of
from pipeline.games.logic_game import GRADE_COLUMNS, TRACE, LogicGame, Solution
from pipeline.games.plans import PLAIN, TWO, Kind, Want
from pipeline.games.rows import CELLS, GameColumns, Row
from pipeline.logic.grader import LEVELS, Ladder
from pipeline.logic.model import Model, Position, Step, Unit, members
from pipeline.logic.words import cell_name
from pipeline.reading.text import Line
from pipeline.support.hashing import short_hash
from pipeline.support.words import listed

VARIANTS = pa.list_(pa.struct([("starters", CELLS), *GRADE_COLUMNS.items()]))
COLUMNS = GameColumns(
    candidate={"starters": CELLS},
    graded={"solution": CELLS, **GRADE_COLUMNS},
    proved={"solution": CELLS},
    banked={"size": pa.int8(), "starters": CELLS, "solution": CELLS, **GRADE_COLUMNS},
    style={"style": pa.string(), "title": pa.string(), "colours": pa.list_(pa.string())},
    trace={"trace": TRACE, "variants": VARIANTS},
    sealed=("starters",),
    defaults={"style": PLAIN, "title": "", "colours": []},
)


class Cats(LogicGame):
    name = "cats"
    notation = CatsNotation()
    section = CatsSection
    columns = COLUMNS
    display = CatsDisplay()
    sizes = SIZES
    default_size = 7
    variants = (TWO,)
    generator_version = 1
    grader_version = 1
    shard_rows = 250

    def generate(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        if isinstance(want, StyleWant):
            from pipeline.games.cats.design.styles import design_board

            row, rejected = design_board(want, key)
            return row | {"starters": []}, rejected
        if want.kind.variant == TWO:
            from pipeline.games.cats.two import generator as two

            board, rejected = two.generate_board(want.kind.size, key, want.kind.level)
        else:
            from pipeline.games.cats.generator import generate_board

            board, rejected = generate_board(want.kind.size, key)
        return COLUMNS.defaults | {"board": board, "starters": []}, rejected

    def finish_sketch(self, lines: Iterable[Line], key: int) -> Iterator[str | None]:
        """For each try without end, a board that keeps what is drawn, or None. Or InputError."""
        from pipeline.games.cats.design.sketch import finished_boards, read_sketch

        return finished_boards(read_sketch(lines), key)

    def sizes_of(self, variant: str) -> tuple[Sequence[int], int]:
        return (TWO_SIZES, USUAL_TWO_SIZE) if variant else super().sizes_of(variant)

    def levels_of(self, kind: Kind) -> Sequence[str]:
        return LEVELS[:2] if kind.size == SIZES[0] else LEVELS

    def identify(self, board: str) -> str:
        return short_hash(canonical(board))

    def look_alike(self, row: Row, other: Row) -> bool:
        """Small boards have too few borders to differ much, and so has a picture from itself."""
        is_same_picture = bool(row["title"]) and row["title"] == other["title"]
        is_judged = row["size"] >= STYLED_SIZES[0] and not is_same_picture
        return is_judged and look_alike(row["board"], other["board"])

    def as_candidate(self, row: Row) -> Row:
        return {"size": size_of(row["board"]), "starters": []}

    def model(self, board: str) -> Model:
        return model_of(board)

    def ladder(self, board: str) -> Ladder:
        return (two_ladder_of if need_of(board) == 2 else ladder_of)(model_of(board))

    def write_solution(self, candidates: list[int]) -> list[int]:
        return candidates

    def read_solution(self, solution: Solution) -> list[int]:
        return [int(cat) for cat in solution]

    def grade(self, row: Row, in_full: bool = False, hardest: str = "") -> Row:
        graded = super().grade(row, in_full, hardest)
        return (
            graded | {"variants": variants_of(row | graded)}
            if in_full and need_of(row["board"]) == 1
            else graded
        )

    def proof_faults(self, row: Row) -> Iterator[str]:
        yield from super().proof_faults(row)
        if row["size"] != size_of(row["board"]):
            yield "the stored size is wrong"
        if not set(row["starters"]) <= set(row["solution"]):
            yield "a fixed cat is not in the solution"

    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        return draw_board(board, held, marked)

    def name_conflict(self, board: str, givens: list[int], units: list[Unit]) -> str:
        cats = "a cat" if units[0].need == 1 else "two cats"
        return f"These cannot all have {cats}: {listed([named([u]) for u in units])}."

    def cell_names(self, board: str, candidates: list[int]) -> list[str]:
        return [cell_name(square, size_of(board)) for square in candidates]

    def sentence_parts(self, board: str, position: Position, step: Step) -> dict[str, str]:
        if need_of(board) == 2:
            return two_words.sentence_parts(model_of(board), position, step)
        size = size_of(board)
        return {
            "base": named(step.base),
            "cover": named(step.cover),
            "placed": cell_name(step.place or 0, size),
            "removed": listed([cell_name(square, size) for square in members(step.remove)], "or"),
            "covers": f"{step.cover[0].kind}s" if step.cover else "",
            "forced": ", then ".join(
                f"{cell_name(square, size)} in {named([unit])}"
                for square, unit in zip(step.path[1:], step.cover, strict=False)
            ),
        }


GAME = Cats()
