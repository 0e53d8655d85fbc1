"""A board as its borders: a puzz.link address, or an SBN code."""

import re
from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from pipeline.games.cats.board import MAX_SIZE, letters_of, need_of, size_of, with_need, write_board
from pipeline.games.cats.star_counts import need_from
from pipeline.games.rows import Row
from pipeline.support.console import warn
from pipeline.support.errors import InputError

# Apps that pass a link on add parameters of their own, such as "=&fbclid=…".
ADDRESS = re.compile(
    r"[?&]starbattle(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,4})/(\d{1,4})/(\d{1,4})/([0-9a-v]*)"
    r"/?=?(?:[&#]|\.?$)",
    re.I,
)
BASE_32 = "0123456789abcdefghijklmnopqrstuv"
# The size twice, the stars, a flag and the borders. A player's marks may follow.
CODE = re.compile(r"([5-9A-P])\1(\d)[We]([A-Za-z0-9_-]{7,})(?:~\S*)?")
BASE_64 = f"{digits}{ascii_uppercase}{ascii_lowercase}-_"


def is_address(text: str) -> bool:
    return bool(re.search(r"puzz\.link|pzv\.jp|\?starbattle", text, re.I))


def _edges(size: int) -> list[list[tuple[int, int]]]:
    """The pairs of squares side by side, then those one above another."""
    squares = range(size * size)
    return [
        [(square, square + 1) for square in squares if square % size < size - 1],
        [(square, square + size) for square in squares[:-size]],
    ]


def read_address(text: str) -> str:
    """A puzz.link address lists which edges are borders, five to a character."""
    if not (match := ADDRESS.search(unquote(text))):
        raise InputError("this is not the whole address of a Star Battle puzzle")
    size, height, stars = map(int, match.groups()[:3])
    need = need_from(str(stars))
    if size != height or not 1 < size <= MAX_SIZE:
        raise InputError(f"the board is {size}×{height}, but must be square and at most {MAX_SIZE}")
    bits = "".join(f"{int(mark, 32):05b}" for mark in match[4])
    half = -(-size * (size - 1) // 5) * 5
    if len(bits) != 2 * half:
        raise InputError(
            f"the address has {len(match[4])} characters of borders, expected {2 * half // 5}"
        )
    return with_need(_within_borders(size, bits[:half], bits[half:]), need)


def read_code(code: re.Match[str]) -> str:
    """An SBN code has six edges to a character, and goes down the columns for the second half."""
    size, need = BASE_64.index(code[1]), need_from(code[2])
    half = size * (size - 1)
    if len(code[3]) < (length := -(-2 * half // 6)):
        raise InputError(
            f"the SBN code has {len(code[3])} characters of borders, expected {length}"
        )
    bits = "".join(f"{BASE_64.index(mark):06b}" for mark in code[3][:length])[-2 * half :]
    by_rows = "".join(bits[half + row :: size - 1] for row in range(size - 1))
    return with_need(_within_borders(size, bits[:half], by_rows), need)


def _within_borders(size: int, *bits: str) -> str:
    regions = [{square} for square in range(size * size)]
    for edges, borders in zip(_edges(size), bits, strict=True):
        for (one, other), border in zip(edges, borders, strict=False):
            if border == "0" and regions[one] is not regions[other]:
                regions[one] |= regions[other]
                for square in regions[other]:
                    regions[square] = regions[one]
    labels = [min(region) for region in regions]
    if len(set(labels)) != size:
        raise InputError(f"the board has {len(set(labels))} regions, expected {size}")
    return write_board(labels)


def write_address(board: str) -> str:
    size, squares = size_of(board), letters_of(board)
    data = ""
    for edges in _edges(size):
        bits = "".join(str(int(squares[one] != squares[other])) for one, other in edges)
        data += "".join(
            BASE_32[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5)
        )
    return f"https://puzz.link/p?starbattle/{size}/{size}/{need_of(board)}/{data}"


def export_addresses(rows: Sequence[Row]) -> str:
    if split := {row["slot"] for row in rows if has_split_region(row["board"])}:
        slots = ", ".join(map(str, sorted(split)))
        warn(f"an address cannot hold split regions, so these slots are left out: {slots}.")
    return "".join(f"{write_address(row['board'])}\n" for row in rows if row["slot"] not in split)


def has_split_region(board: str) -> bool:
    """Borders alone cannot say that two pieces are one region."""
    try:
        read_address(write_address(board))
    except InputError:
        return True
    return False
