"""A user's file of boards, whatever its form."""

import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pipeline.reading.documents import JSON_START, read_json_boards
from pipeline.reading.lines import OnSkip, read_text_boards
from pipeline.reading.notation import Notation
from pipeline.reading.parquet import read_parquet_boards
from pipeline.reading.places import at
from pipeline.reading.tables import Entry
from pipeline.reading.text import Line, read_lines, warn_of_guess
from pipeline.reading.workbooks import read_sheets
from pipeline.support.console import note, progress, warn
from pipeline.support.errors import InputError
from pipeline.support.words import counted

MOST_LISTED = 5
QUICKLY_READ_BYTES = 1_000_000
PARQUET = b"PAR1"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")
PICTURE_ADVICE = "The site reads screenshots of Cat Sudoku: open cats/custom/ there, and choose it"


class _Skipped:
    """The first few lines that were passed over. Titles do not crowd out one like a board."""

    def __init__(self) -> None:
        self.titles: list[Line] = []
        self.doubtful: list[Line] = []
        self.counts = Counter[bool]()

    def add(self, line: Line, is_doubtful: bool) -> None:
        self.counts[is_doubtful] += 1
        if self.counts[is_doubtful] <= MOST_LISTED:
            (self.doubtful if is_doubtful else self.titles).append(line)

    def report(self, file: str) -> None:
        if self.titles:
            note(
                f"Skipped {counted(self.counts[False], 'title')} in {file}: {_quoted(self.titles)}."
            )
        if self.doubtful:
            lines = counted(self.counts[True], "line")
            warn(f"skipped {lines} in {file} that may hold a board: {_quoted(self.doubtful)}.")


def _quoted(lines: list[Line]) -> str:
    return ", ".join(f"line {line.number} ({line.text.strip()[:30]!r})" for line in lines)


class BoardInFile(NamedTuple):
    """`fields` are a table's other columns, and `setup` is what the game makes of them."""

    place: str
    board: str
    setup: dict[str, int]
    fields: Mapping[str, str]


@dataclass(frozen=True)
class BoardFile:
    """Streams its boards each time it is iterated."""

    notation: Notation
    path: Path
    name: str

    def __iter__(self) -> Iterator[BoardInFile]:
        return self._boards(on_skip=lambda *_: None)

    def check(self) -> int:
        """Read it all, and count the boards. A skipped line is named, lest it was meant as one."""
        skipped = _Skipped()
        total = 0
        with progress("Read", None, self.path.stat().st_size > QUICKLY_READ_BYTES) as bar:
            for _ in self._boards(skipped.add):
                total += 1
                bar.advance(1)
        if not total:
            first = (skipped.doubtful + skipped.titles)[:1]
            read_as = f"; it has only titles, such as {_quoted(first)}" if first else ""
            raise InputError(
                f"{self.name} holds no {self.notation.title} boards{read_as}. "
                f"Write one as {self.notation.advice}."
            )
        skipped.report(self.name)
        return total

    def warn_of_guessed_words(self) -> None:
        """For when more than its boards will be published."""
        if self._magic not in (PARQUET, *WORKBOOKS):
            warn_of_guess(self.path, self.name)

    @cached_property
    def _magic(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(4)

    def _boards(self, on_skip: OnSkip) -> Iterator[BoardInFile]:
        if self._magic.startswith(PICTURES):
            raise InputError(f"{self.name} is a picture. {PICTURE_ADVICE}.")
        if self._magic == b"%PDF":
            raise InputError(f"{self.name} is a PDF, which cannot be read.")
        try:
            for place, board, fields in self._entries(on_skip):
                with at(place):
                    setup = self.notation.read_setup(fields)
                yield BoardInFile(place, board, setup, fields)
        except InputError as error:
            raise InputError(f"{self.name}, {error}.") from None

    def _entries(self, on_skip: OnSkip) -> Iterator[Entry]:
        if self._magic == PARQUET:
            yield from read_parquet_boards(self.notation, self.path)
        elif self._magic in WORKBOOKS:
            for sheet, lines in read_sheets(self.path, self.notation.fixed_side):
                try:
                    yield from read_text_boards(self.notation, lines, on_skip)
                except InputError as error:
                    raise InputError(f"sheet {sheet}, {error}") from None
        else:
            lines = read_lines(self.path)
            first = next((line for line in lines if line.text.strip()), Line(1, ""))
            if JSON_START.match(first.text):
                yield from read_json_boards(self.notation, chain([first], lines))
            else:
                yield from read_text_boards(self.notation, chain([first], lines), on_skip)


@contextmanager
def open_boards(notation: Notation, file: str) -> Iterator[BoardFile]:
    """`-` is standard input. A pipe is copied aside, because a file is read more than once."""
    path = Path(file)
    if file != "-" and path.is_file():
        yield BoardFile(notation, path, file)
        return
    if file != "-" and (path.is_dir() or not path.exists()):
        raise InputError(
            f"{file} {'is a folder, not a file' if path.is_dir() else 'does not exist'}."
        )
    with TemporaryDirectory() as folder:
        copy = Path(folder, "boards")
        with (
            copy.open("wb") as target,
            sys.stdin.buffer if file == "-" else path.open("rb") as pipe,
        ):
            shutil.copyfileobj(pipe, target)
        yield BoardFile(notation, copy, "standard input" if file == "-" else file)
