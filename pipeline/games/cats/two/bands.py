"""Deductions that count the cats of a *band*: one line, or a few side by side.

In these steps `base` is the band's lines. `cover` is the regions that are counted, each cut down to
its open squares in the band, with its count for `need`.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pipeline.games.cats.two.ways import agreed, conclusion, ways
from pipeline.logic.model import Model, Position, Step, Unit, members

# A person has to add up the counts, so there are few.
WIDEST_BAND, MOST_COUNTED = 5, 6


class Share(NamedTuple):
    """A region's open squares on each side of a band's edge, and the cats that it can give it."""

    region: Unit
    inside: int
    outside: int
    lacking: int
    least: int
    most: int

    def counted_as(self, cats: int) -> Unit:
        return self.region._replace(bits=self.inside, need=cats)


class Tally(NamedTuple):
    """How far the regions' most lies above what a band lacks, and their least below it."""

    lines: tuple[Unit, ...]
    spare: int
    unclaimed: int
    shares: list[Share]


class Bands:
    def __init__(self, model: Model) -> None:
        self.model, self.regions = model, model.units_of("region")
        self.bands = [
            lines[start : start + width]
            for width in range(1, WIDEST_BAND + 1)
            for lines in (model.units_of("row"), model.units_of("column"))
            for start in range(len(lines) - width + 1)
        ]
        self.masks = [sum(line.bits for line in lines) for lines in self.bands]
        # Most regions are the same from one position to the next.
        self.capacity, self.bounds = cache(self._capacity), cache(self._bounds)

    def _capacity(self, squares: int) -> int:
        """Up to two. Squares that all touch each other hold one."""
        is_apart = any(squares & ~self.model.rivals[one] != 1 << one for one in members(squares))
        return 2 if is_apart else 1 if squares else 0

    def _bounds(self, squares: int, cats: int) -> tuple[list[int], list[int]]:
        """For each band, the least and the most that a region ends up with there."""
        lacking, capacity, leasts, mosts = 2 - cats.bit_count(), self.capacity, [], []
        for mask in self.masks:
            least = most = (cats & mask).bit_count()
            if inside := squares & mask:
                least += max(0, lacking - capacity(squares ^ inside))
                most += min(lacking, capacity(inside))
            leasts.append(least)
            mosts.append(most)
        return leasts, mosts

    def tallies(self, position: Position, below: int) -> Iterator[Tally]:
        """Of the bands whose `spare` or `unclaimed` is `below` that, the narrowest first."""
        open_bits, placed = position
        bounds = [self.bounds(one.bits & open_bits, one.bits & placed) for one in self.regions]
        leasts, mosts = (map(sum, zip(*side, strict=True)) for side in zip(*bounds, strict=True))
        for lines, mask, least, most in zip(self.bands, self.masks, leasts, mosts, strict=True):
            spare, unclaimed = most - 2 * len(lines), 2 * len(lines) - least
            if (spare < below or unclaimed < below) and (spare or unclaimed or mask & open_bits):
                yield Tally(lines, spare, unclaimed, list(self._shares(mask, position)))

    def _shares(self, mask: int, position: Position) -> Iterator[Share]:
        for region in self.regions:
            if inside := region.bits & position.open & mask:
                outside, lacking = (
                    region.bits & position.open & ~mask,
                    region.lacks(position.placed),
                )
                least = max(0, lacking - self.capacity(outside))
                most = min(lacking, self.capacity(inside))
                yield Share(region, inside, outside, lacking, least, most)

    def whole_regions(self, position: Position) -> Step | None:
        """The regions inside a band fill it, or it takes all the cats of those that reach it."""
        for lines, _, _, shares in self.tallies(position, 1):
            lacking = sum(line.lacks(position.placed) for line in lines)
            within = [share for share in shares if not share.outside]
            for name, counted, out in (
                ("colours-fill-lines", within, sum(one.inside for one in shares if one.outside)),
                ("lines-take-colours", shares, sum(one.outside for one in shares)),
            ):
                is_exact = sum(one.lacking for one in counted) == lacking
                if out and is_exact and 0 < len(counted) <= MOST_COUNTED:
                    cover = tuple(one.counted_as(one.lacking) for one in counted)
                    return Step(name, remove=out, base=lines, cover=cover)
        return None

    def one_regions_share(self, position: Position) -> Step | None:
        """The others give a band too few or too many, so a region must put cats on one side of it.

        That region is the last of `cover`, with its squares on that side. Few counts are best.
        """
        best, fewest = None, MOST_COUNTED
        for tally in self.tallies(position, 2):
            for name, counts, share, side, cats in _demands(tally):
                if len(counts) < fewest and side:
                    if cats >= share.lacking:
                        verdict = 0, (share.inside | share.outside) ^ side
                    else:
                        verdict = agreed(position, ways(self.model, position, side, 1))
                    if any(verdict):
                        cover = (*counts, share.region._replace(bits=side, need=cats))
                        best = conclusion(name, *verdict)._replace(base=tally.lines, cover=cover)
                        fewest = len(counts)
        return best

    def miscounted(self, position: Position) -> Step | None:
        """A dead end: the regions cannot give a band enough, or must give it too many."""
        for lines, spare, _, shares in self.tallies(position, 0):
            counts = [one.counted_as(one.most if spare < 0 else one.least) for one in shares]
            if len(cover := tuple(one for one in counts if one.need)) <= MOST_COUNTED:
                return Step("what-if-band", base=lines, cover=cover)
        return None


def _demands(tally: Tally) -> Iterator[tuple[str, list[Unit], Share, int, int]]:
    """A technique, the other regions' counts, and the side on which a region needs so many cats."""
    for share in tally.shares:
        others = [one for one in tally.shares if one is not share]
        if (cats := share.most - tally.spare) > share.least:
            counts = [one.counted_as(one.most) for one in others]
            yield "make-up", counts, share, share.inside, cats
        if (cats := share.least + tally.unclaimed) < share.most:
            counts = [one.counted_as(one.least) for one in others if one.least]
            yield "pushed-out", counts, share, share.outside, share.lacking - cats
