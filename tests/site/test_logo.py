"""A logo has the colours that its file means, or is refused with the cause."""

import re
import struct
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from pipeline.site.logo import as_png, read_logo
from pipeline.support.errors import InputError

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_BLUE = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", SRGB)
SQUARE = '<rect width="9" height="9" {}/>'


def grey_press():
    """A CMYK profile that prints any inks as the grey of L* 50."""
    ramp, identity = bytes(range(256)), [65536 * (place % 4 == 0) for place in range(9)]
    table = struct.pack(">4s4x3Bx9i", b"mft1", 4, 3, 2, *identity)
    table += 4 * ramp + 16 * bytes([128, 128, 128]) + 3 * ramp
    header = struct.pack(">I4xI12s", 144 + len(table), 0x02100000, b"prtrCMYKLab ") + SRGB[24:128]
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def picture(mode, colour, kind="png", side=9, **options):
    file = BytesIO()
    Image.new(mode, (side, side), colour).save(file, kind, **options)
    return file.getvalue()


def linear_light():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    return chunks


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'.encode()


def embedded(content):
    return f'<image width="9" height="9" href="data:;base64,{b64encode(content).decode()}"/>'


def read(folder, content):
    (folder / ("logo.svg" if content.startswith(b"<") else "logo.png")).write_bytes(content)
    return read_logo(folder).image


CMYK = picture("CMYK", (255, 0, 255, 0), "jpeg", icc_profile=grey_press())
SHOWN = {
    "16-bit grey": (picture("I;16", 0x4040), (64, 64, 64, 255)),
    "CMYK": (CMYK, (119, 119, 119, 255)),
    "RGB profile": (picture("RGBA", "#ff000080", icc_profile=RED_FOR_BLUE), (0, 0, 255, 128)),
    "stale profile": (picture("RGB", "red", icc_profile=grey_press()), (255, 0, 0, 255)),
    "gamma": (picture("RGB", "#404040", pnginfo=linear_light()), (136, 136, 136, 255)),
    "embedded": (svg(embedded(CMYK)), (119, 119, 119, 255)),
    "Display P3": (
        svg(SQUARE.format('style="fill:#1e50a0;fill:color(display-p3 0.1176 0.3137 0.6275)"')),
        (0, 81, 166, 255),
    ),
    "dark theme and strays": (
        svg(
            "<style>rect{fill:red}@media (prefers-color-scheme: dark){rect{fill:tan}}</style>"
            + SQUARE.format('clip-path="url(#gone)"')
            + "<circle/>"
        ),
        (255, 0, 0, 255),
    ),
}
REFUSED = {
    "var(--a)": svg(SQUARE.format('fill="var(--a)"')),
    "oklch(60% .2 140)": svg(SQUARE.format('stroke="oklch(60% .2 140)"')),
    "rotate(9deg)": svg(SQUARE.format('style="transform:rotate(9deg)"')),
    "':root' is not supported": svg("<style>:root{fill:red}</style>" + SQUARE.format("")),
    "an @media rule": svg("<style>@media screen{rect{fill:red}}</style>" + SQUARE.format("")),
    "an animation": svg('<rect width="9" height="9"><set attributeName="fill" to="red"/></rect>'),
    "a foreignObject": svg('<foreignObject width="9" height="9">Owl</foreignObject>'),
    "links to 'owl.png'": svg('<image href="owl.png"/>'),
    "too deeply nested": svg(900 * "<g>" + SQUARE.format("") + 900 * "</g>"),
    "over 40 million pixels": svg(embedded(picture("1", 0, side=6400))),
    "it should be a PNG, JPEG or WebP": b"not a picture",
    "unclosed token": b"<svg",
    "is blank": picture("I;16", 0x4040, transparency=0x4040),
}


@pytest.mark.parametrize("name", SHOWN)
def test_a_logo_keeps_its_colours_and_sheds_its_profile(tmp_path, name):
    content, colour = SHOWN[name]
    image = read(tmp_path, content)
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx(colour, abs=1)
    assert b"iCCP" not in as_png(image)


@pytest.mark.parametrize("cause", REFUSED)
def test_a_logo_that_would_come_out_wrong_is_refused(tmp_path, cause):
    with pytest.raises(InputError, match=r"logo\.\w+ .*" + re.escape(cause)):
        read(tmp_path, REFUSED[cause])
