"""A board's notation and its rules.

A board is 81 characters, with `.` for a blank. Candidate `9 * cell + d` is the digit d + 1 in that
cell. A *house* is a row, column or box, and its unit for that digit is numbered `9 * house + d`.
"""

from pipeline.logic.model import Model, Unit, bit_set
from pipeline.support.errors import InputError

CELLS = range(81)
NINE = range(9)
DIGITS = "123456789"
BLANKS = ".0-*_xX?·"

HOUSES = {
    "box": [[c for c in CELLS if c // 27 * 3 + c % 9 // 3 == box] for box in NINE],
    "row": [[c for c in CELLS if c // 9 == row] for row in NINE],
    "column": [[c for c in CELLS if c % 9 == column] for column in NINE],
}

MODEL = Model(
    candidates=9 * len(CELLS),
    units=(
        *(Unit("cell", cell, bit_set(9 * cell + digit for digit in NINE)) for cell in CELLS),
        *(
            Unit(kind, 9 * house + digit, bit_set(9 * cell + digit for cell in cells))
            for kind, houses in HOUSES.items()
            for house, cells in enumerate(houses)
            for digit in NINE
        ),
    ),
)


def parse_board(text: str) -> str:
    marks = "".join(text.split())
    if stray := next((mark for mark in marks if mark not in DIGITS + BLANKS), None):
        raise InputError(f"{stray!r} is neither a digit nor a blank")
    if len(marks) != len(CELLS):
        raise InputError(f"the board has {len(marks)} cells, expected 81")
    return "".join(mark if mark in DIGITS else "." for mark in marks)


def givens_of(board: str) -> list[int]:
    return [9 * cell + int(mark) - 1 for cell, mark in enumerate(board) if mark in DIGITS]


def count_clues(board: str) -> int:
    return len(board) - board.count(".")
