"""The patterns that only Sudoku has a name for."""

from itertools import combinations

from pipeline.games.sudoku.board import MODEL
from pipeline.logic.model import Position, Step, members

CELL_UNITS = MODEL.units_of("cell")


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
