import pytest
from ortools.sat.python import cp_model

from pipeline.games import load_game
from pipeline.games.sudoku.board import Cage, count_clues, givens_of, layout_of, write_killer
from pipeline.games.sudoku.killer.generator import BESIDE
from pipeline.games.sudoku.killer.ladder import OWN_TECHNIQUES
from pipeline.logic.model import bit_set
from tests.helpers import call_js, in_english

SUDOKU = load_game("sudoku")
WORDS = SUDOKU.display.site_words({}, in_english)


@pytest.fixture(scope="module")
def rows(committed):
    return committed["sudoku-free-killer"].rows + committed["sudoku-daily-killer"].rows


def by_plain_sums(cages):
    """Up to two solutions, from a model of whole numbers that shares nothing with the proof's."""
    model, found = cp_model.CpModel(), []
    cells = [model.new_int_var(1, 9, "") for _ in range(81)]
    for at in range(9):
        model.add_all_different(cells[9 * at : 9 * at + 9])
        model.add_all_different(cells[at::9])
        model.add_all_different(
            cells[at // 3 * 27 + at % 3 * 3 + n // 3 * 9 + n % 3] for n in range(9)
        )
    for own, total in cages:
        model.add_all_different(cells[at] for at in own)
        model.add(sum(cells[at] for at in own) == total)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    while len(found) < 2 and solver.solve(model) != cp_model.INFEASIBLE:
        found.append("".join(str(solver.value(cell)) for cell in cells))
        model.add_forbidden_assignments(cells, [list(map(int, found[-1]))])
    return found


def test_the_proof_agrees_with_a_model_of_plain_sums(rows, stride):
    counts = set()
    for row in rows[: 240 : 12 * stride]:
        cages, digits = list(layout_of(row["board"]).cages), list(map(int, row["solution"]))
        first, second, *rest = cages
        shifted = [first._replace(total=first.total + 1), second._replace(total=second.total - 1)]
        boxes = layout_of(row["board"]).houses["box"]
        loose = [Cage(tuple(box), sum(digits[at] for at in box)) for box in boxes]
        assert by_plain_sums(cages) == [row["solution"]]
        for changed in (cages, [*shifted, *rest], loose):
            count = len(SUDOKU.solutions(write_killer("." * 81, changed)))
            assert count == len(by_plain_sums(changed))
            counts.add(count)
    assert counts == {0, 1, 2}


def test_cages_are_connected_hold_no_digit_twice_and_are_single_only_at_easy(rows, stride):
    for row in rows[::stride]:
        assert count_clues(row["board"]) == 0
        for cells, total in layout_of(row["board"]).cages:
            reached = [cells[0]]
            for cell in reached:
                reached += [at for at in BESIDE[cell] if at in cells and at not in reached]
            digits = {int(row["solution"][at]) for at in cells}
            assert (len(reached), len(digits), sum(digits)) == (len(cells), len(cells), total)
            assert len(cells) > 1 or row["level"] == "easy"


@pytest.mark.parametrize("technique", OWN_TECHNIQUES)
def test_each_technique_is_needed_true_and_explained(rows, technique):
    row = next(row for row in rows if technique in row["techniques"])
    solution = bit_set(givens_of(row["solution"]))
    assert not any(step.remove & solution for step in SUDOKU.solve_by_hand(row["board"]).trace)
    steps = SUDOKU.judge(row, explain=True).steps
    assert any(step.startswith(f"{OWN_TECHNIQUES[technique].title}: ") for step in steps)


def test_the_browser_takes_the_same_steps(rows, stride):
    rows = rows[:: 6 * stride]
    graded = call_js("gradeSudoku", {"boards": [row["board"] for row in rows], **WORDS})
    for row, result in zip(rows, graded, strict=True):
        assert result == {key: SUDOKU.grade(row, in_full=True)[key] for key in ("level", "trace")}


def test_hints_alone_solve_a_killer_and_most_take_few_steps(committed, stride):
    rows = committed["sudoku-free-killer"].rows[:: 25 * stride]
    runs = call_js(
        "followKillerHints", {"puzzles": list(map(SUDOKU.display.encode, rows)), **WORDS}
    )
    lengths = sorted(length for run in runs for length in run)
    assert len(lengths) == 81 * len(rows) and lengths[len(lengths) * 3 // 4] <= 3
