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


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000})


RETYPED = {
    "ellipses": ("sudoku", grid(nines(SUDOKU)).replace("...", "…")),
    "ellipses on one line": ("sudoku", SUDOKU.replace("...", "…")),
    "long dashes": ("sudoku", SUDOKU.replace(".", "-").replace("--", "—")),
    "full-width digits": ("sudoku", full_width(grid(nines(SUDOKU), " ").replace(".", "0"))),
    "Japanese stops": ("sudoku", full_width(grid(nines(SUDOKU)).replace(".", "。"))),
    "full-width letters": ("cats", full_width(CATS)),
    "a table": ("sudoku", f"board,title\n{SUDOKU.replace('...', '…')},One"),
    "JSON": ("cats", f'{{"board": "{full_width(CATS)}"}}'),
    "colours in kana": ("cats", grid(CATS.split("/"), ",").replace("A", "グレー")),
}


@pytest.mark.parametrize("form", RETYPED)
def test_what_a_keyboard_changed_is_read_as_it_was_typed(form, tmp_path):
    game, text = RETYPED[form]
    assert not text.isascii()
    (tmp_path / "text").write_text(text, encoding="utf-8")
    (pasted,) = call_js("readPasted", {"game": game, "texts": [text]})
    board = {"cats": CATS, "sudoku": SUDOKU}[game]
    assert (boards_in(game, tmp_path / "text"), alike(game, pasted)) == ([board], board)


def test_a_title_keeps_its_own_punctuation(tmp_path):
    title = "Wait… — " + full_width("No.1")
    (tmp_path / "text").write_text(f"board,title\n{CATS},{title}", encoding="utf-8")
    (found,) = BoardFile(load_game("cats").notation, tmp_path / "text", "text")
    assert found.fields["title"] == title
