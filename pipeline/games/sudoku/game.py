"""Sudoku as the stages see it."""

from collections import Counter

import pyarrow as pa
from rich.text import Text

from pipeline.games.logic_game import GRADE_COLUMNS, TRACE, LogicGame, Solution
from pipeline.games.plans import Want
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import Columns, GameColumns, Row
from pipeline.games.sudoku.board import MODEL, givens_of
from pipeline.games.sudoku.display import SudokuDisplay, draw_board
from pipeline.games.sudoku.formats import SudokuNotation
from pipeline.games.sudoku.ladder import LADDER
from pipeline.games.sudoku.plan import SudokuSection
from pipeline.logic.grader import Ladder
from pipeline.logic.model import Model, Position, Step, Unit, members
from pipeline.logic.words import cell_name, named_units
from pipeline.support.words import listed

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
    sizes = range(9, 10)
    default_size = 9
    generator_version = 1
    grader_version = 1
    shard_rows = 100

    def generate(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        from pipeline.games.sudoku.generator import AIM_FOR_LEVEL, generate_board

        board, rejected = generate_board(key, AIM_FOR_LEVEL.get(want.kind.level))
        return {"board": board}, rejected

    def as_candidate(self, row: Row) -> Row:
        if "." not in row["board"]:
            raise RejectedError("it has no blank cell")
        return {}

    def puzzle(self, board: str) -> tuple[Model, list[int]]:
        return MODEL, givens_of(board)

    def ladder(self, model: Model) -> Ladder:
        return LADDER

    def write_solution(self, candidates: list[int]) -> str:
        return "".join(map(_digit, candidates))

    def read_solution(self, solution: Solution) -> list[int]:
        return givens_of(str(solution))

    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        digits = self.write_solution(held) if len(held) == len(board) else board
        return draw_board(board, digits, [candidate // 9 for candidate in marked])

    def name_conflict(self, givens: list[int], units: list[Unit]) -> str:
        clues = [f"{_digit(given)} in {_cell(given)}" for given in givens]
        return f"These clues cannot all hold: {listed(clues)}."

    def cell_names(self, board: str, candidates: list[int]) -> list[str]:
        return list(map(_cell, candidates))

    def sentence_parts(self, model: Model, position: Position, step: Step) -> dict[str, str]:
        units = step.base + step.cover
        cells = [cell_name(unit.number, 9) for unit in units if unit.kind == "cell"]
        digits = sorted({_digit(unit.number) for unit in units if unit.kind != "cell"})
        placed = step.place or 0
        first, last = (step.path[0], step.path[-1]) if step.path else (0, 0)
        links = zip(step.path[::2], step.path[1::2], strict=False)
        return {
            "base": _houses(step.base),
            "cover": _houses(step.cover),
            "cells": listed(cells),
            "digits": listed(digits),
            "placed": _cell(placed),
            "answer": f", which leaves {_digit(placed)}" if cells else f": {_cell(placed)}",
            "removed": listed([f"{_digit(c)} in {_cell(c)}" for c in members(step.remove)], "or"),
            "first": _cell(first),
            "first_digit": _digit(first),
            "last": _cell(last),
            "last_digit": _digit(last),
            "chain": " " + " - ".join(f"{_node(one)}={_node(other)}" for one, other in links),
        }


def _houses(units: tuple[Unit, ...]) -> str:
    houses = {unit.number // 9: unit for unit in units if unit.kind != "cell"}
    return named_units(list(houses.values()), lambda unit: str(unit.number // 9 + 1))


def _cell(candidate: int) -> str:
    return cell_name(candidate // 9, 9)


def _digit(candidate: int) -> str:
    return str(candidate % 9 + 1)


def _node(candidate: int) -> str:
    return f"({_digit(candidate)}){_cell(candidate)}"


GAME = Sudoku()
