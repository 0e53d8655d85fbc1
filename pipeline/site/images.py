"""The header's logo, the icons and the social image, in the site's own name and colours."""

import textwrap
from io import BytesIO

from PIL import Image
from resvg_py import svg_to_bytes

from pipeline.config.site import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.lettering import FONTS, can_be_lettered, lettered
from pipeline.site.logo import Logo, as_png, open_logo
from pipeline.site.palette import Palette
from pipeline.site.templates import Templates
from pipeline.support.console import warn
from pipeline.support.words import NOT_TEXT

# Three times the size at which the header shows it, for dense screens.
HEADER = (504, 96)
ICON_SIDES = (192, 512)
# A launcher may crop an icon to a circle of 80% of its width.
ICON_SHARE = 0.62
SOCIAL = (1200, 630)
LINE_LENGTH = 30


def image_files(
    site: Site, logo: Logo | None, palette: Palette, templates: Templates, theirs: Files
) -> Files:
    """Those that the operator has not set singly."""
    mark = logo or open_logo(TEMPLATES / "static/img/icon.svg")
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
        art = Image.open(BytesIO(svg_to_bytes(games, skip_system_fonts=True, **FONTS)))
    lines = textwrap.wrap(NOT_TEXT.sub(" ", site.title), LINE_LENGTH)
    needs_title = not (logo and logo.is_wordmark)
    if has_title := needs_title and bool(lines) and can_be_lettered(site.title):
        title = lettered(lines, palette[ink])
        title.thumbnail((1080, 170), Image.Resampling.LANCZOS)
        _centre(image, title, 495)
    elif needs_title:
        warn(
            "this machine has no font for site.title, so the social image goes without it. "
            "Install one, or put your own at site/static/img/social.png in the data folder."
        )
    _centre(image, art, 225 if has_title else SOCIAL[1] // 2)
    return image


def _small_png(image: Image.Image) -> bytes:
    """A third of the size, and our flat art loses nothing that shows."""
    return as_png(image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE))


def _centre(image: Image.Image, part: Image.Image, middle: int) -> None:
    image.alpha_composite(part, ((image.width - part.width) // 2, middle - part.height // 2))
