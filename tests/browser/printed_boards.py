"""Draws a board with borders and no colours, as Star Battle's apps and newspapers do."""

from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tests.browser.other_apps import MARGIN, SCREEN, TOP, Mark


class Style(NamedTuple):
    """Lengths are in a square's widths. A line is drawn for `dash`, and then left out as long."""

    paper: str = "white"
    ink: str = "black"
    line: str = "#bbb"
    thin: float = 0.02
    thick: float = 0.08
    dash: float = 1
    shade: str = "#ccc"


STYLES = {
    "grey lines": Style(),
    "black lines": Style(line="black", thin=0.025, thick=0.075),
    "heavy": Style(line="#777", thin=0.03, thick=0.17),
    "fine": Style(line="#e4e4e4", ink="#333", thin=0.015, thick=0.035),
    "dashed": Style(line="#444", dash=0.12),
    "dotted": Style(line="black", thin=0.03, thick=0.1, dash=0.04),
    "dark": Style("#16161a", "#eee", "#45454c", shade="#34343c"),
    "dark dashed": Style("#222a36", "#9fb4d8", "#66708a", dash=0.09, shade="#10141a"),
    "newsprint": Style("#e6dfcd", "#2b2926", "#6e6a60", thick=0.09, shade="#bdb7a8"),
}
STAR, DOT = Mark("star", 0.7), Mark("dot", 0.14)


def printed(board, style, cats=(), crosses=(), cross=DOT, shaded=()):
    paper, ink, line, thin, thick, dash, shade = STYLES[style]
    squares, size = board.removeprefix("2:").replace("/", ""), board.count("/") + 1
    screen = Image.new("RGB", SCREEN, paper)
    pen, side = ImageDraw.Draw(screen), (SCREEN[0] - 2 * MARGIN) / size
    pen.rectangle((0, 0, SCREEN[0], 200), "#3a6fd8")
    pen.text((MARGIN, TOP - 120), "Two stars   No. 212", fill=ink, font_size=80)
    for left in range(MARGIN, 900, 210):
        pen.rounded_rectangle((left, 1700, left + 150, 1850), 16, outline=ink, width=4)

    def box(left, top, right, bottom, colour):
        x, y, far_x, far_y = (round(at * side) for at in (left, top, right, bottom))
        pen.rectangle((MARGIN + x, TOP + y, MARGIN + far_x - 1, TOP + far_y - 1), colour)

    def stroke(is_upright, at, start, end, width, colour):
        ends = [(at - width / 2, start), (at + width / 2, end)]
        box(*(part for end in ends for part in (end if is_upright else end[::-1])), colour)

    for down, across in (divmod(square, size) for square in shaded):
        box(across, down, across + 1, down + 1, shade)
    for is_upright, at in product([True, False], range(1, size)):
        for start in np.arange(0, size - dash, 2 * dash) if dash < 1 else range(size):
            stroke(is_upright, at, start, start + dash, thin, line)
    for is_upright, at, along in product([True, False], range(size + 1), range(size)):
        after = along * size + at if is_upright else at * size + along
        before = after - (1 if is_upright else size)
        if at in (0, size) or squares[before] != squares[after]:
            stroke(is_upright, at, along - thick / 2, along + 1 + thick / 2, thick, ink)
    for square in [*cats, *crosses]:
        x, y = MARGIN + (square % size + 0.5) * side, TOP + (square // size + 0.5) * side
        (STAR if square in cats else cross)._replace(ink=ink).draw(pen, x, y, side)
    return screen


def scanned(image, degrees=0.0):
    """A little soft, grainy, askew, and darker towards one corner."""
    paper = image.getpixel((0, image.height - 1))
    turned = image.rotate(degrees, Image.Resampling.BILINEAR, fillcolor=paper)
    pixels = np.asarray(turned.filter(ImageFilter.GaussianBlur(1.2)))
    down, across = np.indices(pixels.shape[:2])
    light = 1 - 0.08 * (down / image.height + across / image.width)
    grain = np.random.default_rng(0).normal(0, 6, light.shape)
    return Image.fromarray((pixels * light[..., None] + grain[..., None]).clip(0, 255).astype("u1"))
