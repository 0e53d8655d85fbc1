"""How Trap the Cat is shown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from rich.text import Text

from pipeline.games.display import BarChart, Display, OwnBanks
from pipeline.games.drawing import CELL, GREY, WHITE, Drawing, Ink, Marks, lettered, piece
from pipeline.games.rows import Row
from pipeline.games.trap.rules import CELLS, CENTRE, SIZE, Walls, walls_of

# The site gets a character a cell. The first inner cell is "#", so that most take one byte.
FIRST_CODE, FIRST_CELL = 35, 12
CHARACTERS = [chr(FIRST_CODE + (cell - FIRST_CELL) % len(CELLS)) for cell in CELLS]
# In a drawing: a circle's radius, and the distance between rows.
RADIUS, RISE = 18, 35


class TrapDisplay(Display):
    zone = "utc"
    shard_rows = 25
    why_not_printable = "it needs a cat that moves"

    def picture(self, row: Row) -> list[Text]:
        return draw_board(walls_of(row["board"]), [])

    def draw(self, row: Row, ink: Ink, marks: Marks) -> Drawing:
        """The answer is a shortest win, with its walls numbered in order."""
        walls = walls_of(row["board"])
        line = [wall for wall in row.get("par_line") or () if wall in marks.answered]
        shapes = []
        for cell in CELLS:
            x, y = _centre(cell)
            fill = ink.colour("old-wall") if cell in walls else ink.colour("grass", WHITE)
            fill = ink.colour("wall", GREY) if cell in line else fill
            edge = fill if cell in walls or cell in line else ink.colour("grass-edge", GREY)
            place = f'cx="{x:g}" cy="{y:g}" r="{RADIUS}"'
            shapes.append(f'<circle {place} fill="{fill}" stroke="{edge}" stroke-width="1.5"/>')
        for turn, wall in enumerate(line, start=1):
            shapes.append(lettered(str(turn), *_centre(wall), 20, WHITE, bold=True))
        x, y = (middle - CELL / 2 for middle in _centre(CENTRE))
        return Drawing([*shapes, piece(x, y, ink)], (SIZE + 0.5) * CELL, (SIZE - 1) * RISE + CELL)

    def link(self, row: Row, palette: Mapping[str, str]) -> str:
        return f"trap/?{urlencode({'board': row['board'], 'tie': row['tie_seed']})}"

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


def _centre(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIZE)
    return (column + 0.5 + row % 2 / 2) * CELL, row * RISE + CELL / 2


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
