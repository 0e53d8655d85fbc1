import re

import pytest

from tests.helpers import ROOT, edit_config

COMMITTED = ("--data", ROOT / "data")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["booklet", "--out", "day.png"], "writes no .png file. End the name in .pdf, .html or"),
        (["booklet", "--boards", "b.txt", "--journey"], "only one of"),
        (["booklet", "sudoku", "--symbol", "star"], "--symbol is not for Sudoku"),
        (["booklet", "--symbol", "dog"], "one of cat, star, queen"),
        (["booklet", "--paper", "a3"], "one of a4, letter, a5, 6x9"),
        (["booklet", "--title", "x" * 201], "--title has 201 characters"),
        (
            ["booklet", "--size", 5, "--size", 13],
            "--size is 13, but the sizes in cats-free are 5 and 6.",
        ),
        (["booklet", "--count", 9], "has 8 boards, and --count would need 9."),
        (["booklet", "--journey", "--pack", "club"], "only one of"),
        (["booklet", "--from", "2026-10-09", "--to", "2026-10-08"], "should be in order"),
        (["booklet", "--from", "2026-10-14"], "from 2026-09-30 to 2026-10-13"),
        (["booklet", "trap"], "cannot be printed"),
        (["booklet", "cats", "--per-page", 5], "should be one of 1, 2, 4"),
        (
            ["booklet", "cats", "--size", 5, "--level", "expert"],
            "of that size in cats-free are easy and normal",
        ),
    ],
)
def test_a_wrong_request_is_explained(purrzle, built, tmp_path, command, message):
    code, _, err = purrzle(*command)
    assert (code, message in err) == (2, True)
    assert not [*tmp_path.glob("day.*"), *tmp_path.glob("booklet.*")]


def test_a_booklet_has_the_chosen_boards_and_their_answers_at_the_back(
    purrzle, tmp_path, committed
):
    flags = ("--level", "hard", "--count", 5, "--per-page", 4, "--skip", 2, "--paper", "Letter")
    assert purrzle("booklet", "sudoku", *flags, *COMMITTED).code == 0
    page = (tmp_path / "booklet.html").read_text()
    digits = ["".join(re.findall(r">(\d)</text>", figure)) for figure in page.split("<figure>")[1:]]
    rows = [row for row in committed["sudoku-free"].rows if row["level"] == "hard"][2:7]
    assert digits == [row["board"].replace(".", "") for row in rows] + [
        row["solution"] for row in rows
    ]
    assert (page.count("<section"), "size: 215.9mm 279.4mm" in page) == (3, True)


def captions(folder):
    return re.findall(r"<figcaption><b>(.*?)</b>", (folder / "booklet.html").read_text())


def test_a_booklet_takes_the_journey_or_a_range_of_dailies_and_a_cover(purrzle, built, tmp_path):
    assert purrzle("booklet", "--journey", "--skip", 1).code == 0
    assert captions(tmp_path) == ["Level 2", "Level 3", "Level 4"] * 2
    edit_config(built, "[daily]", "site.title = 'Tom & Co'\n[daily]\nstart = 2026-10-10")
    assert (
        purrzle("booklet", "sudoku", "--series", "easy", "--from", "2026-10-12", "--cover").code
        == 0
    )
    assert captions(tmp_path) == ["#3 · Mon 12 Oct", "#4 · Tue 13 Oct"] * 2
    _, cover, boards, _ = (tmp_path / "booklet.html").read_text().split("<section")
    assert "<h1>Tom &amp; Co</h1>" in cover
    rows = built.read_banks()["sudoku-daily-easy"].rows[12:]
    givens = "".join(row["board"].replace(".", "") for row in rows)
    assert "".join(re.findall(r">(\d)</text>", boards)) == givens


def test_repeated_sizes_and_levels_combine(purrzle, tmp_path):
    kinds = ("--size", 6, "--size", 9, "--level", "easy", "--level", "Hard")
    assert purrzle("booklet", *kinds, "--count", 4, *COMMITTED).code == 0
    page = (tmp_path / "booklet.html").read_text()
    found = re.findall(r'</b> (\w+)</figcaption>.*?<rect width="(\d+)"', page, re.DOTALL)[:4]
    assert [(level, int(width) // 40) for level, width in found] == [
        ("Easy", 6), ("Easy", 9), ("Hard", 6), ("Hard", 9),
    ]  # fmt: skip
