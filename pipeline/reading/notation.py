"""What a game tells the reader: the formats in which its boards are written."""

import csv
import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import Any

from pipeline.reading.text import Line, as_typed

DELIMITERS = ",;\t"
DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(19|20)?\d\d")
RULE = re.compile(r"[-–—=+*~|:!,;\s\u2500-\u257f]+|\s*[.']-[-.'+]*\s*")
# A column with gaps is often saved as decimals.
WHOLE_NUMBER = re.compile(r"(?<=^\d)\.0$|(?<=^\d\d)\.0$")
# Longer than any row of any game, and shorter than a whole board without slashes.
LONGEST_ROW = 60
MOST_FILLERS = 100_000

# Where a board is, the board, and its table's other fields. Any other line has an empty board,
# its text as `line`, and a `title` or a `warning` if the user should hear of it.
Entry = tuple[str, str, Mapping[str, str]]


class Lines:
    """A file's lines as they were typed, which can be looked at before they are taken."""

    def __init__(
        self, lines: Iterable[Line], is_filler: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._fillers = deque[Line](maxlen=MOST_FILLERS)
        self._unread = self._with_content(lines, is_filler)
        self._ahead: list[Line] = []
        self.last = Line(0, "")

    def _with_content(
        self, lines: Iterable[Line], is_filler: Callable[[str], bool]
    ) -> Iterator[Line]:
        for line in lines:
            if is_filler(as_typed(line.text)):
                self._fillers.append(line)
            else:
                yield line

    def peek(self, count: int, skip: int = 0) -> list[Line]:
        self._ahead += islice(self._unread, max(0, skip + count - len(self._ahead)))
        return [Line(number, as_typed(text)) for number, text in self._ahead[skip : skip + count]]

    def fillers_around(self, count: int) -> list[Line]:
        """The empty and ruled lines before, among and after the next lines."""
        after = self.peek(1, skip=count)
        while self._fillers and self._fillers[0].number < self.last.number:
            self._fillers.popleft()
        found = takewhile(lambda line: not after or line < after[0], self._fillers)
        return [Line(number, as_typed(text)) for number, text in found]

    def texts(self, count: int) -> list[str]:
        return [line.text for line in self.peek(count)]

    @property
    def first(self) -> str:
        return "".join(self.texts(1)).strip()

    def take(self, count: int = 1) -> list[Line]:
        taken = self.peek(count)
        del self._ahead[:count]
        self.last = taken[-1] if taken else self.last
        return taken

    def as_written(self) -> Iterator[Line]:
        """Takes the rest, for a table, whose titles keep their own punctuation."""
        ahead, self._ahead = self._ahead, []
        return chain(ahead, self._unread)


# A format looks at the next lines. If they are its own it takes them, and gives their boards or
# raises InputError. Otherwise it steps aside, by taking nothing and giving no board. A line that
# is taken for no board is passed over in silence.
Format = Callable[[Lines], Sequence[str]]


class Notation(ABC):
    # The game's name, and a form that works, for messages.
    title: str
    advice: str
    # In the order in which they are tried. A line that none takes is a title.
    formats: Sequence[Format]
    # The columns of a table that say more about its board.
    setup_fields: tuple[str, ...] = ()

    @abstractmethod
    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        """A board from its rows of cells, or InputError."""

    @abstractmethod
    def from_field(self, text: str) -> str:
        """A board from text that is known to be one, or InputError."""

    def is_row(self, text: str) -> bool:
        """Whether a string in a list is one row, and not a whole board."""
        return "/" not in text and len(text) < LONGEST_ROW

    def is_record(self, value: Any) -> bool:
        """Whether a value of JSON, or a table's row, is one board in parts, for `from_record`."""
        return False

    def from_record(self, value: Any) -> str:
        raise NotImplementedError

    def side_of_grid(self, cells: Iterable[str], width: int) -> int:
        """For a sheet, if its blanks may be empty cells, which a workbook does not keep."""
        return 0

    def read_setup(self, fields: Mapping[str, str]) -> dict[str, int]:
        """What else a table's columns say about a board."""
        return {}

    def with_remarks(self, entries: Iterable[Entry]) -> Iterable[Entry]:
        """A whole file's entries, once its other lines have had their say about its boards."""
        return entries

    def is_filler(self, text: str) -> bool:
        """Whether a line is empty or only ruling, so that no format need see it."""
        return not any(cells_of(text)) or bool(RULE.fullmatch(text))

    def is_comment(self, text: str) -> bool:
        """The # of "#12" numbers a board."""
        return bool(re.match(r"#(?!\d)|//|```", text))

    def is_played_on(self, board: str, before: str) -> bool:
        """Whether a board is only the one before it, partly or wholly solved."""
        return False

    def is_solved(self, board: str) -> bool:
        return False


def on_one_line(boards_in: Callable[[str], Sequence[str]]) -> Format:
    def take(lines: Lines) -> Sequence[str]:
        boards = boards_in(without_comment(lines.first))
        lines.take(bool(boards))
        return boards

    return take


def delimiter_of(text: str) -> str:
    return max(DELIMITERS, key=text.count)


def cells_of(text: str) -> list[str]:
    """Those of a spreadsheet's row, or of a list in source code. Any other line is one cell."""
    text = re.sub(r"^\s*[\[({]+|[\])}]+[,;]?\s*$", "", text)
    cells = text.split(delimiter := delimiter_of(text))
    with suppress(csv.Error):
        if '"' in text:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [WHOLE_NUMBER.sub("", cell.strip().strip("\"'").strip()) for cell in cells]


def without_comment(text: str) -> str:
    """Neither "Puzzle #12" nor the colour #aa88dd starts one."""
    return re.split(r" #(?!\d|[0-9a-fA-F]{6}\b)", text, maxsplit=1)[0]
