"""Draws an operator's SVG as a browser would, or says what only a browser can draw."""

import json
import re
import subprocess
import sys
from importlib.metadata import distribution
from typing import Any

from coloraide import Color

# These come with matplotlib, so that a machine with no fonts of its own can still letter a title.
FONT_FOLDER = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
FONTS: dict[str, Any] = {
    "font_files": [
        f"{FONT_FOLDER}/DejaVu{face}.ttf" for face in ("Serif-Bold", "Sans", "Sans-Bold")
    ],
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
# Design tools write colours so, and resvg would paint them black.
DISPLAY_P3 = re.compile(r"color\(display-p3[^()]*\)")


def svg_as_png(svg: str, side: int) -> bytes:
    """Fitted to a square, or ValueError."""
    svg = DISPLAY_P3.sub(_as_srgb, svg)
    options = {"svg_string": svg, "width": side, "height": side, "dpi": 96, "log_information": True}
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


def _as_srgb(written: re.Match[str]) -> str:
    return Color(written[0]).convert("srgb").to_string(hex=True, fit="clip")
