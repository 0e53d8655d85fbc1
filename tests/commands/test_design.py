import json
import re

import pandas as pd
import pytest

from tests.helpers import contents, edit_config, write_file

HEART = "......./.RR.RR./.RRRRR./.RRRRR./..RRR../...R.../......."
OWL = """
[[cats.pictures]]
name = "<Eule>"
colours = { a = "brown", b = "sky" }
grid = "....... .a...a. .aaaaa. .abaaa. .aaaaa. ..aaa.. ......."
"""


@pytest.fixture
def design(purrzle, tmp_path):
    return lambda text, *flags: purrzle("design", write_file(tmp_path / "sketch", text), *flags)


def test_a_sketch_is_kept_in_different_boards_of_the_level(design):
    flags = ("--json", "--level", "Hard", "--count", 3)
    code, out, _ = design(HEART, *flags)
    boards = list(map(json.loads, out.splitlines()))
    assert (code, len({one["board"] for one in boards})) == (0, 3)
    for one in boards:
        assert (re.sub("[^R/]", ".", one["board"]), one["solutions"]) == (HEART, 1)
        assert one["level"] == "hard"
    assert design(HEART, *flags).out == out != design(HEART, *flags, "--seed", 1).out


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# Mine\r\n\r\n" + HEART.replace("/", " \r\n").lower(),
        "\n".join(map(" ".join, HEART.split("/"))),
        "\n".join(map(";".join, HEART.split("/"))).replace(".", ""),
        "\n".join(map("\t".join, HEART.split("/"))).replace(".", ""),
        HEART.replace("...", "…"),
        f"```\n{HEART}\n```",
    ],
)
def test_a_sketch_reads_the_same_however_it_was_saved(design, text):
    assert design(text) == design(HEART)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_what_it_prints_can_be_imported(purrzle, empty, design, tmp_path, flags):
    printed = write_file(tmp_path / "boards", design(HEART, "--count", 2, *flags).out)
    code, out, err = purrzle("import", "cats", printed, "--pack", "mine")
    assert (code, "Added 2 boards" in out, "kipped" in err) == (0, True, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ABCD/E.../..../....", "too many regions: 5"),
        (".A../AAAA/.A../.A..", "1 drawn, and at least 4 more"),
        ("AAAA/AAAA/AAAA/AA..", "room for only 3 regions"),
        ("...../AA.BB/...../...../.....", "region A and region B can only use row 2"),
        ("...../.A.../..B../...../.....", "cannot all have a cat: region A and region B"),
        ("...../.##../...../...../.....", "line 1: '#' is neither a letter nor a dot"),
        ("..../..../.../....", "row 3 has 3 squares"),
        ("", "it has 0 rows"),
        ("....\n" * 1000, "at most 12 rows"),
    ],
)
def test_a_sketch_that_cannot_work_gets_the_reason(design, text, message):
    code, out, err = design(text)
    assert (code, out, message in err) == (2, "", True), err


def test_an_exhausted_search_says_so(design):
    code, _, err = design("AAAA/..../..../....", "--level", "expert")
    assert (code, "exhausted: it found 0 expert boards" in err) == (1, True)


def test_styled_candidates_go_through_the_stages_but_into_no_bank(purrzle, built):
    before = contents(built.banks)
    assert purrzle("generate", "cats", "--style", "pinwheel", "--size", 6, "--count", 5).code == 0
    assert [purrzle(stage, "cats").code for stage in ("prove", "grade")] == [0, 0]
    styles = pd.read_parquet(built.work / "cats/graded")["style"].value_counts()
    assert (styles["pinwheel"], styles["plain"] > 0) == (5, True)
    for name in ("cats-daily", "cats-free"):
        (built.banks / f"{name}.parquet").unlink()
    assert (purrzle("build").code, contents(built.banks)) == (0, before)
    for flags in (["sudoku", "--style", "mirror"], ["cats", "--style", "mirror", "--size", 5]):
        assert purrzle("generate", *flags, "--count", 1).code == 2


def test_an_operators_picture_joins_the_gallery_and_moves_nothing(purrzle, built):
    before = built.read_banks()
    edit_config(built, '["Fish"]', '["<Eule>", "Fish"]')
    edit_config(built, "[sudoku.free]", f"{OWL}\n[sudoku.free]")
    code, _, err = purrzle("build")
    after = built.read_banks()
    *old, new = after.pop("cats-gallery").rows
    assert (code, "no effect" in err, new["title"]) == (0, False, "<Eule>")
    assert (old, after) == (before.pop("cats-gallery").rows, before)


def test_a_site_can_do_without_the_gallery(purrzle, built, tmp_path):
    edit_config(built, "gallery = [", "gallery = [] # [")
    assert purrzle("build").code == 0
    assert (built.banks / "cats-gallery.parquet").exists()
    assert not (tmp_path / "dist/cats/gallery").exists()
    assert 'gallery/"' not in (tmp_path / "dist/index.html").read_text()
