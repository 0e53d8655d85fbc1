"""Deductions about one row, column or region, from the ways in which its cats can fit."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pipeline.logic.model import Model, Position, Step, Unit, members

# A hint draws each way on its squares, and has room for no more.
MOST_WAYS = MOST_SQUARES = 6


def unfilled(model: Model, position: Position) -> Iterator[tuple[Unit, int, int]]:
    """Each unit that lacks a cat, with its open squares and how many it lacks."""
    for unit in model.units:
        if lacking := unit.lacks(position.placed):
            yield unit, unit.bits & position.open, lacking


def ways(model: Model, position: Position, squares: int, cats: int) -> Iterator[Position]:
    """What follows from each way to put one cat or two on these open squares."""
    for first in members(squares):
        squares ^= 1 << first
        after = model.place(position, first)
        if cats == 1:
            yield after
        else:
            yield from (model.place(after, second) for second in members(squares & after.open))


def has_room(model: Model, position: Position, squares: int, cats: int) -> bool:
    if cats == 1 or not squares:
        return bool(squares)
    return any(model.place(position, first).open & squares for first in members(squares))


def agreed(position: Position, outcomes: Iterable[Position]) -> tuple[int, int]:
    """The open squares that have a cat in every outcome, and those that are out in every one."""
    held = out = position.open
    for after in outcomes:
        held &= after.placed
        out &= ~(after.open | after.placed)
        if not held | out:
            break
    return held, out


def conclusion(name: str, held: int, out: int) -> Step:
    """A cat says more than crosses do."""
    return Step(name, place=next(members(held))) if held else Step(name, remove=out)


def last_squares(model: Model, position: Position) -> Step | None:
    for unit, squares, lacking in unfilled(model, position):
        if squares.bit_count() == lacking:
            return conclusion("last-squares", squares, 0)._replace(base=(unit,))
    return None


def few_ways(model: Model, position: Position) -> Step | None:
    """What all the ways for one unit agree on. `cover` has the ways, and the fewest are best."""
    best, most = None, MOST_WAYS
    for unit, squares, lacking in unfilled(model, position):
        if squares.bit_count() > MOST_SQUARES:
            continue
        found = list(islice(ways(model, position, squares, lacking), most + 1))
        if 0 < len(found) <= most and any(verdict := agreed(position, found)):
            drawn = (Unit("way", at, way.placed & squares) for at, way in enumerate(found))
            step = conclusion("sure-square" if verdict[0] else "every-way", *verdict)
            best, most = step._replace(base=(unit,), cover=tuple(drawn)), len(found) - 1
    return best


def no_room(model: Model, position: Position) -> Step | None:
    """The same for a unit with too many ways to draw. Each square can be checked by itself."""
    best, fewest = None, model.candidates + 1
    for unit, squares, lacking in unfilled(model, position):
        if squares.bit_count() < fewest and has_room(model, position, squares, lacking):
            _, out = agreed(position, ways(model, position, squares, lacking))
            if out:
                best, fewest = Step("no-room", remove=out, base=(unit,)), squares.bit_count()
    return best


def cramped_unit(model: Model, position: Position) -> Step | None:
    """A dead end."""
    for unit, squares, lacking in unfilled(model, position):
        if not has_room(model, position, squares, lacking):
            return Step("what-if-room", base=(unit,))
    return None
