"""Pictures: small drawings whose parts become a board's fixed regions."""

import tomllib
from datetime import datetime
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Literal, Self, get_args

from pydantic import field_validator, model_validator

from pipeline.games.cats.design.shapes import BLANK, Shape, shapes_in
from pipeline.games.display import Phrase
from pipeline.games.rows import Row
from pipeline.games.sections import Label, Section

# As cats/colours.js has them.
Colour = Literal[
    "yellow", "blue", "red", "green", "purple", "orange",
    "grey", "pink", "teal", "brown", "lime", "sky",
]  # fmt: skip
COLOURS: tuple[str, ...] = get_args(Colour)
# In a row's `colours`, besides those: a region that stands out, and one in the background.
BOLD, CALM = "bold", ""
STYLED_SIZES = range(6, 11)
A_LEAP_YEAR = 2028


class Picture(Section):
    name: Label
    grid: str
    colours: dict[str, Colour]
    # Such as "02-14". A picture with a date is a daily on that day alone.
    date: str = ""

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def size(self) -> int:
        return len(self.grid.split())

    def parts_on(self, size: int) -> dict[str, Shape]:
        """By colour, in the middle of a board of that size."""
        margin = (size - self.size) // 2
        return {
            self.colours[mark]: frozenset((row + margin, column + margin) for row, column in shape)
            for mark, shape in shapes_in(self.grid.split()).items()
            if mark != BLANK
        }

    def is_drawn_on(self, row: Row) -> bool:
        regions = shapes_in(row["board"].split("/"))
        colours = zip(ascii_uppercase, row["colours"], strict=False)
        drawn = {colour: regions.get(letter) for letter, colour in colours if colour}
        return drawn == self.parts_on(len(regions))

    @field_validator("grid")
    @classmethod
    def _is_square(cls, grid: str) -> str:
        rows = grid.split()
        if len(rows) not in STYLED_SIZES or any(len(row) != len(rows) for row in rows):
            first, last = STYLED_SIZES[0], STYLED_SIZES[-1]
            raise ValueError(f"it should be a square of {first} to {last} rows, with no spaces")
        return grid

    @field_validator("date")
    @classmethod
    def _is_a_day(cls, day: str) -> str:
        try:
            return f"{datetime.strptime(f'{A_LEAP_YEAR}-{day}', '%Y-%m-%d'):%m-%d}"
        except ValueError:
            raise ValueError('it should be a month and a day, such as "02-14"') from None

    @model_validator(mode="after")
    def _parts_have_colours(self) -> Self:
        marks = set("".join(self.grid.split())) - {BLANK}
        if lacking := sorted(marks - self.colours.keys()):
            raise ValueError(f"`colours` should give {lacking[0]!r} a colour")
        if len({self.colours[mark] for mark in marks}) < len(marks):
            raise ValueError("each part needs a colour of its own, by which hints can name it")
        if not 0 < len(marks) < self.size:
            raise ValueError(f"its grid should have from 1 to {self.size - 1} parts")
        return self


def name_phrase(name: str) -> Phrase:
    return Phrase(name, "picture")


@cache
def our_pictures() -> list[Picture]:
    text = Path(__file__).with_name("pictures.toml").read_text(encoding="utf-8")
    return list(map(Picture.model_validate, tomllib.loads(text)["pictures"]))
