"""Deductions about two neighbouring lines. A 2×2 block holds one cat at most, so they need as many
blocks as cats.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pipeline.games.cats.two.ways import agreed, conclusion, unfilled, ways
from pipeline.logic.model import Model, Position, Step, Unit, members


class Strip(NamedTuple):
    """Two neighbouring lines. `rungs` are their pairs of squares, from one end to the other."""

    lines: tuple[Unit, Unit]
    rungs: Sequence[int]

    def lacks(self, placed: int) -> int:
        return self.lines[0].lacks(placed) + self.lines[1].lacks(placed)

    def blocks(self, open_bits: int) -> list[int]:
        """The fewest that cover its open squares: each starts at the first that is left."""
        found, rungs, at = [], self.rungs, 0
        while at < len(rungs):
            if rungs[at] & open_bits:
                found.append(sum(rungs[at : at + 2]) & open_bits)
                at += 1
            at += 1
        return found


def strips_of(model: Model) -> Iterator[Strip]:
    rows, columns = model.units_of("row"), model.units_of("column")
    for lines, across in ((rows, columns), (columns, rows)):
        for first, second in pairwise(lines):
            yield Strip((first, second), [(first.bits | second.bits) & one.bits for one in across])


def as_cover(blocks: Sequence[int]) -> tuple[Unit, ...]:
    return tuple(Unit("block", at, bits) for at, bits in enumerate(blocks))


def _tight(strips: Sequence[Strip], position: Position) -> Iterator[tuple[Strip, list[int]]]:
    """Those with just as many blocks as cats to come, so that each block holds one."""
    for strip in strips:
        if len(blocks := strip.blocks(position.open)) == strip.lacks(position.placed):
            yield strip, blocks
            # Counted from the other end, the blocks may lie differently.
            other = strip._replace(rungs=strip.rungs[::-1]).blocks(position.open)[::-1]
            if other != blocks:
                yield strip, other


def one_block(model: Model, strips: Sequence[Strip], position: Position) -> Step | None:
    """What a block's cat does wherever it stands. `path` is that block. The smallest is best."""
    best, fewest = None, 5
    for strip, blocks in _tight(strips, position):
        for block in blocks:
            if block.bit_count() < fewest:
                verdict = agreed(position, ways(model, position, block, 1))
                if any(verdict):
                    best = conclusion("blocks", *verdict)._replace(
                        base=strip.lines, cover=as_cover(blocks), path=(*members(block),)
                    )
                    fewest = block.bit_count()
    return best


def two_blocks(model: Model, strips: Sequence[Strip], position: Position) -> Step | None:
    """Two such blocks inside one unit are its two cats. That unit is the last of `base`."""
    for strip, blocks in _tight(strips, position):
        for unit, squares, lacking in unfilled(model, position):
            inside = [block for block in blocks if not block & ~squares]
            if len(inside) == lacking == 2 and (rest := squares & ~sum(inside)):
                base, path = (*strip.lines, unit), (*members(sum(inside)),)
                return Step("two-blocks", None, rest, base, as_cover(blocks), path)
    return None


def too_few_blocks(strips: Sequence[Strip], position: Position) -> Step | None:
    """A dead end."""
    for strip in strips:
        if len(blocks := strip.blocks(position.open)) < strip.lacks(position.placed):
            return Step("what-if-blocks", base=strip.lines, cover=as_cover(blocks))
    return None
