"""Trap the Cat as the stages see it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import pyarrow as pa

from pipeline.games.plans import Row
from pipeline.games.protocol import CELLS, Columns, Game, RejectedError, Verdict
from pipeline.games.trap import rules
from pipeline.games.trap.formats import TrapNotation
from pipeline.games.trap.picture import draw_board
from pipeline.games.trap.rules import MOST_WALLS_TO_WIN, line_wins, walls_needed, walls_of
from pipeline.logic.words import cell_name
from pipeline.support.errors import InputError
from pipeline.support.hashing import random_key

# Boards with few walls pass the proof less often, so they are drawn more often.
WALL_COUNT_SHARES = {8: 32, 9: 19, 10: 16, 11: 14, 12: 11, 13: 11, 14: 10}
WALL_COUNTS = list(Counter(WALL_COUNT_SHARES).elements())
EASY_FROM, HARD_BELOW = 0.85, 0.5

# Node budgets. A board from outside gets more, because there is no other to take its place.
GUARANTEE_NODES, OUTSIDE_GUARANTEE_NODES = 20_000, 400_000
PAR_NODES = 20_000_000
# Trees are sent to the browser, so a published one must be small.
LARGEST_TREE, LARGEST_OUTSIDE_TREE = 600, 20_000
# The site gets a character a cell. The first inner cell is "#", so that most take one byte.
FIRST_CODE, FIRST_CELL = 35, 12

NO_GUARANTEE = f"no sure win within {MOST_WALLS_TO_WIN} walls was found"
NO_PAR = "the search for par ran out of budget"

SURE_WIN_COLUMNS: Columns = {"guarantee": pa.int8(), "strategy": CELLS}
PAR_COLUMNS: Columns = {"par": pa.int8(), "par_line": CELLS}


class Trap(Game):
    name = "trap"
    title = "Trap the Cat"
    notation = TrapNotation()
    sizes = range(rules.SIZE, rules.SIZE + 1)
    default_size = rules.SIZE
    generator_version = 1
    grader_version = 1
    shard_rows = 20
    site_shard_rows = 50
    candidate_columns: Columns = {"tie_seed": pa.int64()}
    proved_columns: Columns = {**SURE_WIN_COLUMNS, **PAR_COLUMNS}
    graded_columns: Columns = {"level": pa.string(), "score": pa.float64()}

    def generate(self, size: int, key: int) -> tuple[Row, Counter[str]]:
        cells = [cell for cell in rules.CELLS if cell != rules.CENTRE]
        count = WALL_COUNTS[key % len(WALL_COUNTS)]
        walls = [cells.pop(random_key(key, turn) % len(cells)) for turn in range(count)]
        return {"board": rules.write_board(frozenset(walls)), "tie_seed": key >> 32}, Counter()

    def as_candidate(self, board: str) -> Row:
        return {"tie_seed": 0, "budget": OUTSIDE_GUARANTEE_NODES}

    def parse_setup(self, fields: Mapping[str, str]) -> Row:
        seed = fields.get("tie_seed", "").strip().removesuffix(".0")
        if seed and not (seed.isdecimal() and len(seed) <= 10 and int(seed) <= rules.WORD):
            raise InputError(f"tie_seed is {seed!r}, expected a whole number up to {rules.WORD}")
        return {"tie_seed": int(seed)} if seed else {}

    def prove(self, row: Row) -> Row:
        proof = _sure_win(row["board"], row.get("budget", GUARANTEE_NODES), LARGEST_TREE)
        if proof["guarantee"] is None:
            raise RejectedError(NO_GUARANTEE)
        proof |= _par(row, proof["guarantee"])
        if proof["par"] is None:
            raise RejectedError(NO_PAR)
        return proof

    def grade(self, row: Row) -> Row:
        from pipeline.games.trap.bot import win_rate

        rate = win_rate(walls_of(row["board"]), random_key(row["board"]))
        level = "easy" if rate >= EASY_FROM else "hard" if rate < HARD_BELOW else "normal"
        return {"level": level, "score": round(100 * (1 - rate), 1)}

    def bank_columns(self, daily: bool) -> Columns:
        for_dailies = {**self.candidate_columns, **PAR_COLUMNS} if daily else {}
        return {**self.graded_columns, **SURE_WIN_COLUMNS, **for_dailies}

    def proof_faults(self, row: Row) -> Iterator[str]:
        walls = walls_of(row["board"])
        needed = walls_needed(walls, row["strategy"])
        if needed is None:
            yield "the strategy does not win against every tie-break"
        elif needed != row["guarantee"] or needed > MOST_WALLS_TO_WIN:
            yield f"the guarantee is stored as {row['guarantee']}, and the strategy needs {needed}"
        if "par" not in row:
            return
        if len(row["par_line"]) != row["par"] or not line_wins(
            walls, row["tie_seed"], row["par_line"]
        ):
            yield f"the par line does not win in {row['par']}"
        if (par := _par(row, row["par"])["par"]) != row["par"]:
            yield f"par is stored as {row['par']} but is found to be {par}"

    def judge(self, row: Row, explain: bool) -> Verdict:
        board = row["board"]
        guarantee = _sure_win(board, OUTSIDE_GUARANTEE_NODES, LARGEST_OUTSIDE_TREE)["guarantee"]
        par = _par(row, guarantee or MOST_WALLS_TO_WIN)
        summary = f"par {par['par'] or 'not found'}; guarantee {guarantee or 'not found'}"
        line = par["par_line"] if explain and par["par"] else []
        steps = [f"Build a wall on {cell_name(wall, rules.SIZE)}." for wall in line]
        picture = partial(draw_board, walls_of(board), par["par_line"] or [])
        return Verdict({"board": board, **par, "guarantee": guarantee}, summary, steps, picture)

    def encode(self, row: Row) -> list[Any]:
        walls, tree = _as_text(sorted(walls_of(row["board"]))), _as_text(row["strategy"])
        daily = [row["tie_seed"], _as_text(row["par_line"])] if "par" in row else []
        return [walls, row["level"], row["guarantee"], tree, *daily]


def _as_text(cells: list[int]) -> str:
    return "".join(chr(FIRST_CODE + (cell - FIRST_CELL) % len(rules.CELLS)) for cell in cells)


def _sure_win(board: str, budget: int, largest: int) -> Row:
    from pipeline.games.trap.guarantee import find_strategy

    strategy = find_strategy(walls_of(board), budget, largest)
    # The search is not trusted: the guarantee is what the plain rules make of its tree.
    guarantee = walls_needed(walls_of(board), strategy) if strategy else None
    return {"guarantee": guarantee, "strategy": strategy}


def _par(row: Row, longest: int) -> Row:
    from pipeline.games.trap.par import find_par_line

    line = find_par_line(walls_of(row["board"]), row["tie_seed"], longest, PAR_NODES)
    return {"par": len(line) if line else None, "par_line": line}


GAME = Trap()
