"""A user's file of boards, whatever its form."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pipeline.reading.binary_tables import read_parquet, read_workbook
from pipeline.reading.documents import read_document
from pipeline.reading.lines import OnSkip, Skip
from pipeline.reading.notation import Entry, Notation
from pipeline.reading.text import at, decode, warn_of_guess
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
    """The first few of each kind, so that titles do not crowd out a line like a board."""

    def __init__(self) -> None:
        self.listed = defaultdict[Skip, list[str]](list)
        self.counts = Counter[Skip]()

    def add(self, kind: Skip, what: str) -> None:
        self.counts[kind] += 1
        if self.counts[kind] <= MOST_LISTED:
            self.listed[kind].append(what)

    def report(self, file: str) -> None:
        for kind, count in self.counts.items():
            noun, reason = kind.value
            what = f"{counted(count, noun)} in {file}{reason}: {', '.join(self.listed[kind])}."
            if kind is Skip.TITLE:
                note(f"Skipped {what}")
            elif kind is Skip.GUESS:
                warn(f"{file}, {self.listed[kind][0]}.")
            else:
                warn(f"skipped {what}")


class BoardInFile(NamedTuple):
    """`fields` are a table's other columns, and `setup` is what the game makes of them."""

    place: str
    board: str
    setup: dict[str, int]
    fields: Mapping[str, str]


@dataclass(frozen=True)
class BoardFile:
    """Finds its boards afresh each time it is iterated, since a file may hold millions."""

    notation: Notation
    content: bytes
    name: str

    def __iter__(self) -> Iterator[BoardInFile]:
        return self._boards(on_skip=lambda *_: None)

    def check(self, most: int | None = None) -> int:
        """Read it all, and count the boards. A skipped line is named, lest it was meant as one."""
        skipped = _Skipped()
        total = 0
        with progress("Read", None, len(self.content) > QUICKLY_READ_BYTES) as bar:
            for _ in self._boards(skipped.add):
                total += 1
                bar.advance(1)
                if most and total > most:
                    limit = counted(most, "board")
                    raise InputError(f"{self.name} holds more than {limit}, which is the limit.")
        if not total:
            firsts = [f"{kind.value[0]}s, such as {one[0]}" for kind, one in skipped.listed.items()]
            read_as = f"; it has only {', and '.join(firsts)}" if firsts else ""
            raise InputError(
                f"{self.name} holds no {self.notation.title} boards{read_as}. "
                f"Write one as {self.notation.advice}."
            )
        skipped.report(self.name)
        return total

    def warn_of_guessed_words(self) -> None:
        """For when more than its boards will be published."""
        if not self.content.startswith((PARQUET, *WORKBOOKS)):
            warn_of_guess(self.name, self._decoded[1])

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        return decode(self.content)

    def _boards(self, on_skip: OnSkip) -> Iterator[BoardInFile]:
        if self.content.startswith(PICTURES):
            raise InputError(f"{self.name} is a picture. {PICTURE_ADVICE}.")
        if self.content.startswith(b"%PDF"):
            raise InputError(f"{self.name} is a PDF, which cannot be read.")
        try:
            for place, board, fields in self.notation.with_remarks(self._entries(on_skip)):
                if board:
                    with at(place):
                        setup = self.notation.read_setup(fields)
                    yield BoardInFile(place, board, setup, fields)
                elif "title" in fields:
                    on_skip(Skip.TITLE, fields["title"])
                elif "warning" in fields:
                    on_skip(Skip.GUESS, fields["warning"])
        except InputError as error:
            raise InputError(f"{self.name}, {error}.") from None

    def _entries(self, on_skip: OnSkip) -> Iterator[Entry]:
        if self.content.startswith(PARQUET):
            return read_parquet(self.notation, self.content)
        if self.content.startswith(WORKBOOKS):
            return read_workbook(self.notation, self.content, on_skip)
        return read_document(self.notation, self._decoded[0], on_skip)


def open_boards(notation: Notation, file: str) -> BoardFile:
    """`-` is standard input."""
    if file == "-":
        return BoardFile(notation, sys.stdin.buffer.read(), "standard input")
    if (path := Path(file)).is_dir():
        raise InputError(f"{file} is a folder, not a file.")
    if not path.exists():
        raise InputError(f"{file} does not exist.")
    return BoardFile(notation, path.read_bytes(), file)


def one_board(notation: Notation, text: str, name: str) -> BoardInFile:
    """From text in any form that a file may have."""
    boards = BoardFile(notation, text.encode(errors="replace"), name)
    boards.check(most=1)
    return next(iter(boards))
