"""Sudoku as the stages see it."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

import pyarrow as pa
from rich.text import Text

from pipeline.games.logic_game import GRADE_COLUMNS, TRACE, LogicGame, Solution
from pipeline.games.plans import KILLER, Kind, Want
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import Columns, GameColumns, Row
from pipeline.games.sudoku.board import (
    BOX_HEIGHTS,
    CLASSIC,
    DIGITS,
    clues_of,
    givens_of,
    layout_of,
    size_of,
)
from pipeline.games.sudoku.display import SudokuDisplay, draw_board
from pipeline.games.sudoku.formats import SudokuNotation
from pipeline.games.sudoku.killer import words as killer_words
from pipeline.games.sudoku.killer.fillings import model_with_sums, with_fillings
from pipeline.games.sudoku.killer.ladder import OWN_TECHNIQUES
from pipeline.games.sudoku.killer.ladder import ladder_of as killer_ladder_of
from pipeline.games.sudoku.ladder import ladder_of
from pipeline.games.sudoku.plan import SudokuSection, levels_of
from pipeline.games.sudoku.small_generator import generate_small
from pipeline.games.sudoku.words import Names
from pipeline.logic.grader import Ladder
from pipeline.logic.model import Model, Position, Step, Unit

GRADED: Columns = {"solution": pa.string(), **GRADE_COLUMNS}


class Sudoku(LogicGame):
    name = "sudoku"
    notation = SudokuNotation()
    section = SudokuSection
    columns = GameColumns(
        candidate={},
        graded=GRADED,
        proved={"solution": pa.string()},
        banked=GRADED,
        trace={"trace": TRACE},
    )
    display = SudokuDisplay()
    sizes = tuple(BOX_HEIGHTS)
    default_size = CLASSIC
    variants = (KILLER,)
    generator_version = 1
    grader_version = 1
    shard_rows = 100

    def generate(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        if want.kind.size != CLASSIC:
            board, rejected = generate_small(want, key)
        elif want.kind.variant:
            from pipeline.games.sudoku.killer.generator import generate_board as generate_killer

            board, rejected = generate_killer(key, want.kind.level)
        else:
            from pipeline.games.sudoku.generator import AIM_FOR_LEVEL, generate_board

            board, rejected = generate_board(key, AIM_FOR_LEVEL.get(want.kind.level))
        return {"board": board}, rejected

    def sizes_of(self, variant: str) -> tuple[Sequence[int], int]:
        return ([CLASSIC], CLASSIC) if variant else super().sizes_of(variant)

    def levels_of(self, kind: Kind) -> Sequence[str]:
        return levels_of(kind.size)

    def free_deck(self, kind: Kind) -> str:
        return kind.free_deck(with_size=kind.size != CLASSIC)

    def as_candidate(self, row: Row) -> Row:
        if "." not in clues_of(row["board"]):
            raise RejectedError("it has no blank cell")
        return {}

    def model(self, board: str) -> Model:
        layout = layout_of(board)
        return model_with_sums(layout) if layout.cages else layout.model

    def givens(self, board: str) -> list[int]:
        return givens_of(board)

    def solutions(self, board: str, claimed: Sequence[int] = ()) -> list[list[int]]:
        layout = layout_of(board)
        found = super().solutions(board, with_fillings(layout, [*claimed]) if claimed else ())
        return [[one for one in held if one < layout.model.candidates] for held in found]

    def ladder(self, board: str) -> Ladder:
        layout = layout_of(board)
        return (killer_ladder_of if layout.cages else ladder_of)(layout)

    def write_solution(self, candidates: list[int]) -> str:
        size = isqrt(len(candidates))
        return "".join(DIGITS[candidate % size] for candidate in candidates)

    def read_solution(self, solution: Solution) -> list[int]:
        return givens_of(str(solution))

    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        clues = clues_of(board)
        digits = self.write_solution(held) if len(held) == len(clues) else clues
        return draw_board(board, digits, [candidate // size_of(board) for candidate in marked])

    def name_conflict(self, board: str, givens: list[int], units: list[Unit]) -> str:
        return Names(layout_of(board)).conflict(givens, units)

    def cell_names(self, board: str, candidates: list[int]) -> list[str]:
        return list(map(Names(layout_of(board)).cell, candidates))

    def sentence_parts(self, board: str, position: Position, step: Step) -> dict[str, str]:
        if step.technique in OWN_TECHNIQUES:
            return killer_words.sentence_parts(layout_of(board), position, step)
        return Names(layout_of(board)).sentence_parts(step)


GAME = Sudoku()
