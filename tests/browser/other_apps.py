"""Draws a board as other apps might show it on a phone."""

from colorsys import hls_to_rgb
from io import BytesIO
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

SCREEN, TOP, MARGIN = (1080, 2200), 600, 40
CROP = (20, TOP - 20, SCREEN[0] - 20, TOP + SCREEN[0] - 60)


class Look(NamedTuple):
    """Lengths are in a square's widths. With no colour between, lines are a shade of the square."""

    page: str
    between: str | None
    gap: float
    rounding: float = 0
    border: float = 0
    is_coloured: bool = True


LOOKS = {
    "ruled": Look("white", "black", 0.02),
    "tiles": Look("#f6f1ea", "#f6f1ea", 0.05, 0.16),
    "dark tiles": Look("#15151c", "#15151c", 0.04, 0.12),
    "bordered": Look("white", "#444", 0.006, border=0.06),
    "faint lines": Look("#faf6ee", None, 0.006),
    "no lines": Look("#202028", None, 0),
    "borders only": Look("white", "#bbb", 0.006, border=0.06, is_coloured=False),
}
# Outlines, from -1 to 1.
SHAPES = {
    "crown": [(-1, -0.5), (-0.5, 0), (0, -0.8), (0.5, 0), (1, -0.5), (0.7, 0.8), (-0.7, 0.8)],
    "star": [
        (reach * sin(turn * pi / 5), -reach * cos(turn * pi / 5))
        for turn, reach in enumerate([1, 0.4] * 5)
    ],
    "dot": [(sin(turn * pi / 12), cos(turn * pi / 12)) for turn in range(24)],
    "diamond": [(0, -1), (0.8, 0), (0, 1), (-0.8, 0)],
    "cat": [
        *[(-0.9, -1), (-0.35, -0.55), (0.35, -0.55), (0.9, -1)],
        *[(1, 0.3), (0.5, 0.9), (-0.5, 0.9), (-1, 0.3)],
    ],
}


class Mark(NamedTuple):
    """One of SHAPES, "cross", "ring", or a letter."""

    shape: str
    width: float
    ink: str = "#202020"

    def draw(self, pen, x, y, side):
        reach = self.width * side / 2
        if self.shape in SHAPES:
            outline = [
                (x + reach * across, y + reach * down) for across, down in SHAPES[self.shape]
            ]
            pen.polygon(outline, self.ink)
        elif self.shape == "cross":
            for way in (-reach, reach):
                line = (x - reach, y - way, x + reach, y + way)
                pen.line(line, self.ink, max(2, round(reach / 3)))
        elif self.shape == "ring":
            box = (x - reach, y - reach, x + reach, y + reach)
            pen.ellipse(box, outline=self.ink, width=round(reach / 4))
        else:
            pen.text((x, y), self.shape, self.ink, anchor="mm", font_size=2.6 * reach)
        if self.shape == "cat":
            for eye in (-0.4, 0.4):
                pen.circle((x + eye * reach, y), reach / 6, "white")


CAT, CROSS = Mark("dot", 0.64), Mark("cross", 0.3)


def draw(board, look, cats=(), crosses=(), cat=CAT, cross=CROSS):
    page, between, gap, rounding, border, is_coloured = LOOKS[look]
    squares, size = board.replace("/", ""), board.count("/") + 1
    screen = Image.new("RGB", SCREEN, page)
    pen, side = ImageDraw.Draw(screen), (SCREEN[0] - 2 * MARGIN) / size
    pen.text((MARGIN, 300), "Level 212   03:41", fill="grey", font_size=90)
    pen.rounded_rectangle((200, 1850, 880, 2000), 60, fill="#3a6fd8")
    frame = (MARGIN - 4, TOP - 4, SCREEN[0] - MARGIN + 4, TOP + size * side + 4)
    pen.rectangle(frame, "black" if border else between or page)
    corners = [(MARGIN + at % size * side, TOP + at // size * side) for at in range(size * size)]
    for letter, (x, y) in zip(squares, corners, strict=True):
        region = ord(letter) - ord("A")
        light = hls_to_rgb(region / size, 0.6 + region % 2 * 0.15 if is_coloured else 1, 0.7)
        colour = tuple(round(255 * one) for one in light)
        pen.rectangle((x, y, x + side, y + side), between or tuple(one - 6 for one in colour))
        near, far = gap * side, (1 - gap) * side
        pen.rounded_rectangle((x + near, y + near, x + far, y + far), rounding * side, colour)
    for square, (x, y) in enumerate(corners):
        if border and square % size and squares[square - 1] != squares[square]:
            pen.line((x, y, x, y + side), "black", round(border * side))
        if border and square >= size and squares[square - size] != squares[square]:
            pen.line((x, y, x + side, y), "black", round(border * side))
        if square in cats or square in crosses:
            (cat if square in cats else cross).draw(pen, x + side / 2, y + side / 2, side)
    return screen


def dimmed(image, share, shade="black"):
    return Image.blend(Image.new("RGB", image.size, shade), image, share)


def saved(image, kind="png", scale=1):
    file = BytesIO()
    size = (round(image.width * scale), round(image.height * scale))
    image.resize(size, Image.Resampling.LANCZOS).save(file, kind, quality=55, compress_level=1)
    return file.getvalue()
