"""The operator's colours: the light theme's, for what no style sheet reaches, and their accent."""

import re

from coloraide import Color
from tinycss2 import parse_blocks_contents, parse_stylesheet, serialize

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
        for rule in parse_stylesheet(sheet, skip_comments=True)
        if rule.type == "qualified-rule" and WHOLE_PAGE.search(serialize(rule.prelude))
        for line in parse_blocks_contents(rule.content)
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
    found = Color.match(value, fullmatch=True)
    return _as_hex(found.color) if found else None


def _as_hex(colour: Color) -> str:
    return colour.convert("srgb").to_string(hex=True, alpha=False, fit="clip")


def accent_css(accent: str, tints_bar: bool) -> str:
    light, dark = legible(accent, LIGHT_SURFACE), legible(accent, DARK_SURFACE)
    bar = " --browser-bar: var(--accent);" if tints_bar else ""
    return (
        f":root {{ --accent: {light};{bar} }}\n"
        f'@media screen {{ :root[data-theme="dark"] {{ --accent: {dark}; }} }}\n'
    )


def legible(colour: str, surface: str) -> str:
    shade = Color(colour).convert("hsl")
    step = -0.01 if Color(surface).luminance() > 0.5 else 0.01
    while Color(colour).contrast(surface) < LEAST_CONTRAST:
        shade["lightness"] += step
        colour = _as_hex(shade)
    return colour
