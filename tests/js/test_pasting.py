"""The site's small reader is held to the pipeline's."""

import random
from io import BytesIO

import pytest
from PIL import Image

from pipeline.games import load_game
from pipeline.games.cats.addresses import write_address
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from tests.helpers import call_js
from tests.reading.board_texts import FORMS, SUDOKU, alike
from tests.reading.test_sudoku_variants import KILLER, SOLUTION


@pytest.fixture(params=["cats", "sudoku"])
def pasted(request, committed):
    """A game, and pairs of a board and a text that holds it."""
    game = request.param
    boards = [row["board"] for row in committed[f"{game}-free"].rows[::100]]
    forms = [form for name, form in FORMS[game].items() if name != "titled"]
    if game == "cats":
        forms.append(write_address)
    else:
        boards.append(SUDOKU)
    return game, [(board, form(board)) for board in boards for form in forms]


@pytest.mark.parametrize("above", ["", "\n# mine\n", "Puzzle of 12 March\r\n\r\n"])
def test_a_board_can_be_pasted_in_any_form(pasted, above):
    game, pairs = pasted
    pairs = [(board, text) for board, text in pairs if not (above and "board=" in text)]
    read = call_js("readPasted", {"game": game, "texts": [above + text for _, text in pairs]})
    assert [board and alike(game, board) for board in read] == [board for board, _ in pairs]


def test_a_slip_never_gives_the_two_readers_different_boards(pasted):
    game, pairs = pasted
    chance, texts = random.Random(1), []
    for _, text in pairs * 10:
        at, slip = chance.randrange(len(text)), chance.choice([*" \t\n,./-|#Aa17", ""])
        texts.append(text[:at] + slip + text[at + chance.randrange(2) :])
    compared = 0
    for text, board in zip(
        texts, call_js("readPasted", {"game": game, "texts": texts}), strict=True
    ):
        try:
            rows = list(BoardFile(load_game(game).notation, text.encode(), "text")) if board else []
        except InputError:
            continue
        if rows:
            assert [alike(game, row.board) for row in rows] == [alike(game, board)], text
            compared += 1
    assert compared > 100


def test_the_editor_counts_a_killers_solutions_as_the_proof_does():
    rows = f"{'.' * 81}:{''.join(letter * 9 for letter in 'abcdefghi')}:{'-'.join(['45'] * 9)}"
    wrong_sums = SOLUTION[:54] + KILLER[54:].replace("-15-17", "-16-16")
    boards = [KILLER, rows, SOLUTION[:54] + KILLER[54:], wrong_sums]
    proved = [load_game("sudoku").solutions(board) for board in boards]
    verdicts = call_js("judgeKillers", boards)
    assert [one["solutions"] for one in verdicts] == list(map(len, proved)) == [2, 2, 1, 0]
    assert verdicts[2]["solution"] == proved[2][0]


def test_a_pictures_size_is_read_from_its_header():
    files = []
    for kind, mode, options in [
        ("png", "RGB", {}),
        ("gif", "P", {}),
        ("jpeg", "RGB", {"comment": b"\xff\xc0" * 200}),
        ("jpeg", "RGB", {"progressive": True}),
        ("webp", "RGB", {}),
        ("webp", "RGB", {"lossless": True}),
        ("webp", "RGBA", {}),
    ]:
        Image.new(mode, (301, 270)).save(file := BytesIO(), kind, **options)
        files.append(list(file.getvalue()))
    assert call_js("pixelsIn", files) == [301 * 270] * len(files)
    assert call_js("pixelsIn", [[], files[0][:18], list(b"not a picture")]) == [0, 0, 0]
