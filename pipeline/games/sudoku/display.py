"""How Sudoku is shown."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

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
from pipeline.games.guide import Guide, load_guides
from pipeline.games.plans import Kind
from pipeline.games.rows import Row
from pipeline.games.sudoku.board import CLASSIC, clues_of, layout_of
from pipeline.games.sudoku.killer.drawing import caged_lines, draw_cages
from pipeline.games.sudoku.killer.ladder import OWN_TECHNIQUES
from pipeline.games.sudoku.ladder import TECHNIQUES


class Look(NamedTuple):
    """A digit's height and its middle in the cell, and how heavy the thick lines are."""

    height: float
    across: float
    down: float
    boxes: float
    frame: float


# Boxes are easier to see than regions, so their borders are lighter. Cages need room besides.
USUAL, CAGED = Look(25, CELL / 2, CELL / 2, 7 / 9, 1.1), Look(20, 21.5, 24.3, 0.5, 0.65)


class SudokuDisplay(Display):
    # A Killer is long, and its first visit has to stay light.
    shard_rows = 14
    techniques = TECHNIQUES | OWN_TECHNIQUES
    guides = load_guides(Path(__file__).with_name("guide.toml"))

    def picture(self, row: Row) -> list[Text]:
        return draw_board(row["board"], row["board"])

    def draw(self, row: Row, ink: Ink, marks: Marks) -> Drawing:
        layout, solution = layout_of(row["board"]), str(row.get("solution") or "")
        size, (high, wide) = layout.size, layout.box
        height, across, down, box_weight, frame_weight = CAGED if layout.cages else USUAL
        boxes = borders(grid_lines(size, wide, high), size * box_weight, ink)
        on_top = [boxes, *draw_cages(layout, ink), crosses(marks.crossed, size, ink)]
        for cell, given in enumerate(clues_of(row["board"])):
            left, top = corner(cell, size)
            x, y = left + across, top + down
            if given != ".":
                # Weight tells the clues from the rest, where there is a rest.
                is_bold = bool(marks.answered)
                on_top.append(lettered(given, x, y, height, ink.colour("ink"), is_bold))
            elif solution and cell in marks.answered:
                on_top.append(lettered(solution[cell], x, y, height, ink.colour("entry")))
                # A ring would run through a cage's sum.
                on_top.append(ring(x, y) if cell in marks.shaded and not layout.cages else "")
        return square_board(size, [filled(marks.shaded, size, SHADE)], on_top, ink, frame_weight)

    def guide(self, kind: Kind, symbol: str) -> Guide:
        is_usual = kind.variant or kind.size == CLASSIC
        return super().guide(kind, symbol) if is_usual else self.guides[f"size-{kind.size}"]

    def suits_lessons(self, kind: Kind) -> bool:
        return kind.size == CLASSIC

    def link(self, row: Row, palette: Mapping[str, str]) -> str:
        return f"sudoku/custom/?board={row['board']}"

    def encode(self, row: Row) -> list[object]:
        cells = zip(clues_of(row["board"]), str(row["solution"]), strict=True)
        marks = [" abcdefghi"[int(digit)] if given == "." else digit for given, digit in cells]
        cages = row["board"].partition(":")[2]
        return ["".join(marks), row["level"], *filter(None, [cages])]


def draw_board(board: str, digits: str, marked: Collection[int] = ()) -> list[Text]:
    """For a terminal. Clues are bold, and marked cells stand in angle brackets."""

    def shown(cell: int) -> Text:
        if cell in marked:
            return Text(f"<{digits[cell]}>", "bold red")
        return Text(f" {digits[cell]} ", "cyan" if board[cell] == "." else "bold")

    layout = layout_of(board)
    if layout.cages:
        return caged_lines(layout, shown)
    lines = []
    size, (high, wide) = layout.size, layout.box
    for row in range(size):
        if row and row % high == 0:
            lines.append(Text("+".join(["---" * wide] * high), "dim"))
        line = Text()
        for cell in range(size * row, size * row + size):
            if cell % size and cell % wide == 0:
                line.append("|", "dim")
            line.append(shown(cell))
        lines.append(line)
    return lines
