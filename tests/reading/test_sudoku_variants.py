"""Small boards and Killers. The command line and the paste box are held to the same texts."""

import json
from math import isqrt
from urllib.parse import quote

import pytest

from pipeline.commands.row_files import FORMS
from pipeline.games import load_game
from pipeline.reading.boards import BoardFile
from pipeline.support.errors import InputError
from tests.helpers import call_js
from tests.reading.board_texts import SUDOKU, boards_in, grid, nines
from tests.reading.test_workbooks import cell, ods_with

# Its last row is empty.
FOUR = "1..4..1..32....."
SIX = "..3.1.56.32..542.32.645..12.45.4.1.."
SOLUTION = "215647398368952174794381652586274931142593867973816425821739546659428713437165289"
CAGES = "aabbbcdefgghhccdefggiicjkkflmminjkoflppqnjroospqqnrrtusvqwwxxtusvyzwAAtusvyzzzzBB"
LABELS = [*dict.fromkeys(CAGES)]
CELLS = [[at for at, one in enumerate(CAGES) if one == label] for label in LABELS]
SUMS = [sum(int(SOLUTION[at]) for at in cells) for cells in CELLS]
NO_CLUES = "." * 81


def joined(numbers, between="-"):
    return between.join(map(str, numbers))


KILLER = f"{NO_CLUES}:{CAGES}:{joined(SUMS)}"
GIVEN = "2" + KILLER[1:]
LETTERS = grid(nines(CAGES))
NUMBERED = nines([str(LABELS.index(label) + 1) for label in CAGES])
PAIRS = [f"{label}={total}" for label, total in zip(LABELS, SUMS, strict=True)]
CORNERS = nines([str(SUMS[LABELS.index(a)]) * (CAGES.index(a) == n) for n, a in enumerate(CAGES)])
BACKWARDS = CAGES.translate(str.maketrans("".join(LABELS), "".join(LABELS)[::-1]))
AS_PLACES = [[divmod(at, 9) for at in cells] for cells in CELLS]


def read(content):
    content = content if isinstance(content, bytes) else content.encode()
    return [found.board for found in BoardFile(load_game("sudoku").notation, content, "boards")]


def rows_of(board):
    size = isqrt(len(board))
    return [board[at : at + size] for at in range(0, len(board), size)]


def small_forms(board):
    rows, size = rows_of(board), isqrt(len(board))
    boxed = [f"| {' '.join(row[: size // 2])} | {' '.join(row[size // 2 :])} |" for row in rows]
    numbers = [[int(mark) for mark in row.replace(".", "0")] for row in rows]
    return [
        board,
        board.replace(".", "0"),
        f"Monday, 1234123412341234: {board} easy",
        " ".join(board),
        "/".join(rows),
        grid(rows),
        f"12\n{size}x{size}\n{grid(rows, ' ')}",
        grid(rows).replace(".", "-"),
        grid(rows, ",").replace(".", ""),
        f"Club night,,,\n{grid(rows, chr(9)).replace('.', '')}",
        grid(rows, ";").replace(".", "0").replace("\n", ";;\n"),
        "".join(f"+---+---+\n{grid(boxed[at : at + 2])}" for at in range(0, size, 2)),
        "".join(f"| {' | '.join(row.replace('.', ' '))} |\n" for row in rows),
        grid([" abcdef"[: size + 1], *(f"{n}{row}" for n, row in enumerate(rows, 1))], ","),
        f"id,puzzle\n1,{board}",
        json.dumps([board]),
        json.dumps(rows),
        json.dumps({"grid": numbers}),
        f"https://example.org/sudoku/custom/?board={board}",
        f"https://puzz.link/p?sudoku/{size}/{size}/{board.replace('.', 'g')}",
        f"pzprv3\nsudoku\n{size}\n{grid(rows, ' ')}{grid(['.' * size] * size, ' ')}",
    ]


def cages_as(cells, key="cells"):
    return [{key: own, "sum": total} for own, total in zip(cells, SUMS, strict=True)]


