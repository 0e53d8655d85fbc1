import os
import re

import pytest

from pipeline.games import load_game
from pipeline.games.cats.board import symmetries
from pipeline.reading.boards import BoardFile
from tests.commands.test_solve import NONE, SEVERAL, UNIQUE, split_board
from tests.helpers import ROOT, contents

COMMITTED = ("--data", ROOT / "data")


def test_import_lists_what_it_left_out_and_is_harmless_twice(purrzle, built, tmp_path):
    split, _ = split_board(8)
    (tmp_path / "mine").write_text(
        "\n".join([UNIQUE, SEVERAL, next(symmetries(UNIQUE)), NONE, split])
    )
    code, out, _ = purrzle("import", "cats", "mine", "--pack", "club")
    assert code == 0
    assert out.splitlines()[:4] == [
        "Left out line 2: several solutions.",
        "Left out line 3: repeats the board at line 1.",
        "Left out line 4: no solution.",
        "Added 2 boards to cats-pack-club, and left out 3.",
    ]
    assert [row["board"] for row in built.read_banks()["cats-pack-club"].rows] == [UNIQUE, split]
    before = contents(built.banks)
    assert (
        "line 5: is in the pack already, in slot 2"
        in purrzle("import", "cats", "mine", "--pack", "CLUB").out
    )
    assert contents(built.banks) == before
    code, out, err = purrzle("export", "cats-pack-club", "--format", "puzzlink")
    assert (len(out.splitlines()), "left out: 2" in err) == (1, True)


@pytest.mark.parametrize(
    ("text", "pack"),
    [(f"{UNIQUE}\nAAB/AB/ABC", "club"), (UNIQUE, "../up"), (UNIQUE, "=1+1"), (UNIQUE, "<b>")],
)
def test_a_bad_file_or_name_changes_nothing(purrzle, tmp_path, text, pack):
    (tmp_path / "mine").write_text(text)
    assert purrzle("import", "cats", "mine", "--pack", pack).code == 2
    assert list(contents(tmp_path)) == ["mine"]


@pytest.mark.parametrize(
    ("bank", "form"),
    [("cats-journey", "puzzlink")]
    + [
        (bank, form)
        for bank in ("cats-journey", "sudoku-daily", "trap-daily")
        for form in ("csv", "jsonl", "lines")
    ],
)
def test_every_export_reads_back(purrzle, tmp_path, committed, bank, form):
    assert purrzle("export", bank, "--format", form, "--out", "out", *COMMITTED).code == 0
    back = list(BoardFile(load_game(bank.split("-")[0]), tmp_path / "out", "out"))
    rows = committed[bank].rows
    assert [row["board"] for row in back] == [row["board"] for row in rows]
    assert form == "lines" or [row.get("tie_seed") for row in back] == [
        row.get("tie_seed") for row in rows
    ]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["export", "cats-dialy"], "choose from cats-daily"),
        (["export", "cats-daily", "--format", "xml"], "should be one of csv"),
        (["export", "trap-free", "--format", "puzzlink"], "is for cat boards"),
        (["export", "cats-daily", "--out", "data/banks/cats-free.parquet"], "among the banks"),
        (["export", "cats-daily", "--out", "other/cats-free.parquet"], "writes no .parquet"),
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


def test_an_export_goes_where_out_points(purrzle, built, tmp_path):
    table = purrzle("export", "cats-journey").out
    assert purrzle("export", "cats-journey", "--out", "-").out == table
    (tmp_path / "link").symlink_to("real.csv")
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        for out in ("link", "pipe", "rows.jsonl"):
            assert purrzle("export", "cats-journey", "--out", out).code == 0
        assert pipe.read() == (tmp_path / "real.csv").read_text() == table
    assert (tmp_path / "rows.jsonl").read_text().startswith('{"slot": 1')
