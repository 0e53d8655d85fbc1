"""Counts a model's solutions with CP-SAT: none, one or several."""

from collections.abc import Sequence
from functools import cache, lru_cache
from threading import get_ident

from ortools.sat.python import cp_model

from pipeline.logic.model import Model, bit_set, listed_members
from pipeline.support.errors import UnfinishedProofError

# Counted in conflicts, not seconds, so that a slow machine reaches the same verdicts.
QUICK_CONFLICTS, CONFLICT_BUDGET = 5_000, 50_000


def find_solutions(
    model: Model,
    givens: Sequence[int] = (),
    budget: int = CONFLICT_BUDGET,
    claimed: Sequence[int] = (),
) -> list[list[int]]:
    """Up to two solutions. Fewer than two means that CP-SAT has proved there are no more.

    A `claimed` solution saves the first search, but only if the plain rules bear it out.
    """
    problem = _scratch_problem(get_ident())
    problem.proto.copy_from(_encode(model))
    problem.proto.constraints.add().bool_and.literals.extend(list(givens))
    is_in_range = set(givens) <= set(claimed) <= set(range(model.candidates))
    is_borne_out = is_in_range and model.is_solution(bit_set(claimed))
    first = sorted(set(claimed)) if is_borne_out else _solve(problem, budget)
    if first is None:
        return []
    problem.proto.constraints.add().bool_or.literals.extend([~held for held in first])
    second = _solve(problem, budget)
    return [first] if second is None else [first, second]


@cache
def _scratch_problem(thread: int) -> cp_model.CpModel:
    """Making one takes longer than most proofs do."""
    return cp_model.CpModel()


@lru_cache(maxsize=1)
def _encode(model: Model) -> cp_model.CpModelProto:
    """Literal i is candidate i, and ~i its negation."""
    proto = cp_model.CpModelProto()
    proto.copy_from(_encode_clashes(model.candidates, model.clashes))
    for unit in model.units:
        constraint, held = proto.constraints.add(), listed_members(unit.bits)
        if unit.need == 1:
            constraint.exactly_one.literals.extend(held)
        else:
            constraint.linear.vars.extend(held)
            constraint.linear.coeffs.extend([1] * len(held))
            constraint.linear.domain.extend([unit.need, unit.need])
    return proto


@lru_cache(maxsize=16)
def _encode_clashes(candidates: int, clashes: tuple[int, ...]) -> cp_model.CpModelProto:
    """All boards of a size have these in common."""
    proto = cp_model.CpModelProto()
    for _ in range(candidates):
        proto.variables.add().domain.extend([0, 1])
    for clash in clashes:
        proto.constraints.add().at_most_one.literals.extend(listed_members(clash))
    return proto


def _solve(problem: cp_model.CpModel, budget: int) -> list[int] | None:
    solver = new_solver(min(budget, QUICK_CONFLICTS), thorough=False)
    status = solver.solve(problem)
    if status == cp_model.UNKNOWN:
        solver = new_solver(budget, thorough=True)
        status = solver.solve(problem)
    if status == cp_model.INFEASIBLE:
        return None
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return [index for index, holds in enumerate(solver.response_proto.solution) if holds]
    if status == cp_model.UNKNOWN:
        raise UnfinishedProofError(f"CP-SAT gave no verdict within {budget:,} conflicts")
    raise RuntimeError(f"CP-SAT refused the model: {problem.validate()}")


def new_solver(budget: int, thorough: bool) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.max_number_of_conflicts = budget
    # Several workers can deadlock beside pyarrow; processes give the parallelism instead.
    parameters.num_workers = 1
    parameters.catch_sigint_signal = False
    # On most boards, each of these costs more than the search that it would save.
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.use_sat_inprocessing = False
    # So does linear programming, but it alone sees at once that 14 regions cannot fit in 13 rows.
    parameters.linearization_level = 2 if thorough else 0
    return solver
