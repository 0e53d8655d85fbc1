"""The light theme's colours as the operator has left them, for what no style sheet reaches."""

import re

from tinycss2 import color4, parse_blocks_contents, parse_stylesheet, serialize

WHOLE_PAGE = re.compile(r"(:root|html|body)*(\[data-theme=[\"']?light[\"']?\])?")
REFERENCE = re.compile(r"var\(\s*--([\w-]+)\s*\)")
PERCENTAGE = re.compile(r"(100|\d?\d(\.\d+)?)%")

# A colour such as "#faf5ec" or a strength such as "60%", by its property's name without hyphens.
Palette = dict[str, str]


def read_palette(*sheets: str) -> Palette:
    """A value that only a browser can work out, such as `color-mix()`, leaves the one before it."""
    values: dict[str, list[str]] = {}
    rules = (rule for sheet in sheets for rule in parse_stylesheet(sheet))
    for rule in (rule for rule in rules if rule.type == "qualified-rule"):
        selectors = serialize(rule.prelude).split(",")
        if any(WHOLE_PAGE.fullmatch(selector.strip()) for selector in selectors):
            for line in parse_blocks_contents(rule.content, skip_comments=True):
                if line.type == "declaration" and line.name.startswith("--"):
                    values.setdefault(line.name[2:], []).append(serialize(line.value).strip())

    def colour_of(name: str, passed: frozenset[str]) -> str | None:
        for value in reversed(values.get(name, []) if name not in passed else []):
            other = REFERENCE.fullmatch(value)
            if name.endswith("-strength") and PERCENTAGE.fullmatch(value):
                return value
            if colour := colour_of(other[1], passed | {name}) if other else _as_hex(value):
                return colour
        return None

    return {name: colour for name in values if (colour := colour_of(name, frozenset()))}


def _as_hex(value: str) -> str | None:
    colour = color4.parse_color(value)
    if not isinstance(colour, color4.Color) or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    channels = colour.to("srgb").coordinates
    return "#" + bytes(round(255 * min(1, max(0, part or 0))) for part in channels).hex()
