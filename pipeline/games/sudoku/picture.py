"""A board for the terminal: coloured where it can be, and readable where it cannot."""

from collections.abc import Collection

from rich.text import Text

RULE = "+".join(["-" * 9] * 3)


def draw_board(board: str, digits: str, marked: Collection[int] = ()) -> list[Text]:
    """Clues are bold, and marked cells stand in angle brackets."""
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
