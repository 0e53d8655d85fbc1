"""Wherever a file says how many stars a board takes, both readers find it."""

import json
from io import BytesIO
from urllib.parse import quote

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from pipeline.games import load_game
from pipeline.games.cats.addresses import has_split_region, write_address
from pipeline.games.cats.board import grid_of, letters_of
from pipeline.games.cats.design.given_colours import look_of
from pipeline.games.cats.design.sketch import read_sketch
from pipeline.reading.boards import BoardFile
from pipeline.reading.text import lines_of
from pipeline.support.errors import InputError
from tests.helpers import call_js
from tests.reading.board_texts import CATS, TWO_CATS, alike, grid, numbers

PLAIN, RUN = grid_of(TWO_CATS), letters_of(TWO_CATS)
ROWS, CELLS = grid(PLAIN.split("/")), grid(PLAIN.split("/"), ",")
CODE = "992WX8mpy24IAIKZ8b9Y74oAIInG"
ANSWER = grid(["*..*....."] * 9)
# It has one solution with one cat.
ONE_CAT = (
    "AAAAAAABB/ACDAAAAAB/CCDDAAAAA/CEEDDDAAA/CEEEDFFGG/CEEDDDDGH/CCEHHDHHH/EEEIHHHHH/EEEEHHHHH"
)
ONE_ROWS = grid(ONE_CAT.split("/"))
HEADINGS = [
    "2",
    "2:",
    "9 9 2",
    "9 2",
    "9\n2",
    "9x2.",
    "stars: 2",
    "# Stars = 2",
    "2\nMonday",
    "9x9 2★",
]

FOR_TWO = [
    *(f"{heading}\n{board}" for heading in HEADINGS for board in (ROWS, PLAIN)),
    *(f"{heading},,,,,,\n{CELLS}" for heading in ("2,,", "9,9,2", "Stars,2,", "Stars:,2,")),
    *(f"2:{board}" for board in (PLAIN, ROWS, CELLS, RUN, f" {PLAIN}", PLAIN.replace("/", " "))),
    *(f"7,{board},hard" for board in (TWO_CATS, f"2:{RUN}", f"9x2.{RUN}", CODE)),
    *(f"id,board\n7,{board}" for board in (TWO_CATS, f"9x2.{RUN}", f'"2:\n{ROWS.strip()}"', CODE)),
    f"https://example.org/cats/custom/?board={quote(TWO_CATS, safe='')}&cats=3",
    f"https://example.org/cats/custom/?edit={TWO_CATS}",
    write_address(TWO_CATS),
    f"pzprv3\nstarbattle\n9\n9\n2\n9\n{grid([map(str, row) for row in numbers(PLAIN)], ' ')}",
    f"{PLAIN} # stars: 2",
    f"2\n{ROWS}{ANSWER}",
    f"stars: 2\n{TWO_CATS}",
    f"board,Stars\n{PLAIN},2.0",
    json.dumps({"board": TWO_CATS}),
    json.dumps({"problem": f"9 9 2\n{ROWS}"}),
    json.dumps({"starCount": 2, "puzzles": [{"regions": numbers(PLAIN)}]}),
    f"// stars: 2\n{json.dumps({'board': PLAIN})}",
]
FOR_ONE = [
    *(f"{heading}\n{ONE_ROWS}" for heading in ("1", "3", "17", "9 9 1", "Rated 2 stars", "3★")),
    *(f"{number}: {ONE_CAT}" for number in "13"),
]
REFUSED = {
    **dict.fromkeys(
        [
            *(f"{heading}\n{ROWS}" for heading in ("3", "9 9 3", "stars: 3", "3:")),
            *(f"3:{PLAIN}", f"3:{ROWS}", f"9x3.{RUN}", f"993{CODE[3:]}", f"board,stars\n{PLAIN},3"),
            write_address(TWO_CATS).replace("/9/2/", "/9/3/"),
        ],
        "three-star puzzles are not supported",
    ),
    **dict.fromkeys(
        [
            f"stars: 1\n{TWO_CATS}",
            f"stars: 2\n9 9 1\n{ROWS}",
            f"stars: 2\n9x1.{RUN}",
            f"board,stars\n{write_address(PLAIN)},2",
            json.dumps({"board": TWO_CATS, "stars": 1}),
        ],
        "both one star and two",
    ),
    f"pzprv3\nstarbattle\n9\n9\n4\n9\n{ROWS}": "four-star",
    f"board,stars\n{PLAIN},0": "the count of stars is '0', expected 1 or 2",
    "2:" + "/".join(letter * 15 for letter in "ABCDEFGHIJKLMNO"): "limit for two cats is 14",
    CODE[:-1]: "23 characters of borders, expected 24",
}


def read(content):
    content = content if isinstance(content, bytes) else content.encode()
    file = BoardFile(load_game("cats").notation, content, "boards")
    file.check()
    return [found.board for found in file]


