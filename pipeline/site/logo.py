"""The operator's logo. It looks as it does in a browser, or is refused with the cause."""

import warnings
from base64 import b64decode, b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from pipeline.site.svg import svg_as_png
from pipeline.support.errors import InputError

SUFFIXES = (".png", ".svg", ".jpg", ".jpeg", ".webp")
LARGEST_BYTES = 10_000_000
LARGEST_PIXELS = 40_000_000
# No picture is made larger than this from it.
SIDE = 720
# Of 255. Beyond these, a logo with no ground of its own is lost on one of the two themes.
DARK_BELOW, LIGHT_ABOVE = 85, 225
# A logo this many times as wide as it is high is taken to spell the name.
WORDMARK_WIDTH = 2.5


@dataclass(frozen=True)
class Logo:
    image: Image.Image

    @property
    def ground(self) -> str | None:
        """The colour of its corner, if it has a background of its own."""
        *colour, alpha = self.image.crop((0, 0, 1, 1)).tobytes()
        return "#" + bytes(colour).hex() if alpha == 255 else None

    @property
    def tone(self) -> str:
        if self.ground:
            return "solid"
        (brightness,) = ImageStat.Stat(self.image.convert("L"), self.image.getchannel("A")).mean
        return "dark" if brightness < DARK_BELOW else "light" if brightness > LIGHT_ABOVE else "mid"

    @property
    def is_wordmark(self) -> bool:
        return self.image.width >= WORDMARK_WIDTH * self.image.height

    def fitted(self, width: int, height: int) -> Image.Image:
        scale = min(width / self.image.width, height / self.image.height)
        size = (max(1, round(self.image.width * scale)), max(1, round(self.image.height * scale)))
        return self.image.resize(size, Image.Resampling.LANCZOS)

    def for_print(self) -> str:
        """As SVG, in greys on white. A light logo would vanish there, so it is reversed."""
        grey = self.image.convert("L")
        page = Image.new("L", grey.size, "white")
        page.paste(
            ImageOps.invert(grey) if self.tone == "light" else grey, self.image.getchannel("A")
        )
        size = f'width="{page.width}" height="{page.height}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {page.width} {page.height}">'
            f'<image href="{_address_of(page)}" {size}/></svg>'
        )

    def as_address(self, side: int) -> str:
        return _address_of(self.fitted(side, side))


def read_logo(overrides: Path) -> Logo | None:
    found = sorted(path for path in overrides.glob("*.*") if path.stem.lower() == "logo")
    paths = [path for path in found if path.suffix.lower() in SUFFIXES]
    if len(paths) > 1:
        raise InputError(f"{paths[0]} and {paths[1].name} are both logos; keep one.")
    if found and not paths:
        raise InputError(f"{found[0]} should be a PNG, SVG, JPEG or WebP file.")
    return _open_logo(paths[0]) if paths else None


def _open_logo(path: Path) -> Logo:
    if path.stat().st_size > LARGEST_BYTES:
        raise InputError(f"{path} is over {LARGEST_BYTES // 1_000_000} MB; save it smaller.")
    try:
        content = path.read_bytes()
        if path.suffix.lower() == ".svg":
            content = svg_as_png(_with_plain_pictures(content), SIDE)
        image = _decoded(content)
    except (OSError, ValueError, SyntaxError, RecursionError, ImageCms.PyCMSError) as cause:
        raise InputError(f"{path} cannot be read as a picture ({cause}).") from None
    if not image.getchannel("A").getbbox():
        raise InputError(f"{path} is blank.")
    image.thumbnail((SIDE, SIDE))
    return Logo(image)


def _decoded(content: bytes, most_pixels: int = LARGEST_PIXELS) -> Image.Image:
    """Upright, in sRGB with alpha, and without the file's profile."""
    too_large = ValueError(f"it is over {LARGEST_PIXELS // 1_000_000} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content)) as opened:
            if opened.width * opened.height > most_pixels:
                raise too_large
            image = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise ValueError("it should be a PNG, JPEG or WebP") from None
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 257).convert("L")
        if "transparency" in image.info:
            image.info["transparency"] //= 257
    shown = image.convert("RGBA")
    if embedded := image.info.get("icc_profile"):
        profile = ImageCms.ImageCmsProfile(BytesIO(embedded))
        mode = {"GRAY": "L", "CMYK": "CMYK"}.get(profile.profile.xcolor_space, "RGB")
        # Browsers ignore a profile that is left over from before a conversion.
        if mode == image.mode.removesuffix("A") or (mode == "RGB" and image.mode != "CMYK"):
            srgb, intent = ImageCms.createProfile("sRGB"), ImageCms.Intent.RELATIVE_COLORIMETRIC
            to_srgb = ImageCms.buildTransform(profile, srgb, mode, "RGB", intent)
            colours = to_srgb.apply((shown if mode == "RGB" else image).convert(mode))
            shown = Image.merge("RGBA", (*colours.split(), shown.getchannel("A")))
    elif (gamma := image.info.get("gamma")) and "srgb" not in image.info:
        curve = [round(255 * (level / 255) ** (1 / (2.2 * gamma))) for level in range(256)]
        shown = shown.point([*(3 * curve), *range(256)])
    shown.info = {}
    return shown


def _with_plain_pictures(content: bytes) -> str:
    """The pictures in an SVG are read like any logo, and share its limit."""
    root, room = ElementTree.fromstring(content), LARGEST_PIXELS
    for element in [*root.iterfind(".//{*}image"), *root.iterfind(".//{*}feImage")]:
        for key, address in element.items():
            if key.endswith("href") and not address.startswith("#"):
                if ";base64," not in address:
                    raise ValueError(f"it links to {address[:60]!r}; embed that as a PNG")
                picture = _decoded(b64decode(unquote(address.partition(",")[2])), room)
                room -= picture.width * picture.height
                if {"width", "height"} <= element.attrib.keys():
                    picture.thumbnail((2 * SIDE, 2 * SIDE))
                element.set(key, _address_of(picture))
    return ElementTree.tostring(root, encoding="unicode")


def _address_of(image: Image.Image) -> str:
    return "data:image/png;base64," + b64encode(as_png(image, optimize=False)).decode()


def as_png(image: Image.Image, optimize: bool = True, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, "png", optimize=optimize, **options)
    return file.getvalue()
