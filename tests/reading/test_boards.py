import json
import re
from string import printable

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games import GAME_NAMES, load_game
from pipeline.games.cats.addresses import has_split_region, read_address, write_address
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from tests.games.cats.oracle import boards as cat_boards
from tests.helpers import ROOT
from tests.reading.board_texts import (
    ANSWER,
    CATS,
    FORMS,
    SAVINGS,
    SUDOKU,
    TRAP,
    boards_in,
    boxed,
    grid,
    nines,
    numbers,
)

SO_FAR = "12" + SUDOKU[2:]


@pytest.fixture(scope="module")
def read():
    def boards_in(game, content):
        content = content if isinstance(content, bytes) else content.encode()
        return [found.board for found in BoardFile(load_game(game).notation, content, "boards")]

    return boards_in


@pytest.mark.parametrize(("game", "form"), [(game, form) for game in FORMS for form in FORMS[game]])
def test_whatever_is_written_reads_back_the_same(read, committed, game, form):
    boards = [row["board"] for row in committed[f"{game}-free"].rows[::100]]
    boards += ["AA/BB", "ABBA/BBBB/CCCC/DDDD"] if game == "cats" else []
    text = "".join(map(FORMS[game][form], boards))
    for name, save in SAVINGS.items():
        assert read(game, save(text)) == boards, name


@given(cat_boards())
def test_an_address_reads_back_unless_a_region_is_split(board):
    assert has_split_region(board) or read_address(write_address(board)) == board


def test_the_address_format():
    # Borders, side by side: 000 110 001 110; one above another: 1011 0110 0101.
    assert write_address("AAAA/BACC/BBBC/BDBB").endswith("?starbattle/4/4/1/33gmp8")
    assert has_split_region("ABBA/BBBB/CCCC/DDDD")


@pytest.mark.parametrize(
    ("game", "text", "boards"),
    [
        (
            "cats",
            f'Export\nid ; "Board"\n1;"{CATS.replace("/", chr(10))}"\n;\n2; {CATS} \n',
            [CATS] * 2,
        ),
        ("cats", json.dumps([{"regions": numbers(CATS)}, CATS.split("/")], indent=1), [CATS] * 2),
        ("cats", json.dumps({"board": CATS}) + "\n" + json.dumps({"Grid": CATS}), [CATS] * 2),
        ("cats", grid(CATS.split("/")) + "\n..Q..\nQ....\n...Q.\n.Q...\n....Q\n", [CATS]),
        ("cats", f"12/03/2025\n7,{CATS},hard\n{CATS.replace('/', ' / ')}", [CATS] * 2),
        ("sudoku", f"solutions,quizzes,\n{ANSWER},{SUDOKU},\n", [SUDOKU]),
        ("sudoku", f"{SUDOKU},{ANSWER}\n{boxed(SUDOKU)}{boxed(ANSWER)}I018\n", [SUDOKU] * 2),
        ("sudoku", grid(nines(SUDOKU)) + "[State]\n" + grid(nines("1" + SUDOKU[1:])), [SUDOKU]),
        ("sudoku", grid(nines(SUDOKU), ",").replace(".", ""), [SUDOKU]),
        ("sudoku", grid(nines("12.3.1978" + SUDOKU[9:])), ["12.3.1978" + SUDOKU[9:]]),
        (
            "cats",
            "```\n" + grid([[f"{n}.0" for n in row] for row in numbers(CATS)], ",") + "```",
            [CATS],
        ),
        ("trap", f"# two boards\n{TRAP}\n{grid(TRAP.split('/'), ' ')}", [TRAP] * 2),
        ("trap", f"board,tie_seed\n{TRAP},4\n", [TRAP]),
        ("cats", f"board\n{CATS}\n{CATS}\n", [CATS] * 2),
        ("cats", f",board\n0,{CATS}\n", [CATS]),
        ("cats", f"Puzzle,Regions\n1001,{CATS}\n2,{CATS}", [CATS] * 2),
        ("cats", json.dumps({"puzzle": "1", "regions": CATS, "stars": 1.0}), [CATS]),
        ("cats", f"#1 {CATS}\nQueens #2,{CATS}, Queens #3, {CATS}", [CATS] * 3),
        ("cats", f"{CATS.replace('/', ' ')}\nMonday: {CATS.replace('/', ',')}", [CATS] * 2),
        ("cats", f"Queens 5/10/26\nThis week four more\n{grid(CATS.split('/'))}-----\n", [CATS]),
        ("sudoku", f"#1 {SUDOKU}\nPuzzle #2: {SUDOKU.replace('.', '?')} #3", [SUDOKU] * 2),
        ("cats", json.dumps({"puzzles": {"easy": [CATS, CATS], "hard": CATS}}), [CATS] * 3),
        ("cats", f'{CATS}\n{{"board": "{CATS}"}} {{"board": "{CATS}"}}\n{CATS}', [CATS] * 4),
        ("cats", "x = [\n[\n" + "".join(f"{row},\n" for row in numbers(CATS)) + "],\n]", [CATS]),
        ("cats", json.dumps([[[0, 0], [1, 1]], [[0, 1], [0, 1]]]), ["AA/BB", "AB/AB"]),
        ("sudoku", f"{SO_FAR}\n{SUDOKU}", [SO_FAR, SUDOKU]),
        ("sudoku", f"1{'.' * 80}\n{SO_FAR}", ["1" + "." * 80, SO_FAR]),
        ("sudoku", f"board,title\n{SUDOKU},Hard\n{SO_FAR},Easier", [SUDOKU, SO_FAR]),
        ("trap", f"board\n#1 {TRAP}\nMonday: {TRAP}", [TRAP] * 2),
    ],
)
def test_tables_documents_and_answers(read, game, text, boards):
    assert read(game, text) == boards


