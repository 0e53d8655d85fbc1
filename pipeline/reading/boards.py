"""A user's file of boards, whatever its form."""

import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.banks.store import stream_boards
from pipeline.games.plans import Row
from pipeline.games.protocol import Game
from pipeline.reading.documents import JSON_START, read_json_boards
from pipeline.reading.lines import Entry, read_text_boards
from pipeline.reading.notation import may_hold_board
from pipeline.reading.places import at
from pipeline.reading.text import Line, read_lines
from pipeline.support.console import counted, note, progress, warn
from pipeline.support.errors import InputError

MOST_LISTED = 5
QUICKLY_READ_BYTES = 1_000_000
OTHER_KINDS = {
    b"PK\x03\x04": "is a workbook or an archive; save its boards as CSV",
    b"\xd0\xcf\x11\xe0": "is an old Office file; save its boards as CSV",
    b"%PDF": "is a PDF, which cannot be read",
}


class _Skipped:
    """The first few lines that were passed over. Titles do not crowd out one like a board."""

    def __init__(self) -> None:
        self.titles: list[Line] = []
        self.doubtful: list[Line] = []
        self.counts = Counter[bool]()

    def add(self, line: Line) -> None:
        is_doubtful = may_hold_board(line.text)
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


@dataclass(frozen=True)
class BoardFile:
    """Streams its boards each time it is iterated. A row's `place` is where it was found."""

    game: Game
    path: Path
    name: str

    def __iter__(self) -> Iterator[Row]:
        return self._rows(on_title=lambda _: None)

    def check(self) -> int:
        """Read it all, and count the boards. A skipped line is named, lest it was meant as one."""
        skipped = _Skipped()
        total = 0
        with progress("Read", None, self.path.stat().st_size > QUICKLY_READ_BYTES) as advance:
            for _ in self._rows(skipped.add):
                total += 1
                advance(1)
        if not total:
            first = (skipped.doubtful + skipped.titles)[:1]
            read_as = f"; it has only titles, such as {_quoted(first)}" if first else ""
            raise InputError(f"{self.name} holds no {self.game.title} boards{read_as}.")
        skipped.report(self.name)
        return total

    def _rows(self, on_title: Callable[[Line], None]) -> Iterator[Row]:
        with self.path.open("rb") as file:
            magic = file.read(4)
        if magic in OTHER_KINDS:
            raise InputError(f"{self.name} {OTHER_KINDS[magic]}.")
        try:
            entries = self._parquet() if magic == b"PAR1" else self._text(on_title)
            for place, board, fields in entries:
                with at(place):
                    setup = self.game.parse_setup(fields)
                yield {"board": board, "place": place} | setup
        except InputError as error:
            raise InputError(f"{self.name}, {error}.") from None

    def _text(self, on_title: Callable[[Line], None]) -> Iterator[Entry]:
        lines = read_lines(self.path)
        first = next((line for line in lines if line.text.strip()), Line(1, ""))
        if JSON_START.match(first.text):
            return read_json_boards(self.game.notation, chain([first], lines))
        return read_text_boards(self.game.notation, chain([first], lines), on_title)

    def _parquet(self) -> Iterator[Entry]:
        for number, fields in enumerate(stream_boards(self.path), start=1):
            with at(f"row {number}"):
                board = self.game.notation.from_field(fields.get("board", ""))
            yield f"row {number}", board, fields


@contextmanager
def open_boards(game: Game, file: str) -> Iterator[BoardFile]:
    """`-` is standard input. A pipe is copied aside, because a file is read more than once."""
    path = Path(file)
    if file != "-" and path.is_file():
        yield BoardFile(game, path, file)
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
        yield BoardFile(game, copy, "standard input" if file == "-" else file)
