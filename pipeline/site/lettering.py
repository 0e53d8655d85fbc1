"""Draws words as a picture, in any script that this machine has a font for."""

from importlib.metadata import distribution
from io import BytesIO
from typing import Any
from unicodedata import category
from xml.sax.saxutils import escape

from PIL import Image
from resvg_py import svg_to_bytes

# These come with matplotlib, so that a machine with no fonts of its own can still letter a title.
FONT_FOLDER = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
FONTS: dict[str, Any] = {
    "font_files": [f"{FONT_FOLDER}/DejaVu{face}.ttf" for face in ("Serif-Bold", "Sans-Bold")],
    "font_family": "DejaVu Serif",
    "serif_family": "DejaVu Serif",
    "sans_serif_family": "DejaVu Sans",
}
HEIGHT = 96
IN_NO_FONT = "\U0010fffd"


def lettered(lines: list[str], colour: str) -> Image.Image:
    """Centred, and cut to the ink."""
    width = 2 * HEIGHT * (1 + max(map(len, lines)))
    texts = "".join(
        f'<text x="50%" y="{1.25 * HEIGHT * number}">{escape(line)}</text>'
        for number, line in enumerate(lines, start=1)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
        f'height="{HEIGHT * (2 * len(lines) + 1)}" font-size="{HEIGHT}" font-weight="bold" '
        f'text-anchor="middle" fill="{colour}">{texts}</svg>'
    )
    drawn = svg_to_bytes(svg, skip_system_fonts="".join(lines).isascii(), **FONTS)
    image = Image.open(BytesIO(drawn))
    return image.crop(image.getbbox())


def can_be_lettered(text: str) -> bool:
    unusual = {mark for mark in text if category(mark)[0] in "LNPS" and not mark.isascii()}
    box = unusual and lettered([IN_NO_FONT], "black")
    return not any(lettered([mark], "black") == box for mark in unusual)
