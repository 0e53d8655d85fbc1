import json
import os

import pandas as pd
import pytest

from pipeline.games import load_game
from pipeline.reading.boards import open_boards
from tests.helpers import ROOT

COMMITTED = ("--data", ROOT / "data")


@pytest.mark.parametrize(
    ("bank", "form"),
    [("cats-journey", "puzzlink")]
    + [
        (bank, form)
        for bank in ("cats-journey", "sudoku-daily", "trap-daily")
        for form in ("csv", "json", "jsonl", "parquet", "lines")
    ],
)
def test_every_export_reads_back(purrzle, committed, bank, form):
    assert purrzle("export", bank, "--format", form, "--out", "out", *COMMITTED).code == 0
    back = list(open_boards(load_game(bank.split("-")[0]).notation, "out"))
    rows = committed[bank].rows
    assert [found.board for found in back] == [row["board"] for row in rows]
    assert form == "lines" or [found.setup.get("tie_seed") for found in back] == [
        row.get("tie_seed") for row in rows
    ]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["export", "cats-dialy"], "choose from cats-daily"),
        (["export", "cats-daily", "--format", "xml"], "should be one of csv"),
        (["export", "trap-free", "--format", "puzzlink"], "for trap-free it should be one of csv"),
        (["export", "cats-daily", "--out", "data/banks/cats-free.parquet"], "is within data/banks"),
        (["export", "cats-daily", "--out", "days.xlsx"], "writes no .xlsx"),
        (["export", "cats-daily", "--format", "csv", "--out", "a.json"], "ends in .json"),
        (["export", "cats-daily", "--format", "parquet"], "name a file with --out"),
    ],
)
def test_a_wrong_request_is_explained(purrzle, built, command, message):
    code, _, err = purrzle(*command)
    assert (code, message in err) == (2, True)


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


def test_the_ending_of_out_decides_the_form(purrzle, built, tmp_path):
    for name in ("a.JSON", "a.parquet", "a.txt"):
        assert purrzle("export", "cats-daily", "--out", name).code == 0
    rows = json.loads((tmp_path / "a.JSON").read_text())
    assert rows[0]["date"] == "2026-09-30"
    assert pd.read_parquet(tmp_path / "a.parquet").columns.tolist() == list(rows[0])
    assert (tmp_path / "a.txt").read_text().split() == [row["board"] for row in rows]
