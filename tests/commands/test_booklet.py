import re

import pytest

from tests.helpers import ROOT

COMMITTED = ("--data", ROOT / "data")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["booklet", "--out", "book.pdf"], "writes no .pdf"),
        (["booklet", "trap"], "cannot be printed"),
        (["booklet", "cats", "--per-page", 5], "should be one of 1, 2, 4"),
        (["booklet", "cats", "--size", 5, "--level", "expert"], "has 0 boards of that kind"),
    ],
)
def test_a_wrong_request_is_explained(purrzle, built, command, message):
    code, _, err = purrzle(*command)
    assert (code, message in err) == (2, True)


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
