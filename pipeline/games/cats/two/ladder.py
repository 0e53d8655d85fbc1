"""The deductions for two cats, in their order, and what each adds to the score."""

from functools import partial
from math import fsum
from pathlib import Path

from pipeline.games.cats.two.bands import Bands
from pipeline.games.cats.two.blocks import one_block, strips_of, too_few_blocks, two_blocks
from pipeline.games.cats.two.ways import cramped_unit, few_ways, last_squares, no_room
from pipeline.games.cats.two.what_if import what_if
from pipeline.games.plans import TWO
from pipeline.logic.grader import Finder, Ladder, Walk, load_techniques
from pipeline.logic.model import Model

TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"), TWO)
SQUARES_PER_POINT = 10
# For each way, block, count, line or forced cat that a step rests on.
CHARGE_PER_CASE = 0.5


def ladder_of(model: Model) -> Ladder:
    strips, bands = list(strips_of(model)), Bands(model)
    dead_ends: list[Finder] = [
        partial(cramped_unit, model),
        partial(too_few_blocks, strips),
        bands.miscounted,
    ]
    finders: list[Finder] = [
        partial(last_squares, model),
        partial(few_ways, model),
        partial(no_room, model),
        bands.whole_regions,
        partial(one_block, model, strips),
        partial(two_blocks, model, strips),
        bands.one_regions_share,
        partial(what_if, model, dead_ends),
    ]
    return Ladder(model, finders, TECHNIQUES, _score, {"easy": 2, "normal": 6, "hard": 7})


def _score(walk: Walk) -> float:
    """The squares to search, times what each step asks of the solver."""
    efforts = (
        position.open.bit_count()
        * (TECHNIQUES[step.technique].charge + CHARGE_PER_CASE * len(step.cover + step.base[1:]))
        for position, step in walk
    )
    return fsum(efforts) / SQUARES_PER_POINT
