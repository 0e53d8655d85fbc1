"""The operator's logo, in whatever form they have it."""

import warnings
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, ImageStat
from resvg_py import svg_to_bytes

from pipeline.site.lettering import FONTS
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

    def as_address(self, side: int = SIDE) -> str:
        return "data:image/png;base64," + b64encode(as_png(self.fitted(side, side))).decode()


def read_logo(overrides: Path) -> Logo | None:
    found = sorted(path for path in overrides.glob("*.*") if path.stem.lower() == "logo")
    paths = [path for path in found if path.suffix.lower() in SUFFIXES]
    if len(paths) > 1:
        raise InputError(f"{paths[0]} and {paths[1].name} are both logos; keep one.")
    if found and not paths:
        raise InputError(f"{found[0]} should be a PNG, SVG, JPEG or WebP file.")
    return open_logo(paths[0]) if paths else None


def open_logo(path: Path) -> Logo:
    if path.stat().st_size > LARGEST_BYTES:
        raise InputError(f"{path} is over {LARGEST_BYTES // 1_000_000} MB; save it smaller.")
    try:
        image = _decoded(path)
    except (OSError, ValueError, SyntaxError) as cause:
        raise InputError(f"{path} cannot be read as a picture ({cause}).") from None
    if not image.getchannel("A").getbbox():
        raise InputError(f"{path} is blank.")
    return Logo(image)


def _decoded(path: Path) -> Image.Image:
    source: Path | BytesIO = path
    if path.suffix.lower() == ".svg":
        drawn = svg_to_bytes(svg_path=str(path), width=SIDE, height=SIDE, dpi=96, **FONTS)
        source = BytesIO(drawn)
    too_large = InputError(f"{path} is over {LARGEST_PIXELS // 1_000_000} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source) as image:
            if image.width * image.height > LARGEST_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    upright.thumbnail((SIDE, SIDE))
    return upright


def as_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "png", optimize=True)
    return file.getvalue()
