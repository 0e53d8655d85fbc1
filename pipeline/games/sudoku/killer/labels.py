"""Makes a Killer of each cell's cage label and the sums, or names what is wrong with them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from pipeline.games.sudoku.board import CLASSIC, Cage, write_killer
from pipeline.logic.words import cell_name
from pipeline.support.errors import InputError
from pipeline.support.words import counted

CELLS = CLASSIC**2
NO_CLUES = "." * CELLS
NO_LABELS = ("", ".", "-", "_", "?", "*")
GRAND_TOTAL = 405


def cells_by_label(labels: Sequence[str]) -> dict[str, list[int]]:
    """In order of first appearance."""
    if len(labels) != CELLS:
        raise InputError(f"the cages cover {counted(len(labels), 'cell')}, and a Killer has 81")
    cages: dict[str, list[int]] = {}
    for cell, label in enumerate(labels):
        if label in NO_LABELS:
            raise InputError(f"{cell_name(cell, CLASSIC)} is in no cage")
        cages.setdefault(label, []).append(cell)
    for label, cells in cages.items():
        if len(cells) > CLASSIC:
            raise InputError(f"{_name(label, cells)} has {len(cells)} cells, and the limit is 9")
        if apart := _cut_off(cells):
            other = cell_name(apart[0], CLASSIC)
            raise InputError(f"{_name(label, cells)} is not connected to {other}")
    return cages


def _name(label: str, cells: list[int]) -> str:
    return f"cage {label} at {cell_name(cells[0], CLASSIC)}"


def _cut_off(cells: list[int]) -> list[int]:
    reached = cells[:1]
    for cell in reached:
        reached += [other for other in cells if other not in reached and touch(cell, other)]
    return [cell for cell in cells if cell not in reached]


def touch(cell: int, other: int) -> bool:
    return abs(cell // CLASSIC - other // CLASSIC) + abs(cell % CLASSIC - other % CLASSIC) == 1


def with_named_sums(clues: str, labels: Sequence[str], sums: Sequence[tuple[str, int]]) -> str:
    """A cage's sum may be given more than once."""
    cages, totals = cells_by_label(labels), dict[str, int]()
    for label, total in sums:
        if label not in cages:
            raise InputError(f"there is a sum for cage {label}, but no such cage")
        if totals.setdefault(label, total) != total:
            name = _name(label, cages[label])
            raise InputError(f"{name} has two sums, {totals[label]} and {total}")
    return _checked(clues, cages, totals)


def with_listed_sums(clues: str, labels: Sequence[str], sums: Sequence[int]) -> str:
    """In the order in which the cages appear, or that of their labels if only that is possible."""
    cages = cells_by_label(labels)
    if len(sums) != len(cages):
        raise InputError(f"there are {len(cages)} cages, but {counted(len(sums), 'sum')}")
    seen = list(cages)
    capitals_first = sorted(seen, key=lambda label: (len(label), label))
    by_label = sorted(seen, key=lambda label: (len(label), label.swapcase()))
    boards = set()
    for order in [] if seen in (capitals_first, by_label) else (seen, capitals_first, by_label):
        with suppress(InputError):
            boards.add(_checked(clues, cages, dict(zip(order, sums, strict=True))))
    if len(boards) > 1:
        raise InputError("the sums fit the cages in two orders; write each as label=sum")
    return boards.pop() if boards else _checked(clues, cages, dict(zip(seen, sums, strict=True)))


def _checked(clues: str, cages: Mapping[str, list[int]], totals: Mapping[str, int]) -> str:
    for label, cells in cages.items():
        if label not in totals:
            raise InputError(f"{_name(label, cells)} has no sum")
        least = len(cells) * (len(cells) + 1) // 2
        most = 10 * len(cells) - least
        if not least <= totals[label] <= most:
            raise InputError(
                f"{_name(label, cells)} cannot add up to {totals[label]}: "
                f"with {counted(len(cells), 'cell')}, its sum is from {least} to {most}"
            )
    if (total := sum(totals.values())) != GRAND_TOTAL:
        raise InputError(f"the sums add up to {total}, and a full grid adds up to {GRAND_TOTAL}")
    return write_killer(clues, [Cage(tuple(cells), totals[one]) for one, cells in cages.items()])