KILLER_FORMS = [
    KILLER,
    f"No. 12 {KILLER} hard",
    f"{NO_CLUES.replace('.', '0')} : {' '.join(nines(BACKWARDS))} : {joined(SUMS, ' ')}",
    f"https://example.org/sudoku/custom/?board={quote(KILLER)}&hint",
    f"id,board\n1,{KILLER}",
    f"board,cages,sums\n{NO_CLUES},{CAGES},{joined(SUMS)}",
    json.dumps({"board": KILLER, "cages": len(SUMS)}),
    LETTERS + " ".join(PAIRS),
    f"Difficult\n{LETTERS}\nSums:\n" + "\n".join(PAIRS).replace("=", ": "),
    f"Cages:\n{grid(nines(CAGES), ' ')}Sums: {joined(SUMS[:9], ', ')},\n{joined(SUMS[9:], ', ')}",
    grid(nines(BACKWARDS)) + joined(SUMS[::-1], " "),
    grid(NUMBERED, " ") + " ".join(f"{n}={total}" for n, total in enumerate(SUMS, 1)),
    grid(NUMBERED, ",")
    + ",,,,,,,,\ncage,sum\n"
    + "".join(f"{n},{s}\n" for n, s in enumerate(SUMS, 1)),
    grid(NUMBERED, ",") + ",,,,,,,,\n" + grid(CORNERS, ","),
    LETTERS + grid([[total or "." for total in row] for row in CORNERS], " "),
    LETTERS + grid(nines([str(SUMS[LABELS.index(label)]) for label in CAGES]), " "),
    f"Club night,,,,,,,,\n,,,,,,,,\n{grid(NUMBERED, ',')}{grid(CORNERS, ',')}",
    f"{KILLER}\n{SOLUTION}",
    json.dumps({"cages": cages_as(AS_PLACES)}, indent=1),
    json.dumps(cages_as(CELLS)),
    json.dumps({"puzzles": [{"cages": cages_as([[at + 1 for at in own] for own in CELLS])}]}),
    json.dumps({"cages": cages_as([[f"r{r + 1}c{c + 1}" for r, c in own] for own in AS_PLACES])}),
    json.dumps({"cages": list(zip(SUMS, AS_PLACES, strict=True))}),
    json.dumps({"cages": CELLS, "sums": SUMS}),
    json.dumps({"cages": nines(CAGES), "sums": dict(zip(LABELS, SUMS, strict=True))}),
    json.dumps({"cages": [list(map(int, row)) for row in NUMBERED], "sums": SUMS}),
]
READ = [
    *((board, text) for board in (FOUR, SIX) for text in small_forms(board)),
    *((KILLER, text) for text in KILLER_FORMS),
    (GIVEN, GIVEN),
    (GIVEN, f"{LETTERS}{joined(SUMS)}\nGivens\n{grid(nines(GIVEN))}"),
    (GIVEN, json.dumps({"givens": nines(GIVEN), "cages": cages_as(CELLS)})),
    # In rows, or where no 9×9 could start so, it need not be sound.
    ("1" + "." * 15, grid(rows_of("1" + "." * 15))),
    ("1.....1.........", "1.....1........."),
    *(
        (SUDOKU, f"{title}\n{grid(nines(SUDOKU))}")
        for title in ("2024", "2021\n2022\n2023", "No. 2024010112300000", "Of 2024-01-02-12-30")
    ),
    (SUDOKU, f"{SUDOKU[:36]}\n{SUDOKU[36:72]}\n{SUDOKU[72:]}"),
    (SUDOKU, f"{SUDOKU}:a note on where this puzzle was first printed, and when:12"),
]
# No digit in its first four rows is too high for a 6×6, nor in its first 16 cells for a 4×4.
LOW = "1...2...3..4.........5..6...2...1..." + SUDOKU[36:]
REFUSED = [
    (LOW[:16], "may be a 9×9 that was cut off"),
    (LOW[:36], "may be a 9×9 that was cut off"),
    (f"{SUDOKU}\n{LOW[:36]}\n", "line 2: .* cut off"),
    (f"board,title\n{LOW[:16]},Hard", "cut off"),
    (f"https://example.org/sudoku/custom/?board={LOW[:36]}", "cut off"),
    (SUDOKU[:16], "holds the digit 5"),
    (SUDOKU[:36], "holds the digit 7"),
    (grid(nines(SIX)[:4]), "has 4 rows, expected 9"),
    (grid(nines(LOW)[:6]), "has 6 rows, expected 9"),
    ("/".join(nines(SIX)[:4]), "rows of 9"),
    (json.dumps({"board": nines(SIX)[:4]}), "has 4 rows, expected 9"),
    (grid(row[:4] for row in nines(LOW)), "9 rows have 4 cells"),
    (grid(row[:6] for row in nines(LOW)), "9 rows have 6 cells"),
    (grid(row[:6] for row in nines(SUDOKU)[:6]), "holds the digit 7"),
    (grid(rows_of(SIX)[:5]), "has 5 rows, expected 6"),
    (grid(rows_of(FOUR)).replace("..1.", ".1."), "row 2 has 3 cells, expected 4"),
    (grid(f"{row[:2]}|{row[2:4]}|{row[4:]}" for row in rows_of(SIX)), "boxes are 2 cells wide"),
    ("Club night,,,\n,,,\n" + grid(rows_of(FOUR)[:3], ",").replace(".", ""), "a gap or a row"),
    ("2024-01-02 10:30:00", "a number or a date"),
    ("2024010112300000", "a number or a date"),
    (KILLER[:120], "cut off"),
    (KILLER[:163], "no sums"),
    (KILLER[1:], "80 cells"),
    (KILLER.replace(":aa", ":a"), "cover 80 cells"),
    (KILLER.replace("zBB", "zBa"), "cage a at r1c1 is not connected to r9c9"),
    (KILLER.replace("g", "c").replace("h", "c"), "cage c at r1c6 has 10 cells"),
    (KILLER.replace(":aa", ":a."), "r1c2 is in no cage"),
    (f"{KILLER}-5", "28 cages, but 29 sums"),
    (KILLER.rpartition("-")[0], "28 cages, but 27 sums"),
    (KILLER.replace(":3-", ":18-"), "cage a at r1c1 cannot add up to 18: .* from 3 to 17"),
    (KILLER.replace(":3-", ":4-"), "add up to 406"),
    (LETTERS, "no sums follow"),
    (LETTERS + " ".join(PAIRS[1:]), "cage a at r1c1 has no sum"),
    (LETTERS + " ".join([*PAIRS, "a=4"]), "two sums, 3 and 4"),
    (LETTERS + " ".join([*PAIRS, "Z=4"]), "no such cage"),
    (LETTERS.replace("ggii", "gii") + joined(SUMS), "row 3 of the cages has 8 cells"),
    (json.dumps({"cages": cages_as([[0, 1, 2], *CELLS[1:]])}), "r1c3 is in both"),
    (json.dumps({"cages": cages_as([[0, 81], *CELLS[1:]])}), "outside"),
    (json.dumps({"cages": cages_as(CELLS, "squares")}), "each cage needs"),
]


