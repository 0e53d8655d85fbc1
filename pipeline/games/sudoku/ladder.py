"""Which deductions Sudoku allows, in what order, and the patterns that only it has names for."""

from functools import cache, lru_cache, partial
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from pipeline.games.sudoku.board import Layout
from pipeline.games.sudoku.score import score_of
from pipeline.logic.chains import shortest_chain
from pipeline.logic.confinement import Pairing, confined_group, confined_unit
from pipeline.logic.grader import Finder, Ladder, load_techniques
from pipeline.logic.model import Position, Step, members
from pipeline.logic.techniques import single

TECHNIQUES = load_techniques(Path(__file__).with_name("techniques.toml"))
# Chains as short as a wing come before the XYZ-wing. Past the longest, nobody can follow a hint.
WING_LINKS, MOST_LINKS = 3, 10


class Pairings(NamedTuple):
    """The families that the techniques compare. All boards of a size share them."""

    pointing: list[Pairing]
    claiming: list[Pairing]
    naked: list[Pairing]
    hidden: list[Pairing]
    fish: list[Pairing]


@cache
def _pairings(size: int) -> Pairings:
    layout = Layout(size)
    units = {kind: layout.model.units_of(kind) for kind in ("cell", *layout.houses)}

    def by_digit(*pairs: tuple[str, str]) -> list[Pairing]:
        digits = range(size)
        return [Pairing(units[a][d::size], units[b][d::size]) for d in digits for a, b in pairs]

    naked = [
        Pairing([units["cell"][cell] for cell in cells], units[kind][size * house :][:size])
        for kind, houses in layout.houses.items()
        for house, cells in enumerate(houses)
    ]
    return Pairings(
        by_digit(("box", "row"), ("box", "column")),
        by_digit(("row", "box"), ("column", "box")),
        naked,
        [pairing.mirrored() for pairing in naked],
        [way for one in by_digit(("row", "column")) for way in (one, one.mirrored())],
    )


@lru_cache(maxsize=4)
def ladder_of(layout: Layout) -> Ladder:
    finders = list(finders_of(layout).values())
    return Ladder(layout.model, finders, TECHNIQUES, partial(score_of, layout, TECHNIQUES))


def finders_of(layout: Layout) -> dict[str, Finder]:
    """In order, by the technique that each finds. A chain is named once it is found."""
    model, size = layout.model, layout.size
    pointing, claiming, naked, hidden, fish = _pairings(size)

    def chain(most_links: int) -> Finder:
        names = partial(name_chain, size)
        return partial(shortest_chain, model, most_links, names, list(TECHNIQUES))

    groups = (
        *(("naked-pair", naked, 2), ("hidden-pair", hidden, 2)),
        *(("naked-triple", naked, 3), ("hidden-triple", hidden, 3)),
        *(("x-wing", fish, 2), ("swordfish", fish, 3)),
        *(("naked-quad", naked, 4), ("jellyfish", fish, 4)),
    )
    return {
        "naked-single": partial(single, "naked-single", model.units[: size**2]),
        "hidden-single": partial(single, "hidden-single", model.units[size**2 :]),
        "pointing": partial(confined_unit, "pointing", pointing),
        "claiming": partial(confined_unit, "claiming", claiming),
        **{
            name: partial(confined_group, name, among, range(n, n + 1)) for name, among, n in groups
        },
        "short chain": chain(WING_LINKS),
        "xyz-wing": partial(xyz_wing, layout),
        "long chain": chain(MOST_LINKS),
    }


def name_chain(size: int, chain: Step) -> str:
    kinds = [unit.kind for unit in chain.base]
    digits = [candidate % size for candidate in chain.path]
    if len(set(digits)) == 1:
        return "x-chain" if len(kinds) != 2 else _name_two_links(size, kinds, chain.path)
    if digits[0] != digits[-1]:
        return "alternating-chain"
    if set(kinds) == {"cell"}:
        return "xy-wing" if len(kinds) == 3 else "xy-chain"
    is_bridged = len(kinds) == 3 and kinds[0] == kinds[2] == "cell" and len(set(digits)) == 2
    return "w-wing" if is_bridged else "alternating-chain"


def _name_two_links(size: int, kinds: list[str], path: tuple[int, ...]) -> str:
    (row, column), (next_row, next_column) = (divmod(inner // size, size) for inner in path[1:3])
    if set(kinds) == {"row", "column"}:
        return "two-string-kite"
    if kinds == ["row"] * 2 and column == next_column:
        return "skyscraper"
    return "skyscraper" if kinds == ["column"] * 2 and row == next_row else "turbot-fish"


def xyz_wing(layout: Layout, position: Position) -> Step | None:
    """A cell holds x, y and z, and sees one with x and z and one with y and z. One of them is z."""
    model, size = layout.model, layout.size
    options = [position.open >> size * cell & (1 << size) - 1 for cell in range(size**2)]
    pairs = [cell for cell, digits in enumerate(options) if digits.bit_count() == 2]
    for pivot, digits in enumerate(options):
        if digits.bit_count() != 3:
            continue
        wings = [
            cell
            for cell in pairs
            if not options[cell] & ~digits and model.rivals[size * pivot] >> size * cell & 1
        ]
        for one, other in combinations(wings, 2):
            if options[one] == options[other]:
                continue
            cells = (one, pivot, other)
            shared = next(members(options[one] & options[other]))
            doomed = position.open
            for cell in cells:
                doomed &= model.rivals[size * cell + shared]
            if doomed:
                base = tuple(model.units[cell] for cell in cells)
                path = tuple(size * cell + shared for cell in cells)
                return Step("xyz-wing", remove=doomed, base=base, path=path)
    return None
