"""The ways in which people write a Trap the Cat board: its rows joined by `/`, or one a line."""

import re
from collections.abc import Mapping, Sequence

from pipeline.games.trap.rules import SIZE, WORD, parse_board
from pipeline.reading.notation import Lines, Notation, cells_of
from pipeline.support.errors import InputError

# But for a slip, which is then named.
ROW = re.compile(r"[.#]{5,}\S?[.#]*|[.#]*\S[.#]{5,}")
SLASHED = re.compile(r"(?:[.#] ?){5}\S*\s*/")


def _circles(text: str) -> str:
    return "".join("".join(cells_of(text)).split())


def slashed_rows(lines: Lines) -> list[str]:
    cells = (re.sub(r"^[^/]*\w\S*\s+(?=[.#]{11}/)", "", cell) for cell in cells_of(lines.first))
    boards = [parse_board(cell.partition(" # ")[0]) for cell in cells if SLASHED.search(cell)]
    lines.take(bool(boards))
    return boards


def grid(lines: Lines) -> list[str]:
    if not ROW.fullmatch(_circles(lines.first)):
        return []
    return [parse_board("/".join(_circles(line.text) for line in lines.take(SIZE)))]


class TrapNotation(Notation):
    title = "Trap the Cat"
    advice = "11 rows of '.' and '#', on lines or joined by '/'"
    formats = (slashed_rows, grid)
    setup_fields = ("tie_seed",)

    def read_setup(self, fields: Mapping[str, str]) -> dict[str, int]:
        seed = fields.get("tie_seed", "").strip().removesuffix(".0")
        if seed and not (seed.isdecimal() and len(seed) <= 10 and int(seed) <= WORD):
            raise InputError(f"tie_seed is {seed!r}, expected a whole number up to {WORD}")
        return {"tie_seed": int(seed)} if seed else {}

    def from_rows(self, rows: Sequence[Sequence[str]]) -> str:
        return parse_board("/".join("".join(row) for row in rows))

    def from_field(self, text: str) -> str:
        return parse_board(text.replace("\n", "/"))

    def is_comment(self, text: str) -> bool:
        """A row may start with a wall."""
        return super().is_comment(text) and not ROW.fullmatch(_circles(text).partition("/")[0])
