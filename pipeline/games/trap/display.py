"""How Trap the Cat is shown."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from pipeline.games.display import BarChart, Display, OwnBanks
from pipeline.games.rows import Row
from pipeline.games.trap.rules import CELLS, CENTRE, SIZE, Walls, walls_of

# The site gets a character a cell. The first inner cell is "#", so that most take one byte.
FIRST_CODE, FIRST_CELL = 35, 12
CHARACTERS = [chr(FIRST_CODE + (cell - FIRST_CELL) % len(CELLS)) for cell in CELLS]


class TrapDisplay(Display):
    zone = "utc"
    shard_rows = 50
    why_not_printable = "it needs a cat that moves"

    def picture(self, row: Row) -> list[Text]:
        return draw_board(walls_of(row["board"]), [])

    def encode(self, row: Row) -> list[object]:
        walls, tree = _as_text(sorted(walls_of(row["board"]))), _as_text(row["strategy"])
        daily = [row["tie_seed"], _as_text(line)] if (line := row.get("par_line")) else []
        return [walls, row["level"], row["guarantee"], tree, *daily]

    def charts(self, banks: OwnBanks) -> list[BarChart]:
        dailies = banks.get("daily", [])
        series = {
            "par": Counter(row["par"] or 0 for row in dailies),
            "guarantee": Counter(row["guarantee"] for row in dailies),
        }
        heading = "Par and guarantee of the Trap the Cat dailies"
        return [BarChart(heading, "walls", "dailies", series)] if dailies else []


def _as_text(cells: list[int]) -> str:
    return "".join([CHARACTERS[cell] for cell in cells])


def draw_board(walls: Walls, line: Sequence[int]) -> list[Text]:
    """For a terminal, with the walls of the line numbered in order."""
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
