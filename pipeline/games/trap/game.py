"""Trap the Cat as the stages see it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

import pyarrow as pa

from pipeline.games.plans import Kind, Want
from pipeline.games.protocol import Game, RejectedError, Verdict
from pipeline.games.rows import CELLS, NOT_GENERATED, Columns, GameColumns, Row
from pipeline.games.trap import rules
from pipeline.games.trap.display import TrapDisplay, draw_board
from pipeline.games.trap.formats import TrapNotation
from pipeline.games.trap.plan import StarterWant, TrapLevel, TrapSection
from pipeline.games.trap.rules import MOST_WALLS_TO_WIN, line_wins, walls_needed, walls_of
from pipeline.logic.words import cell_name
from pipeline.support.hashing import random_key

# Boards with few walls pass the proof less often, so they are drawn more often.
WALL_COUNT_SHARES = {8: 32, 9: 19, 10: 16, 11: 14, 12: 11, 13: 11, 14: 10}
WALL_COUNTS = list(Counter(WALL_COUNT_SHARES).elements())
EASY_FROM, HARD_BELOW = 0.85, 0.5
# A starter board promises 80%, and this is measured on a sample of games.
PLAIN_PLAYERS_SHARE = 0.92

# Node budgets. A board from outside gets more, because there is no other to take its place.
GUARANTEE_NODES, OUTSIDE_GUARANTEE_NODES = 20_000, 400_000
PAR_NODES = 20_000_000
# Trees are sent to the browser, so a published one must be small.
LARGEST_TREE, LARGEST_OUTSIDE_TREE = 600, 20_000

NO_GUARANTEE = f"no sure win within {MOST_WALLS_TO_WIN} walls was found"

TIE_SEED: Columns = {"tie_seed": pa.int64()}
GRADE: Columns = {"level": pa.string(), "score": pa.float64()}
PROOF: Columns = {"guarantee": pa.int8(), "strategy": CELLS}
PAR: Columns = {"par": pa.int8(), "par_line": CELLS}


class Trap(Game):
    name = "trap"
    notation = TrapNotation()
    section = TrapSection
    columns = GameColumns(
        candidate=TIE_SEED,
        graded=GRADE,
        proved=PROOF,
        banked={**GRADE, **PROOF},
        dated={**TIE_SEED, **PAR},
        daily=PAR,
        sealed=("tie_seed",),
    )
    display = TrapDisplay()
    sizes = range(rules.SIZE, rules.SIZE + 1)
    default_size = rules.SIZE
    generator_version = 1
    grader_version = 1
    shard_rows = 20

    def generate(self, want: Want, key: int) -> tuple[Row, Counter[str]]:
        if not isinstance(want, StarterWant):
            return _with_walls(WALL_COUNTS[key % len(WALL_COUNTS)], key), Counter()
        from pipeline.games.trap.plain_player import wins_at_least

        rejected = Counter[str]()
        while True:
            row = _with_walls(want.walls, random_key(key, rejected.total()))
            if wins_at_least(PLAIN_PLAYERS_SHARE, walls_of(row["board"]), key):
                return row, rejected
            rejected["the plain player loses too often"] += 1

    def as_candidate(self, row: Row) -> Row:
        return {"tie_seed": row.get("tie_seed", 0)}

    def levels_of(self, kind: Kind) -> Sequence[str]:
        return get_args(TrapLevel)

    def grade(self, row: Row, in_full: bool = False, hardest: str = "") -> Row:
        from pipeline.games.trap.bot import win_rate

        rate = win_rate(walls_of(row["board"]), random_key(row["board"]))
        level = "easy" if rate >= EASY_FROM else "hard" if rate < HARD_BELOW else "normal"
        return {"level": level, "score": round(100 * (1 - rate), 1)}

    def prove(self, row: Row) -> Row:
        is_imported = row["generator_version"] == NOT_GENERATED
        budget = OUTSIDE_GUARANTEE_NODES if is_imported else GUARANTEE_NODES
        if proof := _sure_win(row["board"], budget, LARGEST_TREE):
            return proof
        raise RejectedError(NO_GUARANTEE)

    def prove_daily(self, row: Row) -> Row:
        return _par(row, row["guarantee"])

    def proof_faults(self, row: Row) -> Iterator[str]:
        walls = walls_of(row["board"])
        needed = walls_needed(walls, row["strategy"])
        if needed is None:
            yield "the strategy does not win against every tie-break"
        elif needed != row["guarantee"] or needed > MOST_WALLS_TO_WIN:
            yield f"the guarantee is stored as {row['guarantee']}, and the strategy needs {needed}"
        if not (line := row.get("par_line")):
            if "par" in row:
                yield "the par line is empty"
        elif len(line) != row["par"] or not line_wins(walls, row["tie_seed"], line):
            yield f"the par line does not win in {row['par']}"
        elif (par := _par(row, len(line))["par"]) != row["par"]:
            yield f"par is stored as {row['par']} but is found to be {par}"

    def judge(self, row: Row, explain: bool) -> Verdict:
        board = row["board"]
        guarantee = _sure_win(board, OUTSIDE_GUARANTEE_NODES, LARGEST_OUTSIDE_TREE).get("guarantee")
        par = _par(row, guarantee or MOST_WALLS_TO_WIN)
        summary = f"par {par['par'] or 'not found'}; guarantee {guarantee or 'not found'}"
        line = par["par_line"] or []
        steps = [f"Build a wall on {cell_name(wall, rules.SIZE)}." for wall in line if explain]
        picture = partial(draw_board, walls_of(board), line)
        facts = {"board": board, **par, "guarantee": guarantee}
        return Verdict(facts, summary, steps, picture, is_sound=bool(line))


def _with_walls(count: int, key: int) -> Row:
    cells = [cell for cell in rules.CELLS if cell != rules.CENTRE]
    walls = [cells.pop(random_key(key, turn) % len(cells)) for turn in range(count)]
    return {"board": rules.write_board(frozenset(walls)), "tie_seed": key >> 32}


def _sure_win(board: str, budget: int, largest: int) -> Row:
    """The proof's columns, or none."""
    from pipeline.games.trap.guarantee import find_strategy

    strategy = find_strategy(walls_of(board), budget, largest) or []
    # The search is not trusted: the guarantee is what the plain rules make of its tree.
    guarantee = walls_needed(walls_of(board), strategy)
    return {"guarantee": guarantee, "strategy": strategy} if guarantee else {}


def _par(row: Row, longest: int) -> Row:
    from pipeline.games.trap.par import find_par_line

    line = find_par_line(walls_of(row["board"]), row.get("tie_seed", 0), longest, PAR_NODES)
    return {"par": len(line) if line else None, "par_line": line}


GAME = Trap()
