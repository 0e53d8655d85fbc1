"""Why a puzzle has no solution: a few of its demands that cannot all be met."""

from collections.abc import Sequence
from time import monotonic

from ortools.sat.python import cp_model

from pipeline.logic.model import Model, Unit, members
from pipeline.logic.proof import CONFLICT_BUDGET, new_solver
from pipeline.support.errors import UnfinishedProofError

# The verdict is proved already. A reason is a courtesy, so the search for one is kept short.
PATIENCE_SECONDS = 1.5
TRIMMING_BUDGET = 2_000


def find_conflict(model: Model, givens: Sequence[int]) -> tuple[list[int], list[Unit]]:
    """The givens to blame, if there are givens; otherwise the units that cannot all be filled."""
    problem = cp_model.CpModel()
    holds = [problem.new_bool_var("") for _ in range(model.candidates)]
    for group in (*(unit.bits for unit in model.units if unit.need == 1), *model.clashes):
        problem.add_at_most_one(holds[candidate] for candidate in members(group))
    filled = [problem.new_bool_var("") for _ in model.units]
    for unit, is_filled in zip(model.units, filled, strict=True):
        held = sum(holds[candidate] for candidate in members(unit.bits))
        problem.add(held >= unit.need * is_filled)
        if unit.need > 1:
            problem.add(held <= unit.need)
    if givens:
        problem.add_bool_and(filled)
        return _fewest(problem, list(givens)), []
    blamed = _fewest(problem, [variable.index for variable in filled])
    return [], [model.units[index - model.candidates] for index in blamed]


def _fewest(problem: cp_model.CpModel, suspects: list[int]) -> list[int]:
    """CP-SAT's set is not always minimal, so each member is then tried for whether it can go."""
    deadline = monotonic() + PATIENCE_SECONDS
    blamed = _refuted(problem, suspects, CONFLICT_BUDGET, deadline)
    if blamed is None:
        raise UnfinishedProofError("no small reason was found")
    for suspect in reversed(blamed):
        rest = [other for other in blamed if other != suspect]
        if len(rest) < len(blamed) and monotonic() < deadline:
            blamed = _refuted(problem, rest, TRIMMING_BUDGET, deadline) or blamed
    return blamed


def _refuted(
    problem: cp_model.CpModel, assumed: list[int], budget: int, deadline: float
) -> list[int] | None:
    problem.clear_assumptions()
    problem.proto.assumptions.extend(assumed)
    solver = new_solver(budget, thorough=True)
    solver.parameters.max_time_in_seconds = max(deadline - monotonic(), 0)
    if solver.solve(problem) != cp_model.INFEASIBLE:
        return None
    return sorted(solver.sufficient_assumptions_for_infeasibility()) or assumed
