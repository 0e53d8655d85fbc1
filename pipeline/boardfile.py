"""Finds the boards in a user's file: one a line, or in a table's `board` column."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.games.protocol import Game
from pipeline.plans import Row
from pipeline.textfile import LineError, read_lines

DELIMITERS = ",;\t"
# A row of Trap the Cat may start with a wall.
COMMENT = re.compile(r"\s*#(?![#.]{10})")


def read_boards(game: Game, path: Path, name: str) -> Iterator[Row]:
    """Each board with its line number. `name` is what messages call the file."""
    try:
        yield from _boards(game, path)
    except LineError as error:
        raise InputError(f"{name}, {error}.") from None


def _boards(game: Game, path: Path) -> Iterator[Row]:
    header: list[str] = []
    delimiter = ","
    for number, text in read_lines(path):
        if not text.strip(DELIMITERS + " ") or COMMENT.match(text):
            continue
        for mark in DELIMITERS:
            names = [cell.strip().lower() for cell in next(csv.reader([text], delimiter=mark))]
            if "board" in names:
                header, delimiter = names, mark
                break
        else:
            try:
                fields = {"board": text}
                if header:
                    cells = next(csv.reader([text], delimiter=delimiter))
                    fields = dict(zip(header, cells, strict=False))
                board = game.parse(fields.get("board", ""))
                yield {"board": board, "line": number} | game.parse_setup(fields)
            except (InputError, csv.Error) as cause:
                raise LineError(number, str(cause)) from None
