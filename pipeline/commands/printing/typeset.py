"""PDFs, set by Typst. Words reach it as data, so none is ever read as markup."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, cast

import typst

from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES
from pipeline.site.svg import FONTS
from pipeline.support.errors import InputError

BOOK = Path("book/book.typ")
# Typst refuses to write PDF/A with a letter that no font has. Otherwise it would drop the letter.
STANDARD: Final = "a-2b"
NO_FONT = re.compile(r'the text `"(.+?)"` could not be displayed')
ESCAPED = re.compile(r"\\u\{(\w+)\}")
# A Mac has this font, which answers for every letter with a box.
BOXES_FONT = b"+LastResort"
BEYOND_OUR_FONTS = "[\u0800-\u1dff\u2c00-\U0010ffff]"
PICTURE = b"""
#set document(title: sys.inputs.title)
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg))
"""


def book_as_pdf(book: dict[str, Any], overrides: Path) -> bytes:
    """The operator's folder may hold a template of their own, with its fonts and pictures."""
    theirs = overrides / BOOK
    template = theirs if theirs.is_file() else TEMPLATES / BOOK
    source, inputs = read_text(template).encode(), {"book": json.dumps(book)}
    try:
        pdf = _compiled(source, inputs, template.parent, theirs.parent)
    except typst.TypstError as error:
        if lacking := NO_FONT.search(error.diagnostic):
            letter = ESCAPED.sub(lambda code: chr(int(code[1], 16)), lacking[1])
            raise _no_font(re.escape(letter), book, theirs.parent) from None
        line = re.search(r"\.typ:(\d+)", error.diagnostic)
        place = f"{template}, line {line[1]}" if line else template
        raise InputError(f"{place}: {error.message}.") from None
    if BOXES_FONT in pdf:
        raise _no_font(BEYOND_OUR_FONTS, book, theirs.parent)
    return pdf


def picture_as_pdf(svg: str, title: str) -> bytes:
    return _compiled(PICTURE, {"svg": svg, "title": title}, TEMPLATES / BOOK.parent)


def _compiled(source: bytes, inputs: dict[str, str], root: Path, *their_fonts: Path) -> bytes:
    # Typst takes only whole folders, and that of our fonts has the one of boxes too.
    with TemporaryDirectory() as our_fonts:
        for file in FONTS["font_files"]:
            shutil.copy(file, our_fonts)
        folders: list[Any] = [*their_fonts, our_fonts]
        compiler = typst.Compiler(source, root=root, font_paths=folders, sys_inputs=inputs)
        return cast(bytes, compiler.compile(format="pdf", pdf_standards=STANDARD, pdf_tags=False))


def _no_font(letters: str, book: dict[str, Any], folder: Path) -> InputError:
    found = next(filter(None, (re.search(letters, text) for text in _texts(book))), None)
    what = f"{found[0]!r}, in {found.string[:200]!r}" if found else "a letter of the template"
    return InputError(
        f"No font on this machine can set {what}. "
        f"Install one that can, or put its file in {folder}."
    )


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)
