"""A slot's want of a designed board, and the plans that choose a picture for each slot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from pipeline.games.calendar import daily_date
from pipeline.games.cats.design.pictures import Picture
from pipeline.games.cats.design.shapes import look_alike
from pipeline.games.plans import BankPlan, Want
from pipeline.games.rows import Row

Style = Literal["plain", "picture", "mirror", "pinwheel", "pieces"]

MONTH = 30
# The days for which a picture rests, as long as there are others that fit.
REST = 20 * 7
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
        """Style is left out, because a picture with a date changes places with another day."""
        return row["style"] == "picture" or super().matches(row)

    def accepts(self, row: Row, attempt: int) -> bool:
        return row["level"] == self.level or (self.style == "picture" and attempt >= TRIES_AT_LEVEL)

    def is_too_like(self, row: Row, earlier: Sequence[Row]) -> bool:
        others = (other for other in earlier[-MONTH:] if other["style"] != "picture")
        return self.style != "picture" and any(look_alike(row["board"], o["board"]) for o in others)


@dataclass(frozen=True)
class GalleryPlan(BankPlan):
    """Each want has one picture, which is hung once, wherever the config has since moved it."""

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        hung = {row["title"] for row in rows}
        return [want for want in self.wants if _pictures_of(want)[0].name not in hung]

    def misfits(self, rows: Sequence[Row]) -> int:
        return len(rows) - (len(self.wants) - len(self.unfilled(rows)))


@dataclass(frozen=True)
class SeriesPlan(BankPlan):
    """Pictures are chosen from what the bank holds, so new ones do not upset their turns."""

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        last_seen = {row["title"]: row["slot"] for row in rows}
        wants = super().unfilled(rows)
        for slot, want in enumerate(wants, start=len(rows) + 1):
            if isinstance(want, StyleWant) and want.pictures:
                picture = _most_due(want, slot, last_seen)
                last_seen[picture.name] = slot
                wants[slot - len(rows) - 1] = replace(want, pictures=(picture,))
        return wants


def _pictures_of(want: Want) -> tuple[Picture, ...]:
    return want.pictures if isinstance(want, StyleWant) else ()


def _most_due(want: StyleWant, slot: int, last_seen: dict[str, int]) -> Picture:
    """One that has rested, that sits best on the board, and that has waited longest."""

    def reluctance(picture: Picture) -> tuple[bool, int, int]:
        seen = last_seen.get(picture.name, -REST)
        return slot - seen <= REST, want.size - picture.size, seen

    return min(want.pictures, key=reluctance)


def style_want(size: int, level: str, style: str, pictures: Sequence[Picture]) -> Want:
    if style == "plain":
        return Want(size, level)
    fitting = (one for one in pictures if style == "picture" and one.size <= size and not one.date)
    return StyleWant(size, level, tuple(fitting), style=style)


def with_pictures(plan: BankPlan, week: Sequence[Want], pictures: Sequence[Picture]) -> SeriesPlan:
    """The plan of a series with that week, once the pictures that have dates are on them."""
    dated = {picture.date: picture for picture in pictures if picture.date}
    wants: list[Want] = []
    monday = daily_date(1) - timedelta(daily_date(1).weekday())
    first = (daily_date(1) - monday).days
    while len(wants) < first + len(plan.wants):
        days = [monday + timedelta(len(wants) + day) for day in range(7)]
        wants += _week_of(days, week, dated, pictures)
    return SeriesPlan(plan.name, wants[first : first + len(plan.wants)])


def _week_of(
    days: list[date], week: Sequence[Want], dated: dict[str, Picture], pictures: Sequence[Picture]
) -> list[Want]:
    """A dated picture takes the nearest picture day's turn, and leaves it its own day's style."""
    styles = [want.style or "plain" for want in week]
    due = {day: dated[key] for day in range(7) if (key := f"{days[day]:%m-%d}") in dated}
    due = {
        day: one for day, one in due.items() if one.size <= week[day].size and "picture" in styles
    }
    usual = list(styles)
    for day in (day for day in due if styles[day] != "picture"):
        spare = [other for other in range(7) if styles[other] == "picture" and other not in due]
        swaps = [
            _swapped(styles, day, other) for other in sorted(spare, key=lambda o: abs(o - day))
        ]
        styles = min(swaps, key=lambda swap: _repeats([usual[-1], *swap, usual[0]]), default=styles)
    wants = [
        style_want(want.size, want.level, style, pictures)
        for want, style in zip(week, styles, strict=True)
    ]
    for day, want in enumerate(wants):
        if day in due:
            wants[day] = StyleWant(want.size, want.level, (due[day],), style="picture")
        elif isinstance(want, StyleWant):
            earlier = days[0].toordinal() // 7 * styles.count(want.style)
            wants[day] = replace(want, turn=earlier + styles[:day].count(want.style))
    return wants


def _swapped(styles: list[str], one: int, other: int) -> list[str]:
    return [styles[{one: other, other: one}.get(day, day)] for day in range(7)]


def _repeats(styles: list[str]) -> int:
    return sum(today == tomorrow for today, tomorrow in pairwise(styles))
