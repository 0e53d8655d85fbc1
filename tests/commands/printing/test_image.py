import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.helpers import ROOT, edit_config, write_file

COMMITTED = ("--data", ROOT / "data")
UNIQUE = "AAAA/BACC/BBBC/BDBB"
SVG = "{http://www.w3.org/2000/svg}"


def texts_in(path, tag="text"):
    return [element.text for element in ElementTree.parse(path).iter(SVG + tag)]


def test_a_day_and_its_answer_as_svg_and_pdf(purrzle, committed, tmp_path):
    day = ("image", "sudoku", "--date", "2026-10-02", "--series", "easy", *COMMITTED)
    row = committed["sudoku-daily-easy"].rows[2]
    assert (
        purrzle(*day, "--out", "a.svg").code
        == purrzle(*day, "--answer", "--out", "a.pdf").code
        == 0
    )
    assert "".join(texts_in(tmp_path / "a.svg")) == row["board"].replace(".", "")
    (page,) = PdfReader(tmp_path / "a.pdf").pages
    assert re.sub(r"\s", "", page.extract_text()) == row["solution"]
    assert [round(side / 72 * 25.4) for side in page.mediabox[2:]] == [90, 90]


def test_a_png_is_cropped_and_has_a_cat_on_each_square_of_the_answer(purrzle, tmp_path):
    flags = ("--board", UNIQUE, "--answer", "--black-and-white")
    assert purrzle("image", "cats", *flags, "--out", "a.png").code == 0
    image = Image.open(tmp_path / "a.png")
    assert (image.mode, image.getpixel((2, 2)), round(image.info["dpi"][0])) == ("L", 0, 500)
    shades = image.resize((4, 4), Image.Resampling.NEAREST).tobytes()
    assert [square for square, shade in enumerate(shades) if shade < 128] == [2, 4, 11, 13]


def test_a_picture_has_the_sites_colours_and_a_specials_credit_as_text(
    purrzle, built, clock, tmp_path
):
    clock("2026-10-01 09:00")
    write_file(built.overrides / "static/css/custom.css", ":root { --region-yellow: #123456 }")
    write_file(tmp_path / "b.txt", UNIQUE)
    day, title = ("--date", "2026-10-09"), "</title><script>&"
    assert purrzle("import", "cats", "b.txt", *day, "--title", title).code == 0
    assert purrzle("image", "cats", *day, "--out", "a.svg").code == 0
    assert texts_in(tmp_path / "a.svg", "title") == [f"Cat Sudoku · 2026-10-09 · {title}"]
    assert 'fill="#123456"' in (tmp_path / "a.svg").read_text()


def test_trap_the_cats_answer_numbers_a_shortest_win(purrzle, committed, tmp_path):
    day = ("image", "trap", "--date", "2026-09-30", *COMMITTED)
    assert (
        purrzle(*day, "--out", "a.svg").code
        == purrzle(*day, "--answer", "--out", "b.svg").code
        == 0
    )
    assert texts_in(tmp_path / "a.svg") == []
    assert len(texts_in(tmp_path / "b.svg")) == committed["trap-daily"].rows[0]["par"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--board", UNIQUE, "--out", "a.jpg"], "writes no .jpg file"),
        (["--board", UNIQUE, "--out", "a"], "names no format"),
        (["--out", "a.svg"], "Give either --board"),
        (["--board", "AAAA/BBBB/CCCC/DDDD", "--out", "a.svg"], "several solutions"),
        (["--board", f"{UNIQUE}\n{UNIQUE}", "--out", "a.svg"], "more than 1 board"),
        (["--date", "2026-10-02", "--out", "a.svg"], "the first daily is on 2026-10-03"),
    ],
)
def test_a_wrong_request_is_explained(purrzle, built, tmp_path, flags, message):
    edit_config(built, "[daily]", "[daily]\nstart = 2026-10-03")
    code, _, err = purrzle("image", "cats", *flags)
    assert (code, message in err, list(tmp_path.glob("a*"))) == (2, True, [])
