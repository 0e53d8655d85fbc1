"""The formats of a Sudoku. sudoku/editor/reading.js has the same ones."""

import re
from collections.abc import Iterable
from itertools import accumulate, takewhile
from urllib.parse import unquote

from pipeline.games.sudoku import grids, small_grids
from pipeline.games.sudoku.board import CLASSIC, count_clues, layout_of, parse_board
from pipeline.games.sudoku.grids import MARKS, SPACING, row_of
from pipeline.games.sudoku.killer import reading as killer
from pipeline.reading.notation import DATE, Lines, Notation, on_one_line
from pipeline.support.errors import InputError

ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d\d", re.I)
PUZZ_LINK = re.compile(r"[?&]sudoku(?:_edit|_play)?/(?:v:[^/]*/)?([469])/\1/([1-9g-z]+)")
SIZE_LINE = re.compile(r"\A\s*([469])[ x]\1 *\n")
# A third of a board. So many marks in a run can only have been meant as a whole one.
SHORTEST_ATTEMPT = 28
# No Sudoku with fewer has one solution.
FEWEST_CLUES = 17


def is_played_on(board: str, before: str) -> bool:
    """Of a Killer or a small board, only the solution: two small puzzles are often that alike."""
    clues, _, cages = before.partition(":")
    if len(board) != len(clues) or any(
        a not in (".", b) for a, b in zip(clues, board, strict=True)
    ):
        return False
    if len(board) == CLASSIC**2 and not cages:
        return FEWEST_CLUES <= count_clues(before) < count_clues(board)
    return (
        "." in clues
        and "." not in board
        and all(sum(int(board[at]) for at in cells) == to for cells, to in layout_of(before).cages)
    )


def puzz_link(text: str) -> list[str]:
    """The letters from g stand for runs of one blank or more."""
    return [
        parse_board(re.sub("[g-z]", lambda run: "." * (ord(run[0]) - ord("f")), cells), int(size))
        for size, cells in PUZZ_LINK.findall(unquote(text))
    ]


def _words(text: str) -> list[str]:
    return re.split(r"[\s,;:|\"'=/&<>()\[\]#]+" + (r"|[?]" if "://" in text else ""), text)


def run_of_cells(text: str) -> list[str]:
    """81 marks in a row, as a word, a field or a part of a link. One with a slip is refused."""
    words = _words(text)
    runs = (word for word in words if len(word) >= SHORTEST_ATTEMPT and len(set(word)) > 1)
    attempts = [run for run in runs if len(set(run) - MARKS) <= 1]
    if all(len(run) in small_grids.CELL_COUNTS for run in attempts):
        # A 9×9 may have been broken up by spaces.
        is_whole = len(cells := row_of(text)) == CLASSIC**2 and set(cells) <= MARKS
        if not is_whole and (boards := small_grids.among_words(words)):
            return boards
    boards = [parse_board(run) for run in attempts]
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
    if not 18 < len(SPACING.sub("", lines.first)) < 81:
        return []
    texts = takewhile(lambda text: not DATE.fullmatch(text.strip()), lines.texts(5))
    parts = [SPACING.sub("", text) for text in texts]
    for count, run in enumerate(accumulate(parts), start=1):
        if count > 1 and len(run) == 81 and set(run) <= MARKS:
            lines.take(count)
            return [parse_board(run)]
    return []


ON_ONE_LINE = (killer.in_notation, puzz_link, small_grids.spaced_cells, run_of_cells, spaced_cells)


class SudokuNotation(Notation):
    title = "Sudoku"
    advice = "81, 36 or 16 digits, in one line or in rows, with a dot or 0 for each blank"
    formats = (
        grids.pzprv3,
        grids.saved_progress,
        killer.grid,
        grids.pencil_marks,
        wrapped_run,
        *map(on_one_line, ON_ONE_LINE),
        small_grids.grid,
        grids.grid,
    )
    from_rows = staticmethod(grids.board_from_rows)
    is_played_on = staticmethod(is_played_on)
    is_record = staticmethod(killer.is_record)
    from_record = staticmethod(killer.from_record)

    def from_field(self, text: str) -> str:
        stated, text = SIZE_LINE.match(text), SIZE_LINE.sub("", text)
        if stated and int(stated[1]) in small_grids.SIZES:
            return parse_board(SPACING.sub("", text), int(stated[1]))
        is_link = "=" in text or "://" in text
        boards = (
            killer.in_notation(text)
            or puzz_link(text)
            or ([] if stated else small_grids.spaced_cells(text))
            or (run_of_cells if is_link else spaced_cells)(text)
        )
        return boards[0] if boards else parse_board(SPACING.sub("", text))

    def is_row(self, text: str) -> bool:
        return super().is_row(text) and len(SPACING.sub("", text)) not in small_grids.CELL_COUNTS

    def side_of_grid(self, cells: Iterable[str], width: int) -> int:
        """A puzzle shows all its digits but one, so the highest tells its size."""
        marks = {cell for cell in cells if cell.isdecimal() and len(cell) == 1}
        least = max(width, int(max(marks, default=CLASSIC)))
        return next((size for size in small_grids.SIZES if size - 1 <= least <= size), CLASSIC)

    def is_filler(self, text: str) -> bool:
        return super().is_filler(text) and not grids.is_in_doubt(text)

    def is_solved(self, board: str) -> bool:
        return "." not in board
