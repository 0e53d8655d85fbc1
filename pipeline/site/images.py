"""The header's logo, the icons and the social image, in the site's own name and colours.

A board's drawing becomes a PNG here too.
"""

import textwrap
from io import BytesIO
from typing import Any
from unicodedata import category
from xml.sax.saxutils import escape

from PIL import Image
from resvg_py import svg_to_bytes

from pipeline.config.site import Site
from pipeline.games.drawing import WIDTH_MM
from pipeline.site import TEMPLATES, Files
from pipeline.site.logo import SIDE, Logo, as_png
from pipeline.site.palette import Palette
from pipeline.site.svg import FONTS
from pipeline.site.templates import Templates
from pipeline.support.console import warn

# Three times the size at which the header shows it, for dense screens.
HEADER = (504, 96)
ICON_SIDES = (192, 512)
# A launcher may crop an icon to a circle of 80% of its width.
ICON_SHARE = 0.62
SOCIAL = (1200, 630)
LINE_LENGTH, FONT_SIZE = 30, 96
IN_NO_FONT = "\U0010fffd"


def image_files(
    site: Site, logo: Logo | None, palette: Palette, templates: Templates, theirs: Files
) -> Files:
    """Those that the operator has not set singly."""
    ours = (TEMPLATES / "static/img/icon.svg").read_text(encoding="utf-8")
    mark = logo or Logo(_drawn(ours, width=SIDE, skip_system_fonts=True))
    ground = mark.ground or palette["accent" if not logo or logo.tone == "light" else "paper"]
    pictures = {f"img/icon-{side}.png": _icon(mark, side, ground) for side in ICON_SIDES}
    if "img/social.png" not in theirs:
        pictures["img/social.png"] = _social(site, logo, palette, templates)
    files = {name: (as_png if logo else _small_png)(image) for name, image in pictures.items()}
    if logo:
        files["img/logo.png"] = as_png(logo.fitted(*HEADER))
        icon = templates.render("_images/icon.svg", {"address": logo.as_address(96)})
        files["img/icon.svg"] = icon.encode()
    return {name: content for name, content in files.items() if name not in theirs}


def board_png(svg: str, pixels: int, is_grey: bool = False) -> bytes:
    """On white, and marked with the resolution that gives it the drawing's own width."""
    options = {"width": pixels, "dpi": 96, "background": "white", "skip_system_fonts": True}
    image, dots = _drawn(svg, **options).convert("RGB"), pixels / WIDTH_MM * 25.4
    flat = image.convert("L") if is_grey else image.quantize(method=Image.Quantize.MAXCOVERAGE)
    return as_png(flat, optimize=False, dpi=(dots, dots))


def _icon(mark: Logo, side: int, ground: str) -> Image.Image:
    icon, room = Image.new("RGBA", (side, side), ground), round(side * ICON_SHARE)
    _centre(icon, mark.fitted(room, room), side // 2)
    return icon


def _social(site: Site, logo: Logo | None, palette: Palette, templates: Templates) -> Image.Image:
    is_reversed = logo is not None and logo.tone == "light"
    ground, ink = ("accent", "on-accent") if is_reversed else ("paper", "ink")
    image = Image.new("RGBA", SOCIAL, palette[ground])
    if logo:
        art = logo.fitted(720, 300)
    else:
        games = templates.render("_images/games.svg", {"site": site, "colours": palette})
        art = _drawn(games, skip_system_fonts=True)
    lines = textwrap.wrap(site.title, LINE_LENGTH)
    needs_title = not (logo and logo.is_wordmark)
    if has_title := needs_title and bool(lines) and can_be_lettered(site.title):
        title = _lettered(lines, palette[ink])
        title.thumbnail((1080, 170), Image.Resampling.LANCZOS)
        _centre(image, title, 495)
    elif needs_title:
        warn(
            "this machine has no font for site.title, so the social image goes without it. "
            "Install one, or put your own at site/static/img/social.png in the data folder."
        )
    _centre(image, art, 225 if has_title else SOCIAL[1] // 2)
    return image


def _lettered(lines: list[str], colour: str) -> Image.Image:
    """Centred, and cut to the ink."""
    width = 2 * FONT_SIZE * (1 + max(map(len, lines)))
    texts = "".join(
        f'<text x="50%" y="{1.25 * FONT_SIZE * number}">{escape(line)}</text>'
        for number, line in enumerate(lines, start=1)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
        f'height="{FONT_SIZE * (2 * len(lines) + 1)}" font-size="{FONT_SIZE}" font-weight="bold" '
        f'text-anchor="middle" fill="{colour}">{texts}</svg>'
    )
    image = _drawn(svg, skip_system_fonts="".join(lines).isascii())
    return image.crop(image.getbbox())


def can_be_lettered(text: str) -> bool:
    unusual = {mark for mark in text if category(mark)[0] in "LNPS" and not mark.isascii()}
    box = unusual and _lettered([IN_NO_FONT], "black")
    return not any(_lettered([mark], "black") == box for mark in unusual)


def _drawn(svg: str, **options: Any) -> Image.Image:
    return Image.open(BytesIO(svg_to_bytes(svg, **FONTS, **options)))


def _small_png(image: Image.Image) -> bytes:
    """A third of the size, and our flat art loses nothing that shows."""
    return as_png(image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE))


def _centre(image: Image.Image, part: Image.Image, middle: int) -> None:
    image.alpha_composite(part, ((image.width - part.width) // 2, middle - part.height // 2))
