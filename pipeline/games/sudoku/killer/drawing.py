"""A Killer's cages, on paper and in the terminal."""

from collections.abc import Callable, Iterator

from rich.text import Text

from pipeline.games.drawing import CELL, THIN, Ink, corner, lettered
from pipeline.games.sudoku.board import Cage, Layout

# Between a cage's outline and the edges of its cells.
INSET = 5
# A sum's height, and that on a board which is printed at about half the usual width.
SUM_HEIGHT, SMALL_SUM_HEIGHT = 11, 12.5
# Of a bold digit, as shares of its font's height.
DIGIT_WIDTH, DIGIT_HEIGHT = 0.7, 0.73

# Across and down: a cell's place, a heading, or a point in a drawing's units.
Point = tuple[int, int]
EAST = (1, 0)


def draw_cages(layout: Layout, ink: Ink) -> Iterator[str]:
    """Each dashed outline leaves a gap at its first corner, where its sum stands."""
    size, colour = layout.size, ink.colour("ink")
    height = SMALL_SUM_HEIGHT if ink.is_small else SUM_HEIGHT
    for cage in layout.cages:
        left, top = (edge + INSET - 1 for edge in corner(cage.cells[0], size))
        width, tall = DIGIT_WIDTH * height * len(str(cage.total)), DIGIT_HEIGHT * height
        outer, *holes = outlines_of(cage, size)
        turns = " ".join(f"{x} {y}" for x, y in outer[:-1])
        path = f"M{left + width + 1.5:g} {outer[-1][1]} {turns}V{top + tall + 3:g}"
        path += "".join(f"M{' '.join(f'{x} {y}' for x, y in hole)}Z" for hole in holes)
        yield (
            f'<path d="{path}" fill="none" stroke="{colour}" '
            f'stroke-width="{0.8 * ink.weight(THIN, size):.3g}" stroke-dasharray="3 2"/>'
        )
        yield lettered(str(cage.total), left + width / 2, top + tall / 2, height, colour, True)


def outlines_of(cage: Cage, size: int) -> list[list[Point]]:
    """The corners of each closed line. The first goes clockwise, and ends at the top left."""
    cells = [(cell % size, cell // size) for cell in cage.cells]
    # A walk keeps the cage on its right, so it heads east along a top edge.
    unwalked = [(x, y) for x, y in cells if (x, y - 1) not in cells]
    outlines = []
    while unwalked:
        start = ((x, y), (dx, dy)) = (unwalked[0], EAST)
        corners: list[Point] = []
        while not corners or ((x, y), (dx, dy)) != start:
            if (dx, dy) == EAST and (x, y) in unwalked:
                unwalked.remove((x, y))
            if (x + dx, y + dy) not in cells:
                corners.append(_corner_ahead(x, y, dx, dy, -INSET))
                dx, dy = -dy, dx
            elif (x + dx + dy, y + dy - dx) in cells:
                corners.append(_corner_ahead(x, y, dx, dy, INSET))
                x, y, dx, dy = x + dx + dy, y + dy - dx, dy, -dx
            else:
                x, y = x + dx, y + dy
        outlines.append(corners)
    return outlines


def _corner_ahead(x: int, y: int, dx: int, dy: int, past_edge: int) -> Point:
    ahead, to_left = CELL // 2 + past_edge, CELL // 2 - INSET
    middle_x, middle_y = CELL * x + CELL // 2, CELL * y + CELL // 2
    return middle_x + dx * ahead + dy * to_left, middle_y + dy * ahead - dx * to_left


def caged_lines(layout: Layout, shown: Callable[[int], Text]) -> list[Text]:
    """For a terminal: lines part the cages, and each sum is on the line above its first cell."""
    size = layout.size
    cage_at = {divmod(cell, size): cage for cage in layout.cages for cell in cage.cells}
    sums = {divmod(cage.cells[0], size): str(cage.total) for cage in layout.cages}
    lines = []
    for row in range(size + 1):
        above, beside = Text("+", "dim"), Text()
        for column in range(size):
            cage, total = cage_at.get((row, column)), sums.get((row, column), "")
            fence = " " if cage == cage_at.get((row - 1, column)) else "-"
            above.append(total, "not dim yellow").append(f"{fence * (3 - len(total))}+")
            if cage:
                beside.append(" " if cage == cage_at.get((row, column - 1)) else "|", "dim")
                beside.append(shown(size * row + column))
        lines += [above, beside.append("|", "dim")]
    return lines[:-1]
