"""A slot's want of a designed board, and the gallery's plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pipeline.games.cats.design.pictures import Picture
from pipeline.games.plans import PICTURE, PLAIN, BankPlan, Kind, Want
from pipeline.games.rows import Row

Style = Literal["plain", "picture", "mirror", "pinwheel", "pieces"]


@dataclass(frozen=True)
class StyleWant(Want):
    # For a picture: those to choose from.
    pictures: tuple[Picture, ...] = ()
    # For pieces: which one to try first, so that a series goes through them all.
    turn: int | None = None

    def __str__(self) -> str:
        names = f" ({self.pictures[0].name})" if len(self.pictures) == 1 else ""
        return f"{self.kind}{names}"

    def matches(self, row: Row) -> bool:
        pictures = (one for one in self.pictures if one.name == row["title"])
        return super().matches(row) and (
            self.kind.style != PICTURE or any(one.is_drawn_on(row) for one in pictures)
        )

    def complaint(self, row: Row) -> str:
        same = [one for one in self.pictures if one.name == row.get("title")]
        if same and not (same[0].size <= row["size"] and same[0].is_drawn_on(row)):
            return f"should have {same[0].name} as it is drawn now"
        if len(self.pictures) > 1 and not same and self.has_form_of(row):
            return f"should have another picture than {row['title']}"
        return super().complaint(row)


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


def picture_want(kind: Kind, picture: Picture) -> Want:
    return StyleWant(kind._replace(style=PICTURE), (picture,))


def style_want(kind: Kind, pictures: Sequence[Picture]) -> Want:
    if kind.style == PLAIN:
        return Want(kind)
    fitting = (one for one in pictures if one.size <= kind.size and not one.date)
    return StyleWant(kind, tuple(fitting) if kind.style == PICTURE else ())
