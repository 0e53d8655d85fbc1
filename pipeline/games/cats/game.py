"""Cat Sudoku as the stages see it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import isqrt
from string import ascii_uppercase
from typing import Any

import pyarrow as pa
from rich.text import Text

from pipeline.games.cats.addresses import refuse_other_stars
from pipeline.games.cats.board import canonical, model_of, size_of
from pipeline.games.cats.formats import CatsNotation
from pipeline.games.cats.ladder import TECHNIQUES, ladder_of
from pipeline.games.cats.picture import draw_board
from pipeline.games.cats.plan import LARGEST_WITH_STARTERS, SIZES
from pipeline.games.logic_game import GRADE_COLUMNS, TRACE, LogicGame
from pipeline.games.plans import Row
from pipeline.games.protocol import CELLS, Columns
from pipeline.logic.grader import Ladder
from pipeline.logic.model import Model, Step, Unit, members
from pipeline.logic.words import cell_name, listed, named_units
from pipeline.support.hashing import random_key, short_hash

VARIANTS = pa.list_(pa.struct([("starters", CELLS), *GRADE_COLUMNS.items()]))


class Cats(LogicGame):
    name = "cats"
    title = "Cat Sudoku"
    rule = "One cat in every row, column and region. No two cats touch, even at a corner."
    notation = CatsNotation()
    sizes = SIZES
    default_size = 7
    generator_version = 1
    grader_version = 1
    shard_rows = 250
    site_shard_rows = 200
    techniques = TECHNIQUES
    candidate_columns: Columns = {"starters": CELLS}
    proved_columns: Columns = {"solution": CELLS}
    graded_columns: Columns = {**GRADE_COLUMNS, "trace": TRACE, "variants": VARIANTS}

    def generate(self, size: int, key: int) -> tuple[Row, Counter[str]]:
        from pipeline.games.cats.generator import generate_board

        board, rejected = generate_board(size, key)
        return {"board": board, "starters": []}, rejected

    def identify(self, board: str) -> str:
        return short_hash(canonical(board))

    def parse_setup(self, fields: Mapping[str, str]) -> Row:
        refuse_other_stars(fields.get("stars", ""))
        return {}

    def as_candidate(self, board: str) -> Row:
        return {"size": size_of(board), "starters": []}

    def puzzle(self, board: str) -> tuple[Model, list[int]]:
        return model_of(board), []

    def ladder(self, model: Model) -> Ladder:
        return ladder_of(model)

    def write_solution(self, candidates: list[int]) -> list[int]:
        return candidates

    def grade(self, row: Row) -> Row:
        graded = super().grade(row)
        variants = [
            {"starters": starters} | self.regrade(row | {"starters": starters})
            for starters in _starter_choices(row)
        ]
        return graded | {"variants": variants}

    def bank_columns(self, daily: bool) -> Columns:
        return {"size": pa.int8(), "starters": CELLS, "solution": CELLS, **GRADE_COLUMNS}

    def proof_faults(self, row: Row) -> Iterator[str]:
        yield from super().proof_faults(row)
        if row["size"] != size_of(row["board"]):
            yield "the stored size is wrong"
        if not set(row["starters"]) <= set(row["solution"]):
            yield "a fixed cat is not in the solution"

    def encode(self, row: Row) -> list[Any]:
        columns = "".join(ascii_uppercase[cat % row["size"]] for cat in row["solution"])
        return [
            row["board"],
            columns,
            row["level"],
            *([row["starters"]] if row["starters"] else []),
        ]

    def site_files(self, banks: Mapping[str, list[Row]]) -> dict[str, Any]:
        first_levels: dict[str, int] = {}
        for level, row in enumerate(banks.get("journey", []) + banks.get("encore", []), start=1):
            first_levels.setdefault(row["techniques"][-1], level)
        introductions = {level: technique for technique, level in first_levels.items()}
        return super().site_files(banks) | {"introductions": introductions}

    def draw(self, board: str, held: list[int], marked: list[int]) -> list[Text]:
        return draw_board(board, held, marked)

    def name_conflict(self, givens: list[int], units: list[Unit]) -> str:
        return f"These cannot all have a cat: {listed([named_units([u], _label) for u in units])}."

    def cell_names(self, board: str, candidates: list[int]) -> list[str]:
        return [cell_name(square, size_of(board)) for square in candidates]

    def sentence_parts(self, model: Model, step: Step) -> dict[str, str]:
        size = isqrt(model.candidates)
        return {
            "base": named_units(step.base, _label),
            "cover": named_units(step.cover, _label),
            "placed": cell_name(step.place or 0, size),
            "removed": listed([cell_name(square, size) for square in members(step.remove)], "or"),
            "covers": f"{step.cover[0].kind}s" if step.cover else "",
            "forced": ", then ".join(
                f"{cell_name(square, size)} in {named_units([unit], _label)}"
                for square, unit in zip(step.path[1:], step.cover, strict=False)
            ),
        }


def _label(unit: Unit) -> str:
    return ascii_uppercase[unit.number] if unit.kind == "region" else str(unit.number + 1)


def _starter_choices(row: Row) -> list[list[int]]:
    """The fixed cats that the Journey may give a small board: any one, or the top and bottom."""
    cats = row["solution"]
    if not SIZES[0] <= len(cats) <= LARGEST_WITH_STARTERS:
        return []
    return [[cats[random_key(row["id"]) % len(cats)]], [cats[0], cats[-1]]]


GAME = Cats()
