"""The ways in which people write a cat board: letters, digits, coloured squares or an address."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt
from urllib.parse import unquote

from pipeline.errors import InputError
from pipeline.games.cats.board import MAX_SIZE, board_from_rows, size_of, write_board
from pipeline.reading.notation import (
    DATE,
    Found,
    Lines,
    Notation,
    cells_of,
    is_prose,
    is_spreadsheet_row,
)
from pipeline.reading.text import Line, LineError

ADDRESS = re.compile(r"\?starbattle(?:_edit)?/(\d{1,4})/(\d{1,4})/(\d{1,4})/([0-9a-v]*)/?$", re.I)
LINKED_BOARD = re.compile(r"[?&]board=([^&#]*)")
BASE_32 = "0123456789abcdefghijklmnopqrstuv"
ANSWER_ROW = re.compile(r"[._-]*[^._-][._-]*")


class CatsNotation(Notation):
    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        return board_from_rows(rows)

    def from_field(self, text: str) -> str:
        text = text.strip()
        if linked := LINKED_BOARD.search(text):
            text = unquote(linked[1])
        elif _is_address(text):
            return read_address(text)
        rows = [_labels(row) for row in re.split(r"[/\n]", text) if row.strip()]
        if len(rows) == 1 and len(rows[0]) > 1:
            squares, size = rows[0], isqrt(len(rows[0]))
            if size * size != len(squares):
                raise InputError(
                    "expected rows of letters joined by '/', such as AABB/ACBB/CCDB/CDDD"
                )
            rows = [squares[start : start + size] for start in range(0, len(squares), size)]
        return board_from_rows(rows)

    def in_line(self, text: str) -> list[str]:
        fields = [field for field in cells_of(text.partition(" #")[0]) if field]
        boards = []
        for field in fields:
            words = [word for word in field.split() if _is_whole_board(word)]
            if (
                " /" in field
                or "/ " in field
                or (words and field.count("/") > sum(w.count("/") for w in words) + 2)
            ):
                words = [field] if field.count("/") > 2 and not _is_address(field) else words
            boards += [self.from_field(word) for word in words]
        return boards

    def take_grids(self, lines: Lines) -> list[Found]:
        ahead = lines.peek(MAX_SIZE + 2)
        first = ahead[0]
        if board := _grid_at(ahead):
            size = size_of(board)
            lines.take(size)
            answer = ["".join(_labels(line.text)) for line in lines.peek(size)]
            if len(answer) == size and all(ANSWER_ROW.fullmatch(row) for row in answer):
                lines.take(size)
            return [Found(first.number, board)]
        labels = _labels(first.text)
        if len(labels) in (16, 25) and len(set(labels)) == isqrt(len(labels)):
            return [Found(lines.take()[0].number, self.from_field(first.text))]
        if not labels or is_prose(first.text) or _is_heading(ahead):
            return []
        raise _fault_in_grid(ahead)


def _is_address(text: str) -> bool:
    return bool(re.search(r"puzz\.link|pzv\.jp|\?starbattle", text, re.I))


def _is_whole_board(word: str) -> bool:
    if "://" in word or _is_address(word):
        return _is_address(word) or bool(LINKED_BOARD.search(word))
    is_slashed = word.count("/") > 1 or (
        word.count("/") == 1 and re.fullmatch(r"[A-Z]{2}/[A-Z]{2}", word)
    )
    is_run = word.isalnum() and len(word) > MAX_SIZE and isqrt(len(word)) ** 2 == len(word)
    return bool(is_slashed and not DATE.fullmatch(word)) or is_run


def _labels(text: str) -> list[str]:
    """A row's squares: its cells or words if they are short, or else its characters."""
    if is_spreadsheet_row(cells := cells_of(text.replace("\ufe0f", ""))):
        return [cell for cell in cells if cell]
    words = " ".join(cells_of(text.replace("\ufe0f", "").replace("|", " "))).split()
    is_numbered = all(re.fullmatch(r"\d\d?|.", word) for word in words)
    return words if len(words) > 2 and is_numbered else list("".join(words))


