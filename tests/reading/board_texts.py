"""Boards, and the ways in which people write and save them."""

from pipeline.games import load_game
from pipeline.games.cats.board import letters_of, need_of, with_need, write_board
from pipeline.reading.boards import BoardFile

CATS = "AABCC/ABBCD/ABCCD/AEEED/EEDDD"
# It has one solution with two cats, and several with one.
TWO_CATS = (
    "2:ABBBBBCCC/ABBBBDCCC/AAABDDDCD/EAEBDDDDD/EEEDDDDDF/EEEEGGGFF/EEEHHGGGF/IIIHHHGGF/IIIHHHHGF"
)
SUDOKU = "." * 10 + "56789123789123456234567891567891234891234567345678912678912345912345678"
ANSWER = "1234567894" + SUDOKU[10:]
TRAP = "#" + "." * 10 + "/..........." * 10


def alike(game, board):
    return with_need(write_board(letters_of(board)), need_of(board)) if game == "cats" else board


def boards_in(game, path):
    file = BoardFile(load_game(game).notation, path.read_bytes(), path.name)
    file.check()
    return [alike(game, found.board) for found in file]


def grid(rows, between=""):
    return "".join(between.join(row) + "\n" for row in rows)


def nines(board):
    return [board[start : start + 9] for start in range(0, 81, 9)]


def boxed(board):
    rows = [f"| {' '.join(r[:3])} | {' '.join(r[3:6])} | {' '.join(r[6:])} |" for r in nines(board)]
    rule = ["+-------+-------+-------+"]
    return grid(rule + rows[:3] + rule + rows[3:6] + rule + rows[6:] + rule)


def numbers(board):
    return [[ord(letter) - ord("A") for letter in row] for row in board.split("/")]


FORMS = {
    "cats": {
        "line": lambda board: f"{board}\n",
        "letters": lambda board: grid(board.split("/")),
        "spaced": lambda board: grid(board.lower().split("/"), " "),
        "cells": lambda board: grid([[str(n + 8) for n in row] for row in numbers(board)], ";"),
        "emoji": lambda board: grid([[chr(0x1F7E0 + n) for n in row] for row in numbers(board)]),
        "titled": lambda board: "Queens\n" + grid(board.split("/")) + "\n",
        "link": lambda board: (
            f"https://example.org/cats/custom/?board={board.replace('/', '%2F')}\n"
        ),
    },
    "sudoku": {
        "zeros": lambda board: f"ab12 {board.replace('.', '0')}  1.5 # level 2\n",
        "dashes": lambda board: grid(nines(board.replace(".", "-"))) + "\n",
        "boxed": boxed,
        "headed": lambda board: "#B01-02-2025\n[Puzzle]\n" + grid(nines(board.replace(".", "X"))),
        "cells": lambda board: grid(nines(board), "\t").replace(".", ""),
    },
}
SAVINGS = {
    "plain": str.encode,
    "mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "title": lambda text: (
        f"Café list, 12 March\n\n{text}".encode("cp1252", "strict")
        if text.isascii()
        else text.encode()
    ),
    "untidy": lambda text: "".join(f"  {line} \n\n" for line in text.splitlines()).encode(),
}
