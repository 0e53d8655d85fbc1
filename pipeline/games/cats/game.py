"""Cat Sudoku as the stages see it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import isqrt
from string import ascii_uppercase

import pyarrow as pa
from rich.text import Text

from pipeline.games.cats.addresses import export_addresses, has_split_region
from pipeline.games.cats.board import SIZES, canonical, model_of, size_of
from pipeline.games.cats.colours import Look, look_on_site
from pipeline.games.cats.design.pictures import STYLED_SIZES, name_phrase, our_pictures
from pipeline.games.cats.design.shapes import look_alike
from pipeline.games.cats.design.wants import StyleWant
from pipeline.games.cats.formats import CatsNotation
from pipeline.games.cats.ladder import TECHNIQUES, ladder_of
from pipeline.games.cats.picture import draw_board
from pipeline.games.cats.plan import CatsSection
from pipeline.games.cats.starters import variants_of
from pipeline.games.charts import BarChart
from pipeline.games.logic_game import GRADE_COLUMNS, TRACE, LogicGame
from pipeline.games.logic_rules import Solution
from pipeline.games.phrases import Phrase, Translate
from pipeline.games.plans import Want
from pipeline.games.protocol import OwnBanks
from pipeline.games.rows import CELLS, Columns, Row
from pipeline.logic.grader import Ladder
from pipeline.logic.model import Model, Step, Unit, members
from pipeline.logic.words import cell_name, named_units
from pipeline.reading.text import Line
from pipeline.support.hashing import short_hash
from pipeline.support.words import listed

VARIANTS = pa.list_(pa.struct([("starters", CELLS), *GRADE_COLUMNS.items()]))


class Cats(LogicGame):
    name = "cats"
    rule = "One cat in every row, column and region. No two cats touch, even at a corner."
    notation = CatsNotation()
    section = CatsSection
    sizes = SIZES
    default_size = 7
    generator_version = 1
    grader_version = 1
    shard_rows = 250
    site_shard_rows = 56
    techniques = TECHNIQUES
    candidate_columns: Columns = {"starters": CELLS}
    proved_columns: Columns = {"solution": CELLS}
    graded_columns: Columns = {**proved_columns, **GRADE_COLUMNS}
    trace_columns: Columns = {"trace": TRACE, "variants": VARIANTS}
    style_columns: Columns = {
        "style": pa.string(),
        "title": pa.string(),
        "colours": pa.list_(pa.string()),
    }
    column_defaults: Row = {"style": "plain", "title": "", "colours": []}
    export_formats = {"puzzlink": export_addresses}

    def generate(self, size: int, key: int) -> tuple[Row, Counter[str]]:
        from pipeline.games.cats.generator import generate_board

        board, rejected = generate_board(size, key)
        return self.column_defaults | {"board": board, "starters": []}, rejected

    def generate_for(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        if not isinstance(want, StyleWant):
            return self.generate(want.size, key)
        from pipeline.games.cats.design.styles import design_board

        row, rejected = design_board(want, key)
        return row | {"starters": []}, rejected

    def finish_sketch(self, lines: Iterable[Line], key: int) -> Iterator[str | None]:
        from pipeline.games.cats.design.sketch import finished_boards, read_sketch

        return finished_boards(read_sketch(lines), key)

    def identify(self, board: str) -> str:
        return short_hash(canonical(board))

    def look_alike(self, row: Row, other: Row) -> bool:
        """Small boards have too few borders to differ much, and so has a picture from itself."""
        is_same_picture = bool(row["title"]) and row["title"] == other["title"]
        is_judged = row["size"] >= STYLED_SIZES[0] and not is_same_picture
        return is_judged and look_alike(row["board"], other["board"])

    def as_candidate(self, board: str) -> Row:
        return {"size": size_of(board), "starters": []}

    def puzzle(self, board: str) -> tuple[Model, list[int]]:
        return model_of(board), []

    def ladder(self, model: Model) -> Ladder:
        return ladder_of(model)

    def write_solution(self, candidates: list[int]) -> list[int]:
        return candidates

    def read_solution(self, solution: Solution) -> list[int]:
        return [int(cat) for cat in solution]

    def grade_in_full(self, row: Row) -> Row:
        graded = super().grade_in_full(row)
        return graded | {"variants": variants_of(row | graded)}

    def bank_columns(self, daily: bool) -> Columns:
        return {"size": pa.int8(), "starters": CELLS, "solution": CELLS, **GRADE_COLUMNS}

    def sealed_columns(self, daily: bool) -> tuple[str, ...]:
        return ("starters",)

    def proof_faults(self, row: Row) -> Iterator[str]:
        yield from super().proof_faults(row)
        if row["size"] != size_of(row["board"]):
            yield "the stored size is wrong"
        if not set(row["starters"]) <= set(row["solution"]):
            yield "a fixed cat is not in the solution"

    def encode(self, row: Row) -> list[object]:
        cats = self.read_solution(row["solution"])
        columns = "".join(ascii_uppercase[cat % row["size"]] for cat in cats)
        encoded: list[object] = [row["board"], columns, row["level"]]
        if colours := row.get("colours"):
            return [*encoded, row["starters"], ",".join(colours), row["title"]]
        return [*encoded, row["starters"]] if row["starters"] else encoded

    def site_files(self, banks: OwnBanks) -> dict[str, object]:
        first_levels: dict[str, int] = {}
        for level, row in enumerate(banks.get("journey", []) + banks.get("encore", []), start=1):
            first_levels.setdefault(row["techniques"][-1], level)
        return {"introductions": {level: technique for technique, level in first_levels.items()}}

    def phrases(self) -> list[Phrase]:
        return [*super().phrases(), *(name_phrase(picture.name) for picture in our_pictures())]

    def site_words(self, banks: OwnBanks, translate: Translate) -> dict[str, object]:
        names = {row["title"] for rows in banks.values() for row in rows if row.get("colours")}
        pairs = ((name, translate(name_phrase(name))) for name in sorted(names) if name)
        pictures = [(name, translated) for name, translated in pairs if translated != name]
        return super().site_words(banks, translate) | {"pictures": pictures}

    def site_facts(self, banks: OwnBanks) -> dict[str, object]:
        chapters = groupby(banks.get("journey", []), key=lambda row: row["size"])
        return {"chapters": [max(row["slot"] for row in levels) for _, levels in chapters]}

    def charts(self, banks: OwnBanks) -> list[BarChart]:
        scores: dict[str, dict[int, float]] = {}
        openings: dict[int, int] = {}
        for row in banks.get("journey", []):
            scores.setdefault(row["level"], {})[row["slot"]] = row["score"]
            openings.setdefault(row["size"], row["slot"])
        marks = {slot: f"{size}×{size}" for size, slot in openings.items()}
        return [BarChart("The Journey’s curve", "level", "score", scores, marks)] if scores else []

    def look_on_site(self, row: Row, palette: Mapping[str, str]) -> Look:
        return look_on_site(row["board"], row.get("colours", []), palette)

    def needs_letters(self, board: str) -> bool:
        """In black and white, only letters can show that two pieces are one region."""
        return has_split_region(board)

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


GAME = Cats()
