"""The formats of a Sudoku. sudoku/editor/reading.js has the same ones."""

import re
from itertools import accumulate
from urllib.parse import unquote

from pipeline.games.sudoku import grids
from pipeline.games.sudoku.board import count_clues, parse_board
from pipeline.games.sudoku.grids import MARKS, SPACING, row_of
from pipeline.reading.notation import Lines, Notation, on_one_line
from pipeline.support.errors import InputError

ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d\d", re.I)
PUZZ_LINK = re.compile(r"[?&]sudoku(?:_edit|_play)?/(?:v:[^/]*/)?9/9/([1-9g-z]+)")
SIZE_LINE = re.compile(r"\A\s*9[ x]9 *\n")
# A third of a board. So many marks in a run can only have been meant as a whole one.
SHORTEST_ATTEMPT = 28
# No Sudoku with fewer has one solution.
FEWEST_CLUES = 17


def is_played_on(board: str, before: str) -> bool:
    keeps_clues = all(clue in (".", digit) for clue, digit in zip(before, board, strict=False))
    return keeps_clues and FEWEST_CLUES <= count_clues(before) < count_clues(board)


def puzz_link(text: str) -> list[str]:
    """The letters from g stand for runs of one blank or more."""
    spelt = (
        re.sub("[g-z]", lambda run: "." * (ord(run[0]) - ord("f")), one)
        for one in PUZZ_LINK.findall(unquote(text))
    )
    return [parse_board(board) for board in spelt]


def run_of_cells(text: str) -> list[str]:
    """81 marks in a row, as a word, a field or a part of a link. One with a slip is refused."""
    words = re.split(r"[\s,;:|\"'=/&<>()\[\]#]+" + (r"|[?]" if "://" in text else ""), text)
    runs = (word for word in words if len(word) >= SHORTEST_ATTEMPT and len(set(word)) > 1)
    boards = [parse_board(run) for run in runs if len(set(run) - MARKS) <= 1]
    # A solution may stand before its puzzle.
    return [one for one in boards if "." in one or not any(is_played_on(one, b) for b in boards)]


def spaced_cells(text: str) -> list[str]:
    """A whole line of marks or cells, with anything that rules a grid between them."""
    if ROUNDED.fullmatch(text):
        raise InputError(f"a spreadsheet has rounded the board to {text}; keep that column as text")
    cells = [cell or "." for cell in row_of(text)]
    is_attempt = len(cells) >= SHORTEST_ATTEMPT and len(set(cells) - MARKS) <= 1
    return [parse_board("".join(cells))] if is_attempt else []


def wrapped_run(lines: Lines) -> list[str]:
    """One long line that was wrapped on its way here."""
    parts = [SPACING.sub("", text) for text in lines.texts(5)]
    for count, run in enumerate(accumulate(parts), start=1):
        if count > 1 and len(run) == 81 and len(parts[0]) > 18 and set(run) <= MARKS:
            lines.take(count)
            return [parse_board(run)]
    return []


class SudokuNotation(Notation):
    title = "Sudoku"
    advice = "81 digits, in one line or nine, with a dot or 0 for each blank"
    fixed_side = 9
    formats = (
        grids.pzprv3,
        grids.saved_progress,
        grids.pencil_marks,
        wrapped_run,
        *map(on_one_line, (puzz_link, run_of_cells, spaced_cells)),
        grids.grid,
    )
    from_rows = staticmethod(grids.board_from_rows)
    is_played_on = staticmethod(is_played_on)

    def from_field(self, text: str) -> str:
        text = SIZE_LINE.sub("", text)
        boards = puzz_link(text) or (
            run_of_cells if "=" in text or "://" in text else spaced_cells
        )(text)
        return boards[0] if boards else parse_board(SPACING.sub("", text))

    def is_filler(self, text: str) -> bool:
        return super().is_filler(text) and not grids.is_in_doubt(text)

    def is_solved(self, board: str) -> bool:
        return "." not in board
