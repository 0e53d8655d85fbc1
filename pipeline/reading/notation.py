"""What a game tells the reader about the ways in which its boards are written."""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pipeline.reading.text import Line

DELIMITERS = ",;\t"
# The squares of a 4×4 board. No title has so long a word.
SHORTEST_BOARD = 16
WHOLE_NUMBER = re.compile(r"\d\d?\.0")
DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(19|20)?\d\d")
# A word beside a space or punctuation, which no row of a grid has.
PROSE = re.compile(r"[^\W\d_]{3}[\s:=.,;!?)\]]|[\s:(\[#][^\W\d_]{3}")


class Found(NamedTuple):
    line: int
    board: str


class Lines:
    """A file's lines, which can be looked at before they are taken."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._unread = iter(lines)
        self._ahead: deque[Line] = deque()

    def peek(self, count: int = 1) -> list[Line]:
        self._ahead.extend(islice(self._unread, max(0, count - len(self._ahead))))
        return list(islice(self._ahead, count))

    def take(self, count: int = 1) -> list[Line]:
        return [self._ahead.popleft() for _ in self.peek(count)]

    def __iter__(self) -> Iterator[Line]:
        while taken := self.take():
            yield taken[0]


class Notation(ABC):
    """Methods raise InputError for what is meant as a board but is wrong."""

    # The game's name, for messages.
    title: str
    # The columns of a table that `read_setup` looks at.
    setup_fields: tuple[str, ...] = ()
    # Whether a spreadsheet row with nothing in it can be part of a board.
    has_empty_rows = False

    @abstractmethod
    def in_line(self, text: str) -> list[str]:
        """The whole boards on one line: none, if it is a row of a grid or a title."""

    @abstractmethod
    def take_grids(self, lines: Lines) -> list[Found]:
        """Take the grid that starts at the next line. Taking nothing says that line is a title."""

    @abstractmethod
    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        """A board from its rows of cells."""

    @abstractmethod
    def from_field(self, text: str) -> str:
        """A board from text that is known to be one."""

    def read_setup(self, fields: Mapping[str, str]) -> dict[str, int]:
        """What else a table's columns say about a board."""
        return {}

    def is_comment(self, text: str) -> bool:
        return text.startswith(("#", "//", "```"))

    def is_answer(self, board: str, before: str) -> bool:
        """Whether a board is only the solution of the one before it."""
        return False


def cells_of(text: str) -> list[str]:
    """The cells of a spreadsheet row, or the one cell that any other line is."""
    delimiter = max(DELIMITERS, key=text.count)
    cells = [cell.strip().strip("\"'").strip() for cell in text.split(delimiter)]
    # A column with gaps is often saved as decimals.
    return [
        cell[:-2] if len(cells) > 3 and WHOLE_NUMBER.fullmatch(cell) else cell for cell in cells
    ]


def without_comment(text: str) -> str:
    """The # of "Puzzle #12" starts none."""
    return re.split(r" #(?!\d)", text, maxsplit=1)[0]


def is_spreadsheet_row(cells: Sequence[str]) -> bool:
    """Whether these are one square to a cell, even if one of the cells is spoilt."""
    long = sum(len(cell) > 2 for cell in cells)
    short = sum(map(bool, cells)) - long
    return len(cells) > 3 and (not long or (long == 1 and short > 1))


def is_prose(text: str) -> bool:
    cells = cells_of(text)
    words = " ".join(cells).strip()
    return not is_spreadsheet_row(cells) and bool(PROSE.search(words) or DATE.fullmatch(words))


def may_hold_board(text: str) -> bool:
    """A word too long for a title, which is neither a rule nor a web address."""
    long_words = [word for word in re.split(r"[\s,;]+", text) if len(word) >= SHORTEST_BOARD]
    return any(len(set(word)) > 2 and "://" not in word for word in long_words)
