"""Which deductions Cat Sudoku allows, in what order, and what each adds to the score."""

from functools import partial
from math import fsum
from pathlib import Path

from pipeline.games.cats.board import MAX_SIZE
from pipeline.logic.confinement import Pairing, confined_group, confined_unit
from pipeline.logic.grader import Ladder, Walk, load_techniques
from pipeline.logic.model import Model, Position, Step
from pipeline.logic.techniques import common_rival, single, what_if

TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"))
MOST_FORCED_CATS = 2
SQUARES_PER_POINT = 4


def ladder_of(model: Model) -> Ladder:
    regions, rows, columns = map(model.units_of, ("region", "row", "column"))
    regions_in_lines = [Pairing(regions, rows), Pairing(regions, columns)]
    lines_in_regions = [pairing.mirrored() for pairing in regions_in_lines]
    lines_in_lines = [rows_in_columns := Pairing(rows, columns), rows_in_columns.mirrored()]
    every_pairing = regions_in_lines + lines_in_regions + lines_in_lines
    finders = [
        partial(single, "last-square", model.units),
        partial(confined_unit, "region-in-line", regions_in_lines),
        partial(confined_unit, "line-in-region", lines_in_regions),
        partial(common_rival, "squeeze", model),
        partial(confined_group, "locked-pair", every_pairing, range(2, 3)),
        partial(confined_group, "locked-group", every_pairing, range(3, MAX_SIZE)),
        partial(what_if, "what-if", model, MOST_FORCED_CATS),
    ]
    return Ladder(model, finders, TECHNIQUES, partial(_score, model))


def _score(model: Model, walk: Walk) -> float:
    # An exact sum, because the built-in one rounds differently from Python 3.12 on.
    return fsum(_effort(model, position, step) for position, step in walk)


def _effort(model: Model, position: Position, step: Step) -> float:
    """The squares to search, shared among the singles on offer or charged for a harder step."""
    to_search = position.open.bit_count() / SQUARES_PER_POINT
    if step.place is None:
        return to_search * TECHNIQUES[step.technique].charge
    return to_search / [(unit.bits & position.open).bit_count() for unit in model.units].count(1)
