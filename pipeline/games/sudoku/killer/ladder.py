"""Where Killer's deductions stand among Sudoku's own, and what a solve scores."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import accumulate
from math import fsum
from pathlib import Path

from pipeline.games.plans import KILLER
from pipeline.games.sudoku import ladder as classic
from pipeline.games.sudoku.board import Layout
from pipeline.games.sudoku.killer.cages import Cages
from pipeline.games.sudoku.killer.sums import Sums
from pipeline.logic.grader import Finder, Ladder, Walk, load_techniques

OWN_TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"), KILLER)
# With notes to hand from the start, the classic techniques come a level sooner.
RUNGS = {
    "easy": ("cage-last", "naked-single", "hidden-single", "cage-sets"),
    "normal": ("sum-45", "cage-fit", "cage-must", "pointing", "claiming"),
    "hard": (
        *("naked-pair", "hidden-pair", "sum-45-pair"),
        *("cage-needs", "naked-triple", "hidden-triple"),
    ),
    "expert": ("sum-45-group", "x-wing", "swordfish", "naked-quad", "jellyfish"),
}
_KNOWN = classic.TECHNIQUES | OWN_TECHNIQUES
_RUNGS = {name: replace(_KNOWN[name], level=level) for level in RUNGS for name in RUNGS[level]}
# The chains come last.
TECHNIQUES = _RUNGS | {name: one for name, one in _KNOWN.items() if name not in _RUNGS}
SINGLE_CHARGE, CELLS_PER_POINT = 0.25, 4


def ladder_of(layout: Layout) -> Ladder:
    cages = Cages(layout)
    sums = Sums(cages)
    known: Mapping[str, Finder] = {
        "cage-last": cages.last_cell,
        "cage-sets": cages.unused_digits,
        "cage-fit": cages.unused_places,
        "cage-must": cages.sure_digit,
        "cage-needs": cages.needed_digit,
        "sum-45": partial(sums.rule_of_45, "sum-45", range(1, 2)),
        "sum-45-pair": partial(sums.rule_of_45, "sum-45-pair", range(2, 3)),
        "sum-45-group": partial(sums.rule_of_45, "sum-45-group", range(3, 5)),
        **classic.finders_of(layout),
    }
    finders = [known[name] for name in dict.fromkeys([*_RUNGS, *known])]
    counts = dict(zip(list(RUNGS)[:-1], accumulate(map(len, RUNGS.values())), strict=False))
    return Ladder(layout.model, finders, TECHNIQUES, partial(_score, layout), counts)


def _score(layout: Layout, walk: Walk) -> float:
    """The empty cells to search, times what each step asks of the solver."""
    efforts = (
        (layout.size**2 - position.placed.bit_count())
        * (TECHNIQUES[step.technique].charge or SINGLE_CHARGE)
        for position, step in walk
    )
    return fsum(efforts) / CELLS_PER_POINT
