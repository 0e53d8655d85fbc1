"""A slot's want of a designed board, and the gallery's plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pipeline.games.cats.design.pictures import Picture
from pipeline.games.cats.design.shapes import look_alike
from pipeline.games.plans import ALIKE_DAYS, BankPlan, Want
from pipeline.games.rows import Row

Style = Literal["plain", "picture", "mirror", "pinwheel", "pieces"]

# Some pictures have no board at some level. After this many tries, any level will do.
TRIES_AT_LEVEL = 400


@dataclass(frozen=True)
class StyleWant(Want):
    # For a picture: those to choose from.
    pictures: tuple[Picture, ...] = ()
    # For pieces: which one to try first, so that a series goes through them all.
    turn: int | None = None

    def __str__(self) -> str:
        names = f" ({self.pictures[0].name})" if len(self.pictures) == 1 else ""
        return f"{super().__str__()} {self.style}{names}"

    def matches(self, row: Row) -> bool:
        is_level = self.level in (row["level"], row.get("asked_level"))
        has_picture = self.style != "picture" or any(
            one.name == row["title"] and one.is_drawn_on(row) for one in self.pictures
        )
        return self.has_form_of(row) and is_level and has_picture

    def complaint(self, row: Row) -> str:
        same = [one for one in self.pictures if one.name == row.get("title")]
        if same and not (same[0].size <= row["size"] and same[0].is_drawn_on(row)):
            return f"should have {same[0].name} as it is drawn now"
        if len(self.pictures) > 1 and not same and self.has_form_of(row):
            return f"should have another picture than {row['title']}"
        return super().complaint(row)

    def accepts(self, row: Row, attempt: int) -> bool:
        return row["level"] == self.level or (self.style == "picture" and attempt >= TRIES_AT_LEVEL)

    def is_too_like(self, row: Row, earlier: Sequence[Row]) -> bool:
        others = (other for other in earlier[-ALIKE_DAYS:] if other["style"] != "picture")
        return self.style != "picture" and any(look_alike(row["board"], o["board"]) for o in others)


@dataclass(frozen=True)
class GalleryPlan(BankPlan):
    """Each want has one picture, which is hung once, wherever the config has since moved it."""

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        hung = {row["title"] for row in rows}
        return [want for want in self.wants if _name_of(want) not in hung]

    def misfits(self, rows: Sequence[Row]) -> list[str]:
        wants = {_name_of(want): want for want in self.wants}
        return [
            want.complaint(row) if want else f"would be left out ({row['title']})"
            for row in rows
            if not ((want := wants.get(row["title"])) and want.matches(row))
        ]

    def in_order_of(self, rows: Sequence[Row]) -> Self:
        slots = {row["title"]: row["slot"] for row in rows}
        wants = sorted(self.wants, key=lambda want: slots.get(_name_of(want), len(rows) + 1))
        return replace(self, wants=wants)


def pictures_of(want: Want) -> tuple[Picture, ...]:
    return want.pictures if isinstance(want, StyleWant) else ()


def _name_of(want: Want) -> str:
    return pictures_of(want)[0].name


def picture_want(want: Want, picture: Picture) -> Want:
    return StyleWant(want.size, want.level, (picture,), style="picture")


def style_want(size: int, level: str, style: str, pictures: Sequence[Picture]) -> Want:
    if style == "plain":
        return Want(size, level)
    fitting = (one for one in pictures if style == "picture" and one.size <= size and not one.date)
    return StyleWant(size, level, tuple(fitting), style=style)
