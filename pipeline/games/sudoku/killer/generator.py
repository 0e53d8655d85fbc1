"""Makes a Killer: cut a full grid into cages, then join and split them until it has its level.

Joining two cages makes a board harder. Cutting afresh where the solving stalls makes it easier.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from pipeline.games.sudoku.board import (
    ALL_DIGITS,
    CAGE_LETTERS,
    CLASSIC,
    Cage,
    Layout,
    write_killer,
)
from pipeline.games.sudoku.killer.estimate import narrow
from pipeline.games.sudoku.killer.labels import touch
from pipeline.logic.grader import BEYOND, LEVELS
from pipeline.logic.model import members
from pipeline.support.hashing import shuffled

Cells = frozenset[int]

CELLS = range(CLASSIC**2)
BESIDE = [[other for other in CELLS if touch(cell, other)] for cell in CELLS]
MOST_STEPS = 80
UNSTEERED = "did not reach its level"


class Aim(NamedTuple):
    """The sizes that a cage is cut to, each as often as it is listed, and its limit."""

    sizes: tuple[int, ...]
    largest: int


AIMS = {
    "easy": Aim((1, 2, 2, 2, 2, 2, 3), 3),
    "normal": Aim((2, 2, 2, 3), 4),
    "hard": Aim((2, 2, 3, 3, 3, 4), 5),
    "expert": Aim((2, 3, 3, 3, 4, 4), 5),
}


def generate_board(key: int, level: str = "") -> tuple[str, Counter[str]]:
    """The board for a random key, and why the attempts before it were dropped."""
    level = level or LEVELS[key % len(LEVELS)]
    chance, rejected = Random(key), Counter[str]()
    while not (board := Cutter(chance, AIMS[level]).steered(level)):
        rejected[UNSTEERED] += 1
    return board, rejected


class Cutter:
    def __init__(self, chance: Random, aim: Aim) -> None:
        self.chance, self.aim = chance, aim
        self.digits = self._full_grid()

    def _full_grid(self) -> list[int]:
        model = Layout(CLASSIC).model
        while True:
            position = model.start()
            while position.open:
                options = (unit.bits & position.open for unit in model.units[: len(CELLS)])
                tightest = min(filter(None, options), key=int.bit_count)
                position = model.place(position, shuffled(self.chance, members(tightest))[0])
            if model.is_solved(position):
                return [candidate % CLASSIC + 1 for candidate in members(position.placed)]

    def steered(self, level: str) -> str:
        """Empty if the level was not reached."""
        cages = self.cut(frozenset(CELLS))
        for _ in range(MOST_STEPS if cages else 0):
            totals = [sum(self.digits[at] for at in one) for one in cages]
            lowest, solved = _lowest_level(cages, totals, level)
            if lowest == level and len(cages) <= len(CAGE_LETTERS):
                summed = zip(cages, totals, strict=True)
                return write_killer(
                    "." * len(CELLS), [Cage((*one,), total) for one, total in summed]
                )
            cages = self.eased(cages, solved) if lowest == BEYOND else self.joined(cages)
        return ""

    def cut(self, cells: Cells) -> list[Cells]:
        """No cages, if a cell is left alone where none may be."""
        left, cages = set(cells), list[Cells]()
        while left:
            # Starting in a corner strands the fewest cells.
            room = {at: sum(other in left for other in BESIDE[at]) for at in sorted(left)}
            cage = {min(shuffled(self.chance, room), key=room.__getitem__)}
            size = shuffled(self.chance, self.aim.sizes)[0]
            while len(cage) < size and (beside := self._may_join(cage, left)):
                cage.add(beside[0])
            left -= cage
            cages.append(frozenset(cage))
        for lone in [cage for cage in cages if len(cage) < min(self.aim.sizes)]:
            if lone in cages and (joined := self.joined(cages, [lone])) is not cages:
                cages = joined
        return cages if min(map(len, cages)) >= min(self.aim.sizes) else []

    def _may_join(self, cage: Iterable[int], among: Iterable[int]) -> list[int]:
        held = {self.digits[at] for at in cage}
        beside = {other for at in cage for other in BESIDE[at]}.intersection(among)
        return shuffled(self.chance, [at for at in sorted(beside) if self.digits[at] not in held])

    def joined(self, cages: list[Cells], first: list[Cells] | None = None) -> list[Cells]:
        """With one of the `first`, or else any cage, joined to a neighbour."""
        for cage in shuffled(self.chance, first or cages):
            for other in self._neighbours(cage, cages):
                both = cage | other
                if len({self.digits[at] for at in both}) == len(both) <= self.aim.largest:
                    return [*(one for one in cages if one not in (cage, other)), both]
        return cages

    def eased(self, cages: list[Cells], solved: set[int]) -> list[Cells]:
        """With the cage that has most unsolved cells, and a neighbour, cut again into more."""
        for cage in sorted(shuffled(self.chance, cages), key=lambda one: -len(one - solved)):
            for other in self._neighbours(cage, cages):
                again = self.cut(cage | other)
                if len(again) > 2 or (again and cage not in again and len(cage | other) < 6):
                    return [*(one for one in cages if one not in (cage, other)), *again]
        return cages

    def _neighbours(self, cage: Cells, cages: list[Cells]) -> list[Cells]:
        beside = {other for at in cage for other in BESIDE[at]} - cage
        return shuffled(self.chance, [other for other in cages if other & beside])


def _lowest_level(cages: list[Cells], totals: list[int], hardest: str) -> tuple[str, set[int]]:
    """The first that seems to finish the board, and the cells that were solved."""
    cage_of, options = np.empty(len(CELLS), np.int64), np.full(len(CELLS), ALL_DIGITS, np.int64)
    for number, cage in enumerate(cages):
        cage_of[[*cage]] = number
    for number, level in enumerate(LEVELS[: LEVELS.index(hardest) + 1]):
        narrow(options, cage_of, np.array(totals, np.int64), number)
        if len(solved := np.flatnonzero(np.bitwise_count(options) == 1)) == len(CELLS):
            return level, set(CELLS)
    return BEYOND, set(solved.tolist())
