"""The rules in plain Python. Every line and tree that a search finds is replayed through these.

The geometry and the tie-break are frozen, because every published par depends on them.
"""

from collections.abc import Iterator, Sequence

from pipeline.support.errors import InputError

SIZE = 11
CELLS = range(SIZE * SIZE)
CENTRE = 60
RING = frozenset(cell for cell in CELLS if {0, SIZE - 1} & set(divmod(cell, SIZE)))
MOST_WALLS_TO_WIN = 16
WORD = 0xFFFFFFFF

Walls = frozenset[int]


def _neighbours(cell: int) -> frozenset[int]:
    """Odd rows sit half a circle to the right."""
    row, column = divmod(cell, SIZE)
    left = column - 1 + row % 2
    beside = [(row, column - 1), (row, column + 1)]
    slanting = [(r, c) for r in (row - 1, row + 1) for c in (left, left + 1)]
    return frozenset(r * SIZE + c for r, c in beside + slanting if 0 <= r < SIZE and 0 <= c < SIZE)


NEIGHBOURS = [_neighbours(cell) for cell in CELLS]


def parse_board(text: str) -> str:
    rows = ["".join(row.split()) for row in text.strip().strip("/").split("/")]
    if len(rows) != SIZE:
        raise InputError(f"the board has {len(rows)} rows joined by '/', expected {SIZE}")
    for number, row in enumerate(rows, start=1):
        if stray := next((mark for mark in row if mark not in ".#"), None):
            raise InputError(f"row {number} holds {stray!r}, expected '.' or '#'")
        if len(row) != SIZE:
            raise InputError(f"row {number} has {len(row)} circles, expected {SIZE}")
    board = "/".join(rows)
    if CENTRE in walls_of(board):
        raise InputError("the centre is a wall, but the cat starts there")
    return board


def walls_of(board: str) -> Walls:
    return frozenset(cell for cell, mark in enumerate(board.replace("/", "")) if mark == "#")


def write_board(walls: Walls) -> str:
    marks = "".join("#" if cell in walls else "." for cell in CELLS)
    return "/".join(marks[start : start + SIZE] for start in CELLS[::SIZE])


def cat_options(walls: Walls, cat: int) -> list[int]:
    """The cat's free neighbours nearest to the ring, or all of them once it is sealed in."""
    steps = sorted(NEIGHBOURS[cat] - walls)
    if len(steps) < 2:
        return steps
    # Each step spreads outwards at the same pace, and those that reach the ring first are nearest.
    fronts, seen = [{step} for step in steps], walls.union(steps, [cat])
    while any(fronts):
        if nearest := [step for step, front in zip(steps, fronts, strict=True) if front & RING]:
            return nearest
        fronts = [set().union(*[NEIGHBOURS[cell] for cell in front]) - seen for front in fronts]
        seen = seen.union(*fronts)
    return steps


def tie(seed: int, turn: int) -> int:
    mixed = (seed * 0x9E3779B1 + turn * 0x85EBCA6B + 1) & WORD
    mixed = ((mixed ^ mixed >> 16) * 0x7FEB352D) & WORD
    mixed = ((mixed ^ mixed >> 15) * 0x846CA68B) & WORD
    return mixed ^ mixed >> 16


def line_wins(walls: Walls, tie_seed: int, line: Sequence[int]) -> bool:
    """Whether these walls, in order, trap the day's cat with the last of them."""
    cat = CENTRE
    for turn, wall in enumerate(line):
        if not _is_legal(walls, cat, wall):
            return False
        walls |= {wall}
        options = cat_options(walls, cat)
        if not options:
            return turn == len(line) - 1
        cat = options[tie(tie_seed, turn) % len(options)]
    return False


def walls_needed(walls: Walls, strategy: Sequence[int]) -> int | None:
    """The most walls that a strategy tree takes, or None unless it wins against every tie-break."""
    nodes = iter(strategy)
    depth = _depth(walls, CENTRE, nodes)
    return depth if next(nodes, None) is None else None


def _depth(walls: Walls, cat: int, nodes: Iterator[int]) -> int | None:
    wall = next(nodes, None)
    if wall is None or not _is_legal(walls, cat, wall):
        return None
    walls |= {wall}
    deepest = 0
    for step in cat_options(walls, cat):
        if (depth := _depth(walls, step, nodes)) is None:
            return None
        deepest = max(deepest, depth)
    return deepest + 1


def _is_legal(walls: Walls, cat: int, wall: int) -> bool:
    return cat not in RING and wall in CELLS and wall != cat and wall not in walls
