"""How Sudoku is shown."""

from collections.abc import Collection, Mapping
from pathlib import Path

from rich.text import Text

from pipeline.games.display import Display
from pipeline.games.drawing import (
    CELL,
    SHADE,
    Drawing,
    Ink,
    Marks,
    borders,
    corner,
    crosses,
    filled,
    grid_lines,
    lettered,
    ring,
    square_board,
)
from pipeline.games.guide import load_guides
from pipeline.games.rows import Row
from pipeline.games.sudoku.board import clues_of, layout_of, size_of
from pipeline.games.sudoku.killer.ladder import OWN_TECHNIQUES
from pipeline.games.sudoku.ladder import TECHNIQUES


class SudokuDisplay(Display):
    techniques = TECHNIQUES | OWN_TECHNIQUES
    guides = load_guides(Path(__file__).with_name("guide.toml"))

    def picture(self, row: Row) -> list[Text]:
        return draw_board(row["board"], row["board"])

    def draw(self, row: Row, ink: Ink, marks: Marks) -> Drawing:
        solution = str(row.get("solution") or "")
        # Boxes are easier to see than regions, so their borders are those of a smaller board.
        on_top = [borders(grid_lines(9, 3, 3), 7, ink), crosses(marks.crossed, 9, ink)]
        for cell, given in enumerate(row["board"]):
            x, y = (edge + CELL / 2 for edge in corner(cell, 9))
            if given != ".":
                # Weight tells the clues from the rest, where there is a rest.
                on_top.append(lettered(given, x, y, 25, ink.colour("ink"), bool(marks.answered)))
            elif solution and cell in marks.answered:
                on_top.append(lettered(solution[cell], x, y, 25, ink.colour("entry")))
                on_top.append(ring(x, y) if cell in marks.shaded else "")
        return square_board(9, [filled(marks.shaded, 9, SHADE)], on_top, ink)

    def link(self, row: Row, palette: Mapping[str, str]) -> str:
        return f"sudoku/custom/?board={row['board']}"

    def encode(self, row: Row) -> list[object]:
        cells = zip(clues_of(row["board"]), str(row["solution"]), strict=True)
        marks = [" abcdefghi"[int(digit)] if given == "." else digit for given, digit in cells]
        cages = row["board"].partition(":")[2]
        return ["".join(marks), row["level"], *filter(None, [cages])]


def draw_board(board: str, digits: str, marked: Collection[int] = ()) -> list[Text]:
    """For a terminal. Clues are bold, and marked cells stand in angle brackets."""
    lines = []
    size, (high, wide) = size_of(board), layout_of(board).box
    for row in range(size):
        if row and row % high == 0:
            lines.append(Text("+".join(["---" * wide] * high), "dim"))
        line = Text()
        for cell in range(size * row, size * row + size):
            if cell % size and cell % wide == 0:
                line.append("|", "dim")
            if cell in marked:
                line.append(f"<{digits[cell]}>", "bold red")
            else:
                line.append(f" {digits[cell]} ", "cyan" if board[cell] == "." else "bold")
        lines.append(line)
    return lines
