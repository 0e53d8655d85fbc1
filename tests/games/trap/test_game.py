import json
import random
from collections import Counter

import pytest

from pipeline.games import load_game
from pipeline.games.trap import game as trap_game
from pipeline.games.trap.par import find_par_line
from pipeline.games.trap.rules import (
    CELLS,
    CENTRE,
    NEIGHBOURS,
    RING,
    cat_options,
    line_wins,
    tie,
    walls_of,
    write_board,
)
from tests.helpers import call_js, edit_bank
from tools.plain_par import wins_within

TRAP = load_game("trap")


def shortest_win(most, walls, seed):
    """Tries every wall at every turn, with no pruning but for positions already seen."""
    positions = {(walls, CENTRE)}
    for turn in range(most):
        if any(len(NEIGHBOURS[cat] - built) <= 1 for built, cat in positions):
            return turn + 1
        following = set()
        for built, cat in positions if turn < most - 1 else []:
            for wall in set(CELLS) - built - {cat}:
                steps = cat_options(built | {wall}, cat)
                step = steps[tie(seed, turn) % len(steps)]
                if step not in RING:
                    following.add((built | {wall}, step))
        positions = following
    return None


def test_par_agrees_with_a_plain_search_on_crowded_boards():
    draw, pars = random.Random(11), Counter()
    for seed in range(150):
        walls = frozenset(draw.sample(sorted(set(CELLS) - {CENTRE}), 32))
        line = find_par_line(walls, seed, longest=16, budget=10**7)
        assert line_wins(walls, seed, line)
        pars[len(line)] += 1
        if 1 < len(line) <= 4 or (len(line) == 5 and pars[5] <= 6):
            assert not wins_within(len(line) - 1, walls, seed)
            assert len(line) > 4 or wins_within(len(line), walls, seed)
    assert min(pars[3], pars[4], pars[5]) >= 2


def test_the_dailies_par_agrees_with_the_plain_search(committed):
    """`make bench ONLY=par` does the same at 7."""
    rows = committed["trap-daily"].rows
    fives, sixes = ([row for row in rows if row["par"] == par][:4] for par in (5, 6))
    wins = [wins_within(5, walls_of(row["board"]), row["tie_seed"]) for row in fives + sixes]
    assert wins == [True] * 4 + [False] * 4


def test_par_on_a_board_with_no_harmless_cell_or_no_free_one():
    for seed in range(40):
        draw = random.Random(seed)
        free = {CENTRE}
        while len(free) < 9:
            free.add(draw.choice(sorted(NEIGHBOURS[draw.choice(sorted(free))])))
        walls = frozenset(CELLS) - free
        line = find_par_line(walls, seed, longest=8, budget=10**7)
        assert (len(line) if line else None) == shortest_win(8, walls, seed)
    assert find_par_line(frozenset(CELLS) - {CENTRE}, 0, longest=8, budget=100) is None


def test_the_browser_rules_replay_banked_trees_and_par_lines(committed, stride):
    rows = (committed["trap-daily"].rows + committed["trap-free"].rows)[::stride]
    replayed = call_js("replayTrap", [TRAP.display.encode(row) for row in rows])
    assert replayed == [
        {key: row.get(key) for key in ("board", "guarantee", "par")} for row in rows
    ]


@pytest.mark.parametrize("name", ["trap-daily", "trap-free"])
def test_every_wall_count_is_well_represented(committed, name):
    rows = committed[name].rows
    counts = Counter(row["board"].count("#") for row in rows)
    assert sorted(counts) == list(range(8, 15))
    assert min(counts.values()) > 0.1 * len(rows)
    assert max(row["guarantee"] for row in rows) <= 16


def test_a_level_follows_the_bots_win_rate(committed):
    rows = committed["trap-free"].rows
    for row in rows:
        wins = 100 - row["score"]
        assert row["level"] == ("easy" if wins >= 85 else "hard" if wins < 50 else "normal")


def test_solve_takes_the_tie_seed_from_the_column_or_the_flag(purrzle, tmp_path, committed):
    row = next(row for row in committed["trap-daily"].rows if row["board"].startswith("#"))
    (tmp_path / "column").write_text(f"tie_seed,board\n{row['tie_seed']},{row['board']}\n")
    (tmp_path / "bare").write_text(row["board"])
    expected = {key: row[key] for key in ("board", "par", "par_line", "guarantee")}
    assert json.loads(purrzle("solve", "trap", "column", "--json").out) == expected
    flagged = purrzle("solve", "trap", "bare", "--json", "--tie-seed", row["tie_seed"])
    assert json.loads(flagged.out) == expected


def test_solve_says_not_found_where_its_budget_ends(purrzle, tmp_path, monkeypatch):
    monkeypatch.setattr(trap_game, "PAR_NODES", 1000)
    monkeypatch.setattr(trap_game, "OUTSIDE_GUARANTEE_NODES", 1000)
    (tmp_path / "empty").write_text(write_board(frozenset()))
    code, out, _ = purrzle("solve", "trap", "empty")
    assert code == 0
    assert "par not found; guarantee not found" in out


def test_verify_replays_trees_and_finds_par_again(purrzle, built):
    rows = built.read_banks()["trap-daily"].rows
    edit_bank(built, "trap-daily", 1, strategy=rows[0]["strategy"][:-1])
    edit_bank(built, "trap-daily", 2, guarantee=rows[1]["guarantee"] - 1)
    edit_bank(built, "trap-daily", 3, par_line=rows[2]["par_line"][::-1])
    err = purrzle("verify").err
    assert "slot 1: the strategy does not win" in err
    assert "slot 2: the guarantee is stored as" in err
    assert "slot 3: the par line does not win" in err


def test_a_winning_line_that_is_not_the_shortest_is_no_par():
    walls = frozenset({49, 50, 59, 71, 72, 51, 73})
    row = {"board": write_board(walls), "strategy": [61], "guarantee": 1, "tie_seed": 0}
    faults = TRAP.proof_faults(row | {"par": 2, "par_line": [62, 60]})
    assert list(faults) == ["par is stored as 2 but is found to be 1"]