def test_a_bank_is_a_file_of_boards(read, committed):
    bank = (ROOT / "data/banks/cats-journey.parquet").read_bytes()
    assert read("cats", bank) == [row["board"] for row in committed["cats-journey"].rows]


@pytest.mark.parametrize(
    ("game", "content", "message"),
    [
        ("cats", "AABCC\nABBCD\nABCCD\nAEEE\nEEDDD", "line 4: row 4 has 4 squares, expected 5"),
        ("cats", "AABC\nABBCD\nABCCD\nAEEED\nEEDDD", "line 1: row 1 has 4 squares, expected 5"),
        ("cats", grid(CATS.split("/")) + "EEDDD\n", "line 6: the grid here is 5 squares wide"),
        ("cats", "AAAA\nAAAA\nBBBB\nCCCC", "line 1: the board has 3 regions, expected 4"),
        ("cats", f"{CATS}\n{CATS[:-1]}?", r"line 2: row 5 holds '\?'"),
        ("cats", "https://puzz.link/p?starbattle/4/4/1/33g", "3 characters of borders, expected 6"),
        ("cats", f"board,name\n{CATS},a\n,b\n", "line 3: the board column is empty"),
        ("cats", f'board,name\n{CATS},"a\n{CATS},b\n', "line 2: a quotation mark"),
        ("cats", '{"board":\n', "line 1: bad JSON"),
        ("cats", f'// mine\n[{{"board": "{CATS}"}},\n{{"board"', "line 3: bad JSON"),
        ("cats", '{"a": [[0, 0], [0, 1], [1, 0]], "b": [[1, 0]]}', "each square of a 2×2 once"),
        ("cats", "A" * 200_000, "line 1: the line is over 100,000 characters"),
        ("cats", b"PK\x03\x04", "damaged, or another kind"),
        ("cats", b"PAR1 cut short", "truncated"),
        ("cats", b"\x89PNG\r\n\x1a\n\x00\x00", "is a picture. The site reads screenshots"),
        ("cats", b"\x01\x00\x00\x02\xfe", "not a text file"),
        ("sudoku", f"{SUDOKU}\n{SUDOKU[1:]}", "line 2: the board has 80 cells, expected 81"),
        ("cats", "id,puzzle\nabcdefghijklmnopq,1", "line 2: a board has at least two rows"),
        ("sudoku", f"{SUDOKU}\n{'o' * 30}{SUDOKU[30:]}", "line 2: 'o' is neither"),
        ("sudoku", f"{SUDOKU[:-1]}O", "line 1: 'O' is neither"),
        ("sudoku", grid(nines(SUDOKU)[:8]), "line 1: the grid has 8 rows"),
        (
            "sudoku",
            grid(nines(SUDOKU)).replace("789123456", "78912345"),
            "line 3: row 3 has 8 cells",
        ),
        ("sudoku", grid(nines(ANSWER), ",").replace("7", "#N/A", 1), "line 1: row 1 holds '#N/A'"),
        ("sudoku", "id,puzzle\n1,6.09E+80", "line 2: a spreadsheet has rounded"),
        ("sudoku", ",,,,,,,,\n" + grid(nines(SUDOKU), ",").replace(".", ""), "do not clearly make"),
        ("trap", f"board,tie_seed\n{TRAP},-1", "line 2: tie_seed is '-1'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_with_its_file_line_and_cause(read, game, content, message):
    with pytest.raises(InputError, match=f"^boards.*{message}"):
        read(game, content)


def test_a_skipped_line_that_may_hold_a_board_is_named_among_any_titles(purrzle, tmp_path):
    titled = "".join(f"Puzzle of day {day}\n{CATS}\n" for day in range(9))
    (tmp_path / "mine").write_text(f"{titled}# {'-' * 40}\n# {CATS}\n")
    err = purrzle("solve", "cats", "mine", "--json").err
    assert "Skipped 9 titles" in err
    assert "skipped 1 line in mine that may hold a board: line 20" in err


@pytest.mark.parametrize(
    ("game", "text", "boards", "said"),
    [
        (
            "sudoku",
            f"{SUDOKU}\n{SO_FAR}\n.9{SUDOKU[2:]}\n{ANSWER}",
            [SUDOKU],
            "skipped 2 boards in mine as a game in progress.*line 2 .*line 3 ",
        ),
        ("cats", "2\n" + grid(CATS.split("/")), [CATS], r"1 title in mine: line 1 \('2'\)"),
        (
            "cats",
            json.dumps({"a": {"problem": CATS}, "b": {"problme": CATS}}),
            [CATS],
            "skipped 1 JSON key in mine .*: 'b'",
        ),
    ],
)
def test_what_is_left_out_is_named(tmp_path, capsys, game, text, boards, said):
    (tmp_path / "mine").write_text(text)
    assert boards_in(game, tmp_path / "mine") == boards
    assert re.search(said, capsys.readouterr().err)


@pytest.mark.parametrize(
    "around",
    [
        "// exported\n{}",
        "```json\n{}\n```\n",
        "Here they are:\n\n```\n{}\n```\nHave fun",
        "/* a */\n{}",
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_keeps_its_credits_whatever_is_around_it(around, indent):
    rows = [{"puzzle": SUDOKU, "author": "Anna"}, {"puzzle": SO_FAR, "author": "Bo"}]
    text = around.format(json.dumps(rows, indent=indent))
    found = BoardFile(load_game("sudoku").notation, text.encode(), "mine")
    assert [{"puzzle": one.board, "author": one.fields["author"]} for one in found] == rows


def test_past_the_limit_json_has_to_be_one_value_a_line(read, monkeypatch):
    monkeypatch.setattr("pipeline.reading.documents.LONGEST_DOCUMENT", 100)
    assert read("cats", f'{{"board": "{CATS}"}}\n' * 9) == [CATS] * 9
    with pytest.raises(InputError, match="line 1: the JSON is broken or over 50 MB"):
        read("cats", json.dumps([CATS] * 9, indent=1))


PIECES = [
    CATS,
    SUDOKU,
    TRAP,
    "board",
    "puzzle",
    *CATS.split("/"),
    *nines(SUDOKU)[:3],
    "?board=",
    "puzz.link",
]
PIECES += [*'\n\n\n,;\t"{}[]:#/ -|', '"board"', "null", "é", "🟥", "\r"]


@pytest.mark.parametrize("game", GAME_NAMES)
@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(printable, max_size=4)).map("".join) | st.binary()
)
def test_any_text_gives_boards_or_a_clear_error(read, game, content):
    notation = load_game(game).notation
    try:
        boards = read(game, content)
    except InputError as error:
        assert str(error).startswith("boards") and "\n" not in str(error)
    else:
        assert [notation.from_field(board) for board in boards] == boards
