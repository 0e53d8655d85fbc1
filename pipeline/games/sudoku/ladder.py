"""Which deductions Sudoku allows, in what order, and the patterns that only it has names for."""

from functools import partial
from itertools import combinations
from pathlib import Path

from pipeline.games.sudoku.board import HOUSES, MODEL, NINE
from pipeline.games.sudoku.score import score_of
from pipeline.logic.chains import shortest_chain
from pipeline.logic.confinement import Pairing, confined_group, confined_unit
from pipeline.logic.grader import Finder, Ladder, load_techniques
from pipeline.logic.model import Position, Step, members
from pipeline.logic.techniques import single

TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"))
# Chains as short as a wing come before the XYZ-wing. Past the longest, nobody can follow a hint.
WING_LINKS, MOST_LINKS = 3, 10

CELL_UNITS = MODEL.units_of("cell")
UNITS = {kind: MODEL.units_of(kind) for kind in HOUSES}


def _by_digit(*pairs: tuple[str, str]) -> list[Pairing]:
    return [Pairing(UNITS[a][digit::9], UNITS[b][digit::9]) for digit in NINE for a, b in pairs]


NAKED = [
    Pairing([CELL_UNITS[cell] for cell in cells], UNITS[kind][9 * house : 9 * house + 9])
    for kind, houses in HOUSES.items()
    for house, cells in enumerate(houses)
]
HIDDEN = [pairing.mirrored() for pairing in NAKED]
FISH = [way for one in _by_digit(("row", "column")) for way in (one, one.mirrored())]


def _group(name: str, pairings: list[Pairing], size: int) -> Finder:
    return partial(confined_group, name, pairings, range(size, size + 1))


def _chain(most_links: int) -> Finder:
    return partial(shortest_chain, MODEL, most_links, name_chain, list(TECHNIQUES))


def name_chain(chain: Step) -> str:
    kinds = [unit.kind for unit in chain.base]
    digits = [candidate % 9 for candidate in chain.path]
    if len(set(digits)) == 1:
        return "x-chain" if len(kinds) != 2 else _name_two_links(kinds, chain.path)
    if digits[0] != digits[-1]:
        return "alternating-chain"
    if set(kinds) == {"cell"}:
        return "xy-wing" if len(kinds) == 3 else "xy-chain"
    is_bridged = len(kinds) == 3 and kinds[0] == kinds[2] == "cell" and len(set(digits)) == 2
    return "w-wing" if is_bridged else "alternating-chain"


def _name_two_links(kinds: list[str], path: tuple[int, ...]) -> str:
    (row, column), (next_row, next_column) = (divmod(inner // 9, 9) for inner in path[1:3])
    if set(kinds) == {"row", "column"}:
        return "two-string-kite"
    if kinds == ["row"] * 2 and column == next_column:
        return "skyscraper"
    return "skyscraper" if kinds == ["column"] * 2 and row == next_row else "turbot-fish"


def xyz_wing(position: Position) -> Step | None:
    """A cell holds x, y and z, and sees one with x and z and one with y and z. One of them is z."""
    options = [position.open >> 9 * cell & 0x1FF for cell in range(81)]
    pairs = [cell for cell, digits in enumerate(options) if digits.bit_count() == 2]
    for pivot, digits in enumerate(options):
        if digits.bit_count() != 3:
            continue
        wings = [
            cell
            for cell in pairs
            if not options[cell] & ~digits and MODEL.rivals[9 * pivot] >> 9 * cell & 1
        ]
        for one, other in combinations(wings, 2):
            if options[one] == options[other]:
                continue
            cells = (one, pivot, other)
            shared = next(members(options[one] & options[other]))
            doomed = position.open
            for cell in cells:
                doomed &= MODEL.rivals[9 * cell + shared]
            if doomed:
                base = tuple(CELL_UNITS[cell] for cell in cells)
                path = tuple(9 * cell + shared for cell in cells)
                return Step("xyz-wing", remove=doomed, base=base, path=path)
    return None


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
