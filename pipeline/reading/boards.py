"""A user's file of boards, whatever its form."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.console import counted, note, progress
from pipeline.errors import InputError
from pipeline.games.protocol import Game
from pipeline.plans import Row
from pipeline.reading.documents import JSON_START, read_json_boards
from pipeline.reading.lines import Entry, read_text_boards
from pipeline.reading.places import at
from pipeline.reading.text import Line, read_lines
from pipeline.store import stream_boards

MOST_TITLES_LISTED = 5
QUICKLY_READ_BYTES = 1_000_000
OTHER_KINDS = {
    b"PK\x03\x04": "is a workbook or an archive; save its boards as CSV",
    b"\xd0\xcf\x11\xe0": "is an old Office file; save its boards as CSV",
    b"%PDF": "is a PDF, which cannot be read",
}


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
        titles: list[Line] = []
        skipped = 0

        def on_title(line: Line) -> None:
            nonlocal skipped
            skipped += 1
            if skipped <= MOST_TITLES_LISTED:
                titles.append(line)

        total = 0
        with progress("Read", None, self.path.stat().st_size > QUICKLY_READ_BYTES) as advance:
            for _ in self._rows(on_title):
                total += 1
                advance(1)
        shown = ", ".join(f"line {line.number} ({line.text.strip()[:30]!r})" for line in titles)
        if not total:
            read_as = (
                f"; it has only titles, such as {shown.partition(', line')[0]}" if titles else ""
            )
            raise InputError(f"{self.name} holds no {self.game.title} boards{read_as}.")
        if titles:
            note(f"Skipped {counted(skipped, 'title')} in {self.name}: {shown}.")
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
