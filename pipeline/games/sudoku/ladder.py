"""Which deductions Sudoku allows, and in what order."""

from functools import partial
from pathlib import Path

from pipeline.games.sudoku.board import HOUSES, MODEL, NINE
from pipeline.games.sudoku.score import score_of
from pipeline.games.sudoku.shapes import CELL_UNITS, name_chain, xyz_wing
from pipeline.logic.chains import shortest_chain
from pipeline.logic.confinement import Pairing, confined_group, confined_unit
from pipeline.logic.grader import Finder, Ladder, load_techniques
from pipeline.logic.techniques import single

TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"))
# Chains as short as a wing come before the XYZ-wing. Past the longest, nobody can follow a hint.
WING_LINKS, MOST_LINKS = 3, 10

UNITS = {kind: MODEL.units_of(kind) for kind in HOUSES}


def _by_digit(*pairs: tuple[str, str]) -> list[Pairing]:
    return [Pairing(UNITS[a][digit::9], UNITS[b][digit::9]) for digit in NINE for a, b in pairs]


NAKED = [
    Pairing([CELL_UNITS[cell] for cell in cells], UNITS[kind][9 * house : 9 * house + 9])
    for kind, houses in HOUSES.items()
    for house, cells in enumerate(houses)
]
HIDDEN = [Pairing(pairing.covers, pairing.bases) for pairing in NAKED]
FISH = _by_digit(("row", "column"), ("column", "row"))


def _group(name: str, pairings: list[Pairing], size: int) -> Finder:
    return partial(confined_group, name, pairings, range(size, size + 1))


def _chain(most_links: int) -> Finder:
    return partial(shortest_chain, MODEL, most_links, name_chain, list(TECHNIQUES))


FINDERS: list[Finder] = [
    partial(single, "naked-single", CELL_UNITS),
    partial(single, "hidden-single", MODEL.units[len(CELL_UNITS) :]),
    partial(confined_unit, "pointing", _by_digit(("box", "row"), ("box", "column"))),
    partial(confined_unit, "claiming", _by_digit(("row", "box"), ("column", "box"))),
    _group("naked-pair", NAKED, 2),
    _group("hidden-pair", HIDDEN, 2),
    _group("naked-triple", NAKED, 3),
    _group("hidden-triple", HIDDEN, 3),
    _group("x-wing", FISH, 2),
    _group("swordfish", FISH, 3),
    _group("naked-quad", NAKED, 4),
    _group("jellyfish", FISH, 4),
    _chain(WING_LINKS),
    xyz_wing,
    _chain(MOST_LINKS),
]

LADDER = Ladder(MODEL, FINDERS, TECHNIQUES, partial(score_of, TECHNIQUES))
