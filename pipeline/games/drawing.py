"""What every game's board is drawn with, for books, pictures, the report and notebooks.

A drawing is SVG with no style sheet and no ids, so it looks the same alone, in a page and in a PDF.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from xml.sax.saxutils import escape

# A cell's side, in a drawing's units.
CELL = 40
# The width at which a drawing opens.
WIDTH_MM = 90
FONT = "DejaVu Sans, Verdana, sans-serif"
BLACK, WHITE, GREY, SHADE = "#000000", "#ffffff", "#767676", "#d9d9d9"
# As shares of a board's width. At 85 mm, the thin line is the 0.75 pt that printers ask for.
THIN, THICK = 0.0031, 0.0135
# Lines are this much heavier on a board that is printed at about half that width.
SMALL_BOARD = 1.35
# Each fills one cell: its outline, and what is picked out on that in white.
PIECES = {
    "cat": (
        "M9 18C8.3 14 8.3 10 9.6 6.5c3 1 5.3 2.8 7 5a14 14 0 0 1 6.8 0c1.7-2.2 4-4 7-5"
        "C31.7 10 31.7 14 31 18a10 10 0 0 1 2 5.5C33 30 27 33.5 20 33.5S7 30 7 23.5"
        "A10 10 0 0 1 9 18Z",
        "M13 21.5a1.9 2.4 0 1 0 3.8 0 1.9 2.4 0 1 0-3.8 0Zm10.2 0a1.9 2.4 0 1 0 3.8 0 "
        "1.9 2.4 0 1 0-3.8 0ZM18 25.6h4L20 28.2Z",
    ),
    "star": (
        "M20 5.8l3.7 10.2 10.9.4-8.6 6.7 3 10.4L20 27.4l-9 6.1 3-10.4-8.6-6.7L16.3 16Z",
        "",
    ),
    "queen": (
        "M10 27 7.7 15.5a2.3 2.3 0 1 1 1.6-.5l6 5 4-8.8a2.3 2.3 0 1 1 1.4 0l4 8.8 6-5"
        "a2.3 2.3 0 1 1 1.6.5L30 27Zm0 1.8h20v3.7H10Z",
        "",
    ),
}
SYMBOLS = tuple(PIECES)


class Ink(NamedTuple):
    """How a board looks. With no palette, it is in black and white."""

    palette: Mapping[str, str] | None = None
    symbol: str = SYMBOLS[0]
    is_small: bool = False

    def colour(self, name: str, plain: str = BLACK) -> str:
        """The site's colour of that name, or `plain` in black and white."""
        return self.palette[name] if self.palette else plain

    def weight(self, share: float, size: float) -> float:
        """The width of a line on a board of `size` cells. The largest get no heavier ones."""
        return round(share * CELL * min(size, 11) * (SMALL_BOARD if self.is_small else 1), 2)


class Marks(NamedTuple):
    """Cells that show their part of the answer, and those that an example crosses or shades."""

    answered: Collection[int] = ()
    crossed: Collection[int] = ()
    shaded: Collection[int] = ()


NO_MARKS = Marks()
ANSWER = Marks(answered=range(26 * 26))


class Drawing(NamedTuple):
    """Shapes, and the box that just holds them, which starts at `-margin`."""

    shapes: list[str]
    width: float
    height: float
    margin: float = 0

    def svg(self, title: str = "") -> str:
        width, height = (round(side + 2 * self.margin, 2) for side in (self.width, self.height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{WIDTH_MM}mm" '
            f'height="{WIDTH_MM * height / width:.4g}mm" '
            f'viewBox="{-self.margin:g} {-self.margin:g} {width:g} {height:g}" '
            f'font-family="{FONT}" text-anchor="middle">'
            f"{title and f'<title>{escape(title)}</title>'}{''.join(self.shapes)}</svg>"
        )


def square_board(
    size: int, ground: list[str], on_top: list[str], ink: Ink, frame_weight: float = 1.1
) -> Drawing:
    """A grid's thin lines and its frame, over what colours its cells and under what they hold."""
    side, frame = size * CELL, frame_weight * ink.weight(THICK, size)
    thin = lines(grid_lines(size), ink.colour("board-ink", GREY), ink.weight(THIN, size))
    # Print in black and white does without transparency.
    thin = f'<g opacity=".3">{thin}</g>' if ink.palette else thin
    outline = lines(f"M0 0h{side}v{side}H0Z", ink.colour("board-frame"), frame)
    paper = f'<rect width="{side}" height="{side}" fill="{ink.colour("card", WHITE)}"/>'
    return Drawing([paper, *ground, thin, *on_top, outline], side, side, round(frame / 2, 2))


def grid_lines(size: int, across: int = 1, down: int = 1) -> str:
    side = size * CELL
    upright = (f"M{at * CELL} 0v{side}" for at in range(across, size, across))
    return "".join([*upright, *(f"M0 {at * CELL}h{side}" for at in range(down, size, down))])


def borders(path: str, size: float, ink: Ink) -> str:
    return lines(path, ink.colour("board-frame"), ink.weight(THICK, size))


def lines(path: str, colour: str, width: float) -> str:
    style = f'fill="none" stroke="{colour}" stroke-width="{width:.3g}" stroke-linecap="square"'
    return f'<path d="{path}" {style}/>' if path else ""


def corner(cell: int, size: int) -> tuple[int, int]:
    return cell % size * CELL, cell // size * CELL


def filled(cells: Iterable[int], size: int, colour: str) -> str:
    """As one shape, so that no seam shows between neighbours."""
    squares = "".join(
        "M{} {}".format(*corner(at, size)) + f"h{CELL}v{CELL}h-{CELL}Z" for at in cells
    )
    return f'<path d="{squares}" fill="{colour}"/>' if squares else ""


def crosses(cells: Iterable[int], size: int, ink: Ink) -> str:
    corners = (corner(cell, size) for cell in cells)
    path = "".join(f"M{x + 14} {y + 14}l12 12m0-12-12 12" for x, y in corners)
    return lines(path, ink.colour("board-ink"), 2)


def ring(x: float, y: float) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="16" fill="none" stroke="{BLACK}" stroke-width="2"/>'


def piece(x: float, y: float, ink: Ink) -> str:
    """In the cell with that corner."""
    outline, face = PIECES[ink.symbol]
    picked_out = face and f'<path d="{face}" fill="{ink.colour("fur", WHITE)}"/>'
    shapes = f'<path d="{outline}" fill="{ink.colour("board-ink")}"/>{picked_out}'
    return f'<g transform="translate({x:g} {y:g})">{shapes}</g>'


def lettered(text: str, x: float, y: float, height: float, colour: str, bold: bool = False) -> str:
    """Centred on the point. Not every program obeys `dominant-baseline`."""
    weight = ' font-weight="bold"' if bold else ""
    place = f'x="{x:.5g}" y="{y + 0.365 * height:.5g}"'
    return f'<text {place} font-size="{height:g}" fill="{colour}"{weight}>{escape(text)}</text>'
