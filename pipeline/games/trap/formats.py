"""The ways in which people write a Trap the Cat board: its rows joined by `/`, or one a line."""

import re
from collections.abc import Mapping, Sequence

from pipeline.games.trap.rules import SIZE, WORD, parse_board
from pipeline.reading.notation import Found, Lines, Notation, cells_of
from pipeline.support.errors import InputError

# Such as "#1 " or "Monday: ", before a board on its line.
LABEL = re.compile(r"^[^/]*\w\S*\s+(?=[.#]{11}/)")


class TrapNotation(Notation):
    title = "Trap the Cat"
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

    def in_line(self, text: str) -> list[str]:
        fields = [field for field in cells_of(text) if "/" in field and _is_mostly_circles(field)]
        return [parse_board(LABEL.sub("", field.partition(" # ")[0])) for field in fields]

    def is_comment(self, text: str) -> bool:
        """A row may start with a wall."""
        return super().is_comment(text) and not _is_mostly_circles(cells_of(text)[0])

    def take_grids(self, lines: Lines) -> list[Found]:
        if not _is_mostly_circles(lines.peek()[0].text):
            return []
        rows = lines.take(SIZE)
        return [Found(rows[0].number, self.from_rows([cells_of(row.text) for row in rows]))]


def _is_mostly_circles(text: str) -> bool:
    marks = re.sub(r"[\s,;/]", "", text)
    return marks.count(".") + marks.count("#") > 0.7 * len(marks)
