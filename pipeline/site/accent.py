"""The operator's accent colour, darkened or lightened for each theme until it is legible."""

from colorsys import hls_to_rgb, rgb_to_hls

# WCAG asks for 4.5, against the surface of each theme that is nearest to the text.
LEAST_CONTRAST = 4.5
LIGHT_SURFACE, DARK_SURFACE = "#f0e8da", "#36302d"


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
        colour = "#" + bytes(round(255 * c) for c in hls_to_rgb(hue, lightness, saturation)).hex()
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
