"""The operator's logo. It looks as it does in a browser, or is refused with the cause."""

import json
import re
import subprocess
import sys
import warnings
from base64 import b64decode, b64encode
from dataclasses import dataclass
from importlib.metadata import distribution
from io import BytesIO
from operator import mul
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError
from tinycss2.color4 import parse_color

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
# These come with matplotlib, so that a machine with no fonts of its own can still letter a title.
FONT_FOLDER = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
FONTS: dict[str, Any] = {
    "font_files": [f"{FONT_FOLDER}/DejaVu{face}.ttf" for face in ("Serif-Bold", "Sans-Bold")],
    "font_family": "DejaVu Serif",
    "serif_family": "DejaVu Serif",
    "sans_serif_family": "DejaVu Sans",
}
# In a process of its own, because resvg can crash or hang, and can only print its warnings.
DRAW = "import json, resvg_py; print(resvg_py.svg_to_bytes(**json.loads(input())).hex())"
LONGEST_SECONDS = 30
# Other warnings are of what a browser passes over too, such as an empty shape.
WARNING = re.compile(r"\): (Failed to parse .+: '(?!url\(|none|').*'|(?!The @media).+ supported)")
# resvg leaves these out without a warning that tells. A dark theme's rules are rightly left out.
NOT_DRAWN = {
    "an animation": r":(animate\w*|set) ",
    "a foreignObject": r":foreignObject (?!requiredExtensions)",
    "a non-scaling-stroke": r"non-scaling-stroke",
    "an @media rule": r"@media(?![^{]*dark)",
    "nested style rules": r"[>}][^@<>{}]+\{[^<{}]*\{",
    "a shape or a background set in CSS": r'["{;]\s*(c[xy]|r|d|background):(?!\s*(none|transp))',
    "transform-box": r"transform-box:",
}
# Design tools write colours so. The rows turn linear Display P3 into linear sRGB.
DISPLAY_P3 = re.compile(r"color\(display-p3[^()]*\)")
P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))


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
        image = _decoded(_drawn(content) if path.suffix.lower() == ".svg" else content)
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


def _drawn(content: bytes) -> bytes:
    """An SVG as a PNG."""
    svg = DISPLAY_P3.sub(_as_srgb, _with_plain_pictures(content))
    options = {"svg_string": svg, "width": SIDE, "height": SIDE, "dpi": 96, "log_information": True}
    command, request = [sys.executable, "-Pc", DRAW], json.dumps(options | FONTS).encode()
    try:
        done = subprocess.run(command, input=request, capture_output=True, timeout=LONGEST_SECONDS)
    except subprocess.TimeoutExpired:
        raise ValueError(f"it takes over {LONGEST_SECONDS} seconds to draw") from None
    if done.returncode:
        _, _, cause = done.stderr.decode(errors="replace").partition("ValueError: ")
        raise ValueError(cause.strip() or "it is too deeply nested or too large to draw")
    log, _, png = done.stdout.decode().rstrip().rpartition("\n")
    lost = [name for name, pattern in NOT_DRAWN.items() if re.search(pattern, svg)]
    if lost := lost or WARNING.findall(log):
        raise ValueError(f"it needs a browser, so save it as a PNG: {lost[0]}")
    return bytes.fromhex(png)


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


def _as_srgb(written: re.Match[str]) -> str:
    if not (colour := parse_color(written[0])):
        return written[0]
    parts = (part or 0 for part in colour.coordinates)
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    mixed = (min(1, max(0, sum(map(mul, row, linear)))) for row in P3_TO_SRGB)
    channels = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in mixed)
    return "#" + bytes(round(255 * c) for c in (*channels, colour.alpha)).hex()


def _address_of(image: Image.Image) -> str:
    return "data:image/png;base64," + b64encode(as_png(image, optimize=False)).decode()


def as_png(image: Image.Image, optimize: bool = True) -> bytes:
    file = BytesIO()
    image.save(file, "png", optimize=optimize)
    return file.getvalue()