def _grid_at(lines: Sequence[Line]) -> str | None:
    size = len(_labels(lines[0].text)) if lines else 0
    if size < 2 or len(lines) < size:
        return None
    try:
        return board_from_rows([_labels(line.text) for line in lines[:size]])
    except InputError:
        return None


def _is_heading(lines: list[Line]) -> bool:
    """One word, as opposed to a row of a grid that is one too many or cut short."""
    if not _grid_at(lines[1:]):
        word = "".join(_labels(lines[0].text))
        stands_alone = all(
            is_prose(line.text) or abs(len(_labels(line.text)) - len(word)) > 1
            for line in lines[1:2]
        )
        return word.istitle() and stands_alone
    size = len(_labels(lines[1].text))
    own, below = (
        _labels(lines[0].text),
        {label for line in lines[1 : size + 1] for label in _labels(line.text)},
    )
    return (
        len(set(own) - below) > 1
        or len(own) < size - 1
        or (len(own) != size and not set(own) & below)
    )


def _fault_in_grid(lines: list[Line]) -> InputError:
    """Why the lines that follow each other from here are not a board."""
    block = [lines[0]]
    for line in lines[1:]:
        if line.number != block[-1].number + 1 or is_prose(line.text):
            break
        block.append(line)
    rows = [_labels(line.text) for line in block]
    size = Counter(map(len, rows)).most_common(1)[0][0]
    if size > MAX_SIZE:
        return InputError(f"a row has {size} squares, and the limit is {MAX_SIZE}")
    for number, (line, row) in enumerate(zip(block[:size], rows, strict=False), start=1):
        if len(row) != size:
            return LineError(line.number, f"row {number} has {len(row)} squares, expected {size}")
    if len(rows) < size or (len(rows) % size and _grid_at(block[1:])):
        return InputError(f"the grid here is {size} squares wide, but its rows number {len(rows)}")
    try:
        board_from_rows(rows[:size])
    except InputError as fault:
        return fault
    return InputError("this is neither a board nor a title")


def _edges(size: int) -> list[list[tuple[int, int]]]:
    """The pairs of squares side by side, then those one above another."""
    squares = range(size * size)
    return [
        [(square, square + 1) for square in squares if square % size < size - 1],
        [(square, square + size) for square in squares[:-size]],
    ]


def read_address(text: str) -> str:
    """A puzz.link address lists which edges are borders, five to a character."""
    if not (match := ADDRESS.search(text)):
        raise InputError("this is not the whole address of a Star Battle puzzle")
    size, height, stars = map(int, match.groups()[:3])
    refuse_other_stars(str(stars))
    if size != height or not 1 < size <= MAX_SIZE:
        raise InputError(f"the board is {size}×{height}, but must be square and at most {MAX_SIZE}")
    bits = "".join(f"{int(mark, 32):05b}" for mark in match[4])
    half = -(-size * (size - 1) // 5) * 5
    if len(bits) != 2 * half:
        raise InputError(
            f"the address has {len(match[4])} characters of borders, expected {2 * half // 5}"
        )
    regions = [{square} for square in range(size * size)]
    for edges, borders in zip(_edges(size), (bits[:half], bits[half:]), strict=True):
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
    size, squares = size_of(board), board.replace("/", "")
    data = ""
    for edges in _edges(size):
        bits = "".join(str(int(squares[one] != squares[other])) for one, other in edges)
        data += "".join(
            BASE_32[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5)
        )
    return f"https://puzz.link/p?starbattle/{size}/{size}/1/{data}"


def has_split_region(board: str) -> bool:
    """Borders alone cannot say that two pieces are one region."""
    try:
        read_address(write_address(board))
    except InputError:
        return True
    return False


def refuse_other_stars(stars: str) -> None:
    if stars.strip() not in ("", "1"):
        name = {"2": "two", "3": "three"}.get(stars.strip(), stars.strip()[:9])
        raise InputError(f"{name}-star puzzles are not supported")