def test_both_readers_take_small_boards_and_killers_in_every_form():
    pasted = call_js("readPasted", {"game": "sudoku", "texts": [text for _, text in READ]})
    for (board, text), found in zip(READ, pasted, strict=True):
        assert (read(text), found) == ([board], board), text


def test_both_readers_refuse_a_cut_off_board_and_bad_cages():
    pasted = call_js("readPasted", {"game": "sudoku", "texts": [text for text, _ in REFUSED]})
    for (text, cause), found in zip(REFUSED, pasted, strict=True):
        with pytest.raises(InputError, match=cause):
            read(text)
        assert found is None, text


@pytest.mark.parametrize("form", FORMS)
def test_an_export_of_all_kinds_reads_back(form):
    boards = [KILLER, FOUR, SUDOKU, SIX, SIX, GIVEN, FOUR]
    assert read(FORMS[form]([{"slot": 1, "board": board} for board in boards])) == boards


def test_grids_of_all_kinds_follow_each_other():
    boards = [FOUR, FOUR, SIX, SUDOKU, SIX]
    text = "\n".join(grid(rows_of(board)) for board in boards)
    assert read(f"{text}{LETTERS}{joined(SUMS)}\n{text}") == [*boards, KILLER, *boards]


@pytest.mark.parametrize(
    ("board", "rows"),
    [(FOUR, rows_of(FOUR)), (SIX, rows_of(SIX)), (KILLER, [*NUMBERED, [], *CORNERS])],
    ids=["4", "6", "killer"],
)
def test_a_workbook_holds_them_with_empty_cells(board, rows, tmp_path):
    cells = [[cell(one) if one.strip(".") else "<table:table-cell/>" for one in r] for r in rows]
    assert boards_in("sudoku", ods_with(tmp_path / "mine.ods", *cells))[0] == board
