"""How Sudoku is shown."""

from collections.abc import Collection

from rich.text import Text

from pipeline.games.display import Display
from pipeline.games.rows import Row
from pipeline.games.sudoku.ladder import TECHNIQUES

RULE = "+".join(["-" * 9] * 3)


class SudokuDisplay(Display):
    techniques = TECHNIQUES
    rule = "The digits 1 to 9, once each in every row, column and box."

    def picture(self, row: Row) -> list[Text]:
        return draw_board(row["board"], row["board"])

    def encode(self, row: Row) -> list[object]:
        cells = zip(row["board"], str(row["solution"]), strict=True)
        marks = [" abcdefghi"[int(digit)] if given == "." else digit for given, digit in cells]
        return ["".join(marks), row["level"]]


def draw_board(board: str, digits: str, marked: Collection[int] = ()) -> list[Text]:
    """For a terminal. Clues are bold, and marked cells stand in angle brackets."""
    lines = []
    for row in range(9):
        if row in (3, 6):
            lines.append(Text(RULE, "dim"))
        line = Text()
        for cell in range(9 * row, 9 * row + 9):
            if cell % 9 in (3, 6):
                line.append("|", "dim")
            if cell in marked:
                line.append(f"<{digits[cell]}>", "bold red")
            else:
                line.append(f" {digits[cell]} ", "cyan" if board[cell] == "." else "bold")
        lines.append(line)
    return lines
