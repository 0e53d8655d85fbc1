"""The operator's colours: the light theme's, for what no style sheet reaches, and their accent."""

import re
from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hls

from tinycss2 import color4, parse_blocks_contents, parse_stylesheet, serialize

WHOLE_PAGE = re.compile(r"(^|,)\s*(:root|html|body|\[data-theme=\W?light\W?\])+\s*(,|$)")
REFERENCE = re.compile(r"var\(\s*--([\w-]+)\s*\)")
PERCENTAGE = re.compile(r"(100|\d?\d(\.\d+)?)%")
# WCAG asks for 4.5, against the surface of each theme that is nearest to the text.
LEAST_CONTRAST = 4.5
LIGHT_SURFACE, DARK_SURFACE = "#f0e8da", "#36302d"

# A colour such as "#faf5ec" or a strength such as "60%", by its property's name without hyphens.
Palette = dict[str, str]


def read_palette(*sheets: str) -> Palette:
    """A value that only a browser can work out, such as `color-mix()`, leaves the one before it."""
    lines = [
        (line.name[2:], serialize(line.value).strip())
        for sheet in sheets
        for rule in parse_stylesheet(sheet)
        if rule.type == "qualified-rule" and WHOLE_PAGE.search(serialize(rule.prelude))
        for line in parse_blocks_contents(rule.content, skip_comments=True)
        if line.type == "declaration" and line.name.startswith("--")
    ]
    palette = {name: plain for name, value in lines if (plain := _plain(name, value))}
    for name, value in dict(lines).items():
        if (other := REFERENCE.fullmatch(value)) and other[1] in palette:
            palette[name] = palette[other[1]]
    return {"browser-bar": palette["paper"]} | palette


def _plain(name: str, value: str) -> str | None:
    if name.endswith("-strength"):
        return value if PERCENTAGE.fullmatch(value) else None
    colour = color4.parse_color(value)
    if not isinstance(colour, color4.Color) or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    return _as_hex(colour.to("srgb").coordinates)


def _as_hex(channels: Iterable[float | None]) -> str:
    return "#" + bytes(round(255 * min(1, max(0, part or 0))) for part in channels).hex()


def accent_css(accent: str, tints_bar: bool) -> str:
    light, dark = legible(accent, LIGHT_SURFACE), legible(accent, DARK_SURFACE)
    bar = " --browser-bar: var(--accent);" if tints_bar else ""
    return (
        f":root {{ --accent: {light};{bar} }}\n"
        f'@media screen {{ :root[data-theme="dark"] {{ --accent: {dark}; }} }}\n'
    )


def legible(colour: str, surface: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    step = -0.01 if _luminance(surface) > 0.5 else 0.01
    while contrast(colour, surface) < LEAST_CONTRAST:
        lightness = min(1, max(0, lightness + step))
        colour = _as_hex(hls_to_rgb(hue, lightness, saturation))
    return colour


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
