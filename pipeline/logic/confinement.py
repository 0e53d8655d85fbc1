"""When k units can only use k others, those others have room for nothing else.

This one deduction is a region held to a line, locked candidates, subsets and fish. It compares
two *families*, the bases and the covers: each a list of disjoint units over the same candidates.
"""

from collections.abc import Iterator, Sequence

from pipeline.logic.model import Position, Step, Unit, members

Family = Sequence[Unit]
Pairing = tuple[Family, Family]


def confined_unit(name: str, pairings: Sequence[Pairing], position: Position) -> Step | None:
    """The case k = 1, which is common enough to deserve a direct search."""
    for bases, covers in pairings:
        for base in bases:
            left = base.bits & position.open
            if not left:
                continue
            for cover in covers:
                if cover.bits & left:
                    doomed = cover.bits & position.open & ~left
                    if doomed and cover.bits & left == left:
                        return Step(name, remove=doomed, base=(base,), cover=(cover,))
                    break
    return None


def confined_group(
    name: str, pairings: Sequence[Pairing], sizes: range, position: Position
) -> Step | None:
    """The smallest group of bases, with a size in `sizes`, that rules something out."""
    best: Step | None = None
    for bases, covers in pairings:
        for base, cover in _tight_groups(bases, covers, position.open):
            if len(base) not in sizes or (best and len(base) >= len(best.base)):
                continue
            if doomed := _union(cover) & ~_union(base) & position.open:
                best = Step(name, remove=doomed, base=base, cover=cover)
                if len(base) == sizes.start:
                    return best
    return best


def _tight_groups(
    bases: Family, covers: Family, open_bits: int
) -> Iterator[tuple[tuple[Unit, ...], tuple[Unit, ...]]]:
    """For each base, the smallest group around it that touches only as many covers as it has bases.

    Trying every subset is exponential. Instead match each base to a cover of its own: a tight
    group must then include the owner of every cover that it touches, so it is a closure.
    """
    bases = [base for base in bases if base.bits & open_bits]
    covers = [cover for cover in covers if cover.bits & open_bits]
    touched = [
        [index for index, cover in enumerate(covers) if cover.bits & left]
        for left in (base.bits & open_bits for base in bases)
    ]
    owners: dict[int, int] = {}
    if not all(_match(base, touched, owners, set()) for base in range(len(bases))):
        return
    if len(owners) < len(covers):
        return
    for first in range(len(bases)):
        group, reached = [first], 0
        for base in group:
            for cover in touched[base]:
                reached |= 1 << cover
                if owners[cover] not in group:
                    group.append(owners[cover])
        if len(group) < len(bases):
            yield (
                tuple(bases[base] for base in sorted(group)),
                tuple(covers[cover] for cover in members(reached)),
            )


def _match(base: int, touched: list[list[int]], owners: dict[int, int], tried: set[int]) -> bool:
    """Give `base` a cover, moving earlier owners on if need be."""
    for cover in touched[base]:
        if cover not in tried:
            tried.add(cover)
            if cover not in owners or _match(owners[cover], touched, owners, tried):
                owners[cover] = base
                return True
    return False


def _union(units: Family) -> int:
    return sum(unit.bits for unit in units)