@pytest.mark.parametrize(
    ("texts", "board"), [(FOR_TWO, TWO_CATS), (FOR_ONE, ONE_CAT)], ids=["2", "1"]
)
def test_both_readers_find_the_count(texts, board):
    pasted = call_js("readPasted", {"game": "cats", "texts": texts})
    for text, found in zip(texts, pasted, strict=True):
        assert read(text) == [board], text
        assert found and alike("cats", found) == board, text


def test_both_refuse_what_they_cannot_take():
    pasted = call_js("readPasted", {"game": "cats", "texts": list(REFUSED)})
    for (text, message), found in zip(REFUSED.items(), pasted, strict=True):
        with pytest.raises(InputError, match=message):
            read(text)
        assert found is None, text


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        *((f"{once}\n{ROWS}Next\n{ROWS}", [TWO_CATS] * 2) for once in ("2", "9 9 2", "stars: 2")),
        (f"2\n{ROWS}2\n{ROWS}", [TWO_CATS] * 2),
        (f"2\n1\n{ROWS}2\n{ROWS}3\n{ROWS}", [TWO_CATS] * 3),
        (f"stars: 2\n1\n{ROWS}2\n{ROWS}3\n{ROWS}", [TWO_CATS] * 3),
        (f"1\n{ONE_ROWS}2\n{ONE_ROWS}3\n{ROWS}", [ONE_CAT, ONE_CAT, PLAIN]),
        (f"1: {ONE_CAT}\n2: {ONE_CAT}\n3: {ONE_CAT}", [ONE_CAT] * 3),
        (f"1\n{CATS}\n2\n{ONE_ROWS}", [CATS, ONE_CAT]),
        (f"stars: 1\n2\n{ONE_ROWS}3\n{ONE_ROWS}", [ONE_CAT] * 2),
        (f"1\n{ONE_ROWS}2\n{ROWS}1\n{ONE_ROWS}", [ONE_CAT, TWO_CATS, ONE_CAT]),
        (f"stars: 2\n{ROWS}stars: 1\n{ROWS}{ROWS}", [TWO_CATS, PLAIN, PLAIN]),
        (f"{TWO_CATS}\n{PLAIN}\n9x2.{RUN}\n{RUN}", [TWO_CATS, PLAIN] * 2),
        (f"board,stars\n{PLAIN},2\n{PLAIN},\n{ONE_CAT},", [TWO_CATS, TWO_CATS, ONE_CAT]),
        (f"board,stars\n{PLAIN},2\n{CATS},1\n{CATS},\n", [TWO_CATS, CATS, CATS]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_count_on_its_own_line_holds_for_later_boards_and_numbering_is_no_count(text, boards):
    assert read(text) == boards


def test_a_faulty_board_in_a_numbered_list_stays_one_star():
    faulty = "/".join(letter * 9 for letter in "ABCDEFGHI")
    assert read(f"1\n{ONE_CAT}\n2\n{faulty}") == [ONE_CAT, faulty]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{ROWS}stars: 2\n{ROWS}stars: 2", "line 20: a count of stars belongs above"),
        (f"1:{ONE_CAT}\n2:{ONE_CAT}", "line 1: '2:' before a board means two cats"),
        (f"2\n{ONE_ROWS}3\n{ONE_ROWS}", "line 12: this is number 3, but the 2 above may count"),
    ],
    ids=["below", "numbered", "from 2"],
)
def test_a_count_that_may_go_to_the_wrong_board_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_only_a_number_that_counted_nothing_is_listed_as_a_title(capsys):
    read(f"2\n{ROWS}7\n{ROWS}")
    assert "1 title in boards: line 11 ('7')" in capsys.readouterr().err


def test_a_lone_2_that_the_board_does_not_bear_out_is_read_with_a_warning(capsys):
    assert read(f"2\n{ROWS}") == [TWO_CATS]
    assert not capsys.readouterr().err
    assert read(f"2\n{ONE_ROWS}") == [f"2:{ONE_CAT}"]
    assert "boards, line 1: the 2 is read as two stars" in capsys.readouterr().err


def test_parquet_has_the_count_in_its_board_or_beside_it():
    pq.write_table(pa.table({"board": [TWO_CATS, PLAIN], "stars": [None, 2]}), file := BytesIO())
    assert read(file.getvalue()) == [TWO_CATS] * 2


def test_an_address_is_written_with_its_count():
    assert write_address(TWO_CATS) == write_address(PLAIN).replace("/9/9/1/", "/9/9/2/")
    assert not has_split_region(TWO_CATS)
    assert has_split_region("2:ABBA/BBBB/CCCC/DDDD")


def test_a_special_for_two_takes_its_colours_as_one_for_one_does():
    assert look_of(TWO_CATS, "B=green", {}, None, [])["colours"] == ["", "green", *[""] * 7]
    assert look_of(TWO_CATS, "", {"line": f"?board={TWO_CATS}"}, None, []) == {}


@pytest.mark.parametrize("heading", ["2:", "2\n", "9 9 2\n", "# stars: 2\n"])
def test_a_sketch_for_two_is_refused_as_that(heading):
    with pytest.raises(InputError, match="for one cat only"):
        read_sketch(lines_of(heading + ROWS))
