"""A board for the terminal, with the walls of a line numbered in order."""

from collections.abc import Sequence

from rich.text import Text

from pipeline.games.trap.rules import CENTRE, SIZE, Walls


def draw_board(walls: Walls, line: Sequence[int]) -> list[Text]:
    marks = {CENTRE: ("C", "bold yellow")} | dict.fromkeys(walls, ("#", "bold"))
    marks |= {wall: (str(turn), "bold red") for turn, wall in enumerate(line, start=1)}
    lines = []
    for row in range(SIZE):
        text = Text("  " * (row % 2))
        for cell in range(SIZE * row, SIZE * row + SIZE):
            mark, style = marks.get(cell, (".", "green"))
            text.append(f"{mark:>2}  ", style)
        lines.append(text)
    return lines
