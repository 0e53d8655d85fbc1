"""Forms that people really have. The command line and the paste box are held to the same files."""

import csv
from pathlib import Path

import pytest

from pipeline.games import load_game
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from tests.helpers import call_js
from tests.reading.board_texts import CATS, SUDOKU, alike, grid, nines

FOLDER = Path(__file__).with_name("untidy")
CASES = list(csv.DictReader((FOLDER / "expected.csv").read_text().splitlines()))
ROWS = grid(CATS.split("/"))
CELLS = grid(nines(SUDOKU), ",").replace(".", "")
LABELLED = ",1,2,3,4,5,6,7,8,9,\n" + "".join(
    f"{letter},{row},\n" for letter, row in zip("ABCDEFGHI", CELLS.splitlines(), strict=True)
)


def boards_in(game, path):
    file = BoardFile(load_game(game).notation, path, path.name)
    file.check()
    return [alike(game, found.board) for found in file]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_gives_its_board_or_an_allowed_refusal(case, capsys):
    try:
        boards = boards_in(case["game"], FOLDER / case["file"])
    except InputError:
        boards = None
    assert boards == [case["boards"]] or (boards is None and case["must"] != "read")
    assert "may hold a board" not in capsys.readouterr().err


@pytest.mark.parametrize("game", ["cats", "sudoku"])
def test_the_paste_box_reads_them_too(game):
    cases = [case for case in CASES if case["game"] == game and not case["file"].endswith("xlsx")]
    texts = [(FOLDER / case["file"]).read_text(encoding="utf-8") for case in cases]
    read = call_js("readPasted", {"game": game, "texts": texts})
    for case, board in zip(cases, read, strict=True):
        if board or case["must"] == "read":
            assert alike(game, board) == case["boards"], case["file"]


@pytest.mark.parametrize(
    ("game", "text", "board"),
    [
        ("cats", f"easy\n{ROWS}", CATS),
        ("sudoku", f"Club night,,,,,,,,\n{CELLS}", SUDOKU),
        ("sudoku", f"Club night,,,,,,,,,,\n,,,,,,,,,,\n{LABELLED}", SUDOKU),
        ("cats", f"week1\n{ROWS}", CATS),
        ("cats", f"https://example.org/cats/custom/?edit={CATS}", CATS),
        ("sudoku", f"https://example.org/sudoku/custom/?edit={SUDOKU}", SUDOKU),
        (
            "sudoku",
            f"Puzzle,Time (milliseconds),\n{SUDOKU},12.5,\n1 puzzle generated in 0.01 seconds.\n",
            SUDOKU,
        ),
    ],
)
def test_both_readers_pass_over_what_surrounds_a_board(game, text, board, tmp_path):
    (tmp_path / "file").write_text(text)
    assert boards_in(game, tmp_path / "file") == [board]
    assert alike(game, *call_js("readPasted", {"game": game, "texts": [text]})) == board


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"5 2\n{ROWS}".encode(), "star"),
        (f"stars: 2\n{ROWS}".encode(), "star"),
        (f"board,stars\n{CATS},2\n".encode(), "star"),
        (b"\x89PNG\r\n\x1a\n", "is a picture.*cats/custom/"),
        (b"PK\x03\x04 and no more", "workbook: it is damaged"),
    ],
)
def test_what_cannot_be_read_is_told_why(content, cause, tmp_path):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        boards_in("cats", tmp_path / "file")
