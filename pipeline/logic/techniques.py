"""Deductions that hold in any model. Each returns its simplest step, or None.

None of them sees a solution, and none tries a candidate further than it can explain.
"""

from collections.abc import Sequence

from pipeline.logic.model import Model, Position, Step, Unit, members


def single(name: str, units: Sequence[Unit], position: Position) -> Step | None:
    """A unit's last open candidate must hold."""
    open_bits = position.open
    for unit in units:
        left = unit.bits & open_bits
        if left and not left & (left - 1):
            return Step(name, place=left.bit_length() - 1, base=(unit,))
    return None


def common_rival(name: str, model: Model, position: Position) -> Step | None:
    """A rival of everything left in a unit would empty that unit, so it is out.

    The unit with fewest candidates left is the easiest to see.
    """
    best, fewest, rivals = None, model.candidates + 1, model.rivals
    for unit in model.units:
        left, doomed = unit.bits & position.open, position.open
        if 0 < (count := left.bit_count()) < fewest:
            while left and doomed:
                candidate = left.bit_length() - 1
                doomed &= rivals[candidate]
                left ^= 1 << candidate
            if doomed:
                best, fewest = Step(name, remove=doomed, base=(unit,)), count
    return best


def what_if(name: str, model: Model, most_forced: int, position: Position) -> Step | None:
    """A candidate is out if it, and a few singles that it forces, leave some unit empty."""
    for forced in range(1, most_forced + 1):
        for candidate in members(position.open):
            if dead_end := _dead_end(model, model.place(position, candidate), forced):
                return dead_end._replace(
                    technique=name, remove=1 << candidate, path=(candidate, *dead_end.path)
                )
    return None


def _dead_end(model: Model, position: Position, forced: int) -> Step | None:
    """At most `forced` singles (`path`), their units (`cover`) and the unit they empty (`base`)."""
    singles: dict[int, Unit] = {}
    for unit in model.units:
        if unit.bits & position.placed:
            continue
        left = unit.bits & position.open
        if not left:
            return Step("", base=(unit,))
        if forced and not left & (left - 1):
            singles.setdefault(left.bit_length() - 1, unit)
    for candidate, unit in singles.items():
        if rest := _dead_end(model, model.place(position, candidate), forced - 1):
            return rest._replace(path=(candidate, *rest.path), cover=(unit, *rest.cover))
    return None
