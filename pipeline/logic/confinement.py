"""When k units can only use k others, those others have room for nothing else.

This one deduction is a region held to a line, locked candidates, subsets and fish. It compares
two *families*, the bases and the covers: each a list of disjoint units over the same candidates.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from pipeline.logic.model import Position, Step, Unit

Family = Sequence[Unit]


class Pairing:
    def __init__(self, bases: Family, covers: Family, mirror: "Pairing | None" = None) -> None:
        self.bases, self.covers, self.mirror = bases, covers, mirror
        self.bits = sum(unit.bits for unit in bases)

    def mirrored(self) -> "Pairing":
        """The other way round. It rules something out exactly when this one does."""
        return Pairing(self.covers, self.bases, self)

    @cached_property
    def crossings(self) -> list[tuple[Unit, list[Unit]]]:
        """Each base, with the covers that share a candidate with it."""
        return [(base, [one for one in self.covers if one.bits & base.bits]) for base in self.bases]


def confined_unit(name: str, pairings: Sequence[Pairing], position: Position) -> Step | None:
    """The case k = 1, which is common enough to deserve a direct search."""
    open_bits = position.open
    for pairing in pairings:
        for base, covers in pairing.crossings:
            left = base.bits & open_bits
            for cover in covers if left else ():
                if inside := cover.bits & left:
                    if inside == left and (doomed := cover.bits & open_bits ^ left):
                        return Step(name, remove=doomed, base=(base,), cover=(cover,))
                    break
    return None


def confined_group(
    name: str, pairings: Sequence[Pairing], sizes: range, position: Position
) -> Step | None:
    """The smallest group of bases, with a size in `sizes`, that rules something out."""
    best: Step | None = None
    for pairing in pairings:
        for step in _tight_groups(pairing, position.open & pairing.bits):
            if len(step.base) == sizes.start:
                return step._replace(technique=name)
            if len(step.base) in sizes and not (best and len(best.base) <= len(step.base)):
                best = step._replace(technique=name)
    return best


# Several rungs ask about the same pairings, and a step leaves most of those as they were.
@lru_cache(maxsize=256)
def _tight_groups(pairing: Pairing, open_bits: int) -> list[Step]:
    """For each base, the smallest group around it that touches only as many covers as it has bases.

    Trying every subset is exponential. Instead match each base to a cover of its own: a tight
    group must then include the owner of every cover that it touches, so it is a closure.
    """
    if pairing.mirror and not _tight_groups(pairing.mirror, open_bits):
        return []
    bases = [base for base in pairing.bases if base.bits & open_bits]
    covers = [cover for cover in pairing.covers if cover.bits & open_bits]
    if len(bases) != len(covers) or len(bases) < 3:
        return []
    numbered = [(index, cover.bits & open_bits) for index, cover in enumerate(covers)]
    touched = [[index for index, bits in numbered if bits & base.bits] for base in bases]
    owners: dict[int, int] = {}
    if not all(_match(base, touched, owners, set()) for base in range(len(bases))):
        return []
    owned = {owner: covers[cover] for cover, owner in owners.items()}
    steps: list[Step] = []
    reach_all: set[int] = set()
    for first in range(len(bases)):
        group = _closure(first, touched, owners, reach_all)
        if group is None:
            reach_all.add(first)
            continue
        inside = covered = 0
        for member in group:
            inside |= bases[member].bits
            covered |= owned[member].bits
        if doomed := covered & ~inside & open_bits:
            base = tuple(bases[member] for member in sorted(group))
            cover = tuple(unit for unit in covers if unit.bits & covered)
            steps.append(Step("", remove=doomed, base=base, cover=cover))
    return steps


def _closure(
    first: int, touched: list[list[int]], owners: dict[int, int], reach_all: set[int]
) -> list[int] | None:
    """None if it is all the bases, as it is once it takes in one of `reach_all`."""
    group = [first]
    for member in group:
        for cover in touched[member]:
            if (owner := owners[cover]) in reach_all:
                return None
            if owner not in group:
                group.append(owner)
    return group if len(group) < len(touched) else None


def _match(base: int, touched: list[list[int]], owners: dict[int, int], tried: set[int]) -> bool:
    """Give `base` a cover, moving earlier owners on if need be."""
    for cover in touched[base]:
        if cover not in owners:
            owners[cover] = base
            return True
    for cover in touched[base]:
        if cover not in tried:
            tried.add(cover)
            if _match(owners[cover], touched, owners, tried):
                owners[cover] = base
                return True
    return False
