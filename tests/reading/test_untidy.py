"""Forms that people really have. The command line and the paste box are held to the same files."""

import csv
import json
from pathlib import Path

import pytest

from pipeline.games import load_game
from pipeline.games.cats.addresses import write_address
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from tests.helpers import call_js
from tests.reading.board_texts import CATS, SUDOKU, alike, boards_in, grid, nines, numbers

FOLDER = Path(__file__).with_name("untidy")
CASES = list(csv.DictReader((FOLDER / "expected.csv").read_text().splitlines()))
ROWS = grid(CATS.split("/"))
CELLS = grid(nines(SUDOKU), ",").replace(".", "")
LABELLED = ",1,2,3,4,5,6,7,8,9,\n" + "".join(
    f"{letter},{row},\n" for letter, row in zip("ABCDEFGHI", CELLS.splitlines(), strict=True)
)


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


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000})


def passed_on(link):
    start, _, query = link.partition("?")
    kind, _, rest = query.partition("/")
    return [
        *(f"{start}?{kind}{mode}/{rest}" for mode in ("_play", "_edit", "/v:", "_play/v:hard")),
        f"{link}&fbclid=IwAR0-x_1",
        f"{start}?{query.replace('/', '%2F')}=&fbclid=IwAR0-x_1",
    ]


REGIONS = [
    [[at // 6 + 1, at % 6 + 1] for at, mark in enumerate(CATS) if mark == name] for name in "EDCBA"
]
TEXTS = {
    "cats": [
        f"easy\n{ROWS}",
        f"week1\n{ROWS}",
        f"https://example.org/cats/custom/?edit={CATS}",
        *passed_on(write_address(CATS)),
        json.dumps({"size": 5, "regions": REGIONS}),
        json.dumps({"name": "club", "data": {"first": {"problem": f"5 5 1\n{ROWS}"}}}, indent=1),
        json.dumps({"game": {"board": CATS}, "solution": {"board": "Q....../" * 5}}),
        json.dumps({"regions": [list(map(float, row)) for row in numbers(CATS)]}),
        json.dumps({"puzzles": {"monday": CATS}}),
        f"// mine\n```json\n{json.dumps({'regions': numbers(CATS)}, indent=1)}\n```",
        # What a phone or a Japanese keyboard makes of plain keys.
        full_width(CATS),
        f'{{"board": "{full_width(CATS)}"}}',
        grid(CATS.split("/"), ",").replace("A", "グレー"),
    ],
    "sudoku": [
        f"Club night,,,,,,,,\n{CELLS}",
        f"Club night,,,,,,,,,,\n,,,,,,,,,,\n{LABELLED}",
        f"https://example.org/sudoku/custom/?edit={SUDOKU}",
        f"Puzzle,Time (milliseconds),\n{SUDOKU},12.5,\n1 puzzle generated in 0.01 seconds.\n",
        *passed_on(f"https://puzz.link/p?sudoku/9/9/p{SUDOKU[10:]}"),
        json.dumps({"data": {"first": {"problem": "9 9\n" + grid(nines(SUDOKU), " ")}}}),
        f"{SUDOKU},12{SUDOKU[2:]}",
        grid(nines(SUDOKU)).replace("...", "…"),
        SUDOKU.replace("...", "…"),
        SUDOKU.replace(".", "-").replace("--", "—"),
        full_width(grid(nines(SUDOKU), " ").replace(".", "0")),
        full_width(grid(nines(SUDOKU)).replace(".", "。")),
        f"board,title\n{SUDOKU.replace('...', '…')},One",
    ],
}


@pytest.mark.parametrize(("game", "board"), [("cats", CATS), ("sudoku", SUDOKU)])
def test_both_readers_find_the_board_however_it_was_passed_on(game, board, tmp_path):
    pasted = call_js("readPasted", {"game": game, "texts": TEXTS[game]})
    for text, found in zip(TEXTS[game], pasted, strict=True):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        assert boards_in(game, tmp_path / "file") == [board], text
        assert found and alike(game, found) == board, text


def test_a_title_keeps_its_own_punctuation():
    title = "Wait… — " + full_width("No.1")
    text = f"board,title\n{CATS},{title}"
    (found,) = BoardFile(load_game("cats").notation, text.encode(), "text")
    assert found.fields["title"] == title
