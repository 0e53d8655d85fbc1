"""Which picture a series has on which day: those with dates on them, and the rest in turn."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from pipeline.games.calendar import daily_date
from pipeline.games.cats.design.pictures import Picture
from pipeline.games.cats.design.wants import StyleWant, picture_want, pictures_of, style_want
from pipeline.games.plans import PICTURE, BankPlan, Change, Want
from pipeline.games.rows import Row

# The days for which a picture rests, as long as there are others that fit.
REST = 20 * 7


class Showings:
    """The slots in which each picture comes, before and after the one that is being filled."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.slots = defaultdict[str, list[int]](list)
        for row in (row for row in rows if row["title"]):
            self.slots[row["title"]].append(row["slot"])

    def days_from(self, slot: int, picture: Picture) -> int:
        return min((abs(slot - at) for at in self.slots[picture.name]), default=slot + REST)

    def by_turn(self, want: Want, slot: int, present: str = "") -> list[Picture]:
        """First those that have rested, that sit best on the board, and have waited longest."""

        def reluctance(picture: Picture) -> tuple[bool, bool, int, int]:
            days = self.days_from(slot, picture)
            return days <= REST, picture.name != present, want.kind.size - picture.size, -days

        return sorted(pictures_of(want), key=reluctance)

    def choose(self, want: Want, slot: int, present: str = "") -> Want:
        """The want with one picture. The `present` one stays, if it has rested."""
        if not pictures_of(want):
            return want
        picture = self.by_turn(want, slot, present)[0]
        self.slots[picture.name].append(slot)
        return picture_want(want.kind, picture)


@dataclass(frozen=True)
class SeriesPlan(BankPlan):
    """Pictures are chosen from what the bank holds, so new ones do not upset their turns."""

    def unfilled(self, rows: Sequence[Row]) -> list[Want]:
        showings, wants = Showings(rows), super().unfilled(rows)
        return [showings.choose(want, slot) for slot, want in enumerate(wants, len(rows) + 1)]

    def changes(
        self,
        rows: Sequence[Row],
        first: int,
        stale: Collection[int] = (),
        known_pictures: Collection[str] = (),
        specials: Collection[int] = (),
    ) -> dict[int, Change]:
        changes = super().changes(rows, first, stale)
        shown = {row["title"] for row in rows}
        added = [name for name in self.pictures if name not in {*known_pictures, *shown}]
        turns: dict[int, Change] = {}
        for name in added:
            turns |= dict(self._turns_for(name, rows, first, {*turns, *specials}))
        changes = {slot: change for slot, change in changes.items() if slot not in turns}
        changing = {*changes, *turns}
        showings = Showings(row for row in rows if row["slot"] not in changing)
        for slot, (want, _) in turns.items():
            showings.choose(want, slot)
        for slot, (want, why) in changes.items():
            row = rows[slot - 1]
            # On a board of another size, another of ours may sit better.
            stays = row["size"] == want.kind.size or row["title"] in self.pictures
            changes[slot] = Change(showings.choose(want, slot, row["title"] if stays else ""), why)
        return dict(sorted((changes | turns).items()))

    def _turns_for(
        self, name: str, rows: Sequence[Row], first: int, taken: Collection[int]
    ) -> Iterator[tuple[int, Change]]:
        """An added picture takes a day from one of ours whenever it has rested. No other moves."""
        days = [
            (row["slot"], want, picture)
            for want, row in zip(self.wants[first - 1 :], rows[first - 1 :], strict=False)
            for picture in pictures_of(want)
            if picture.name == name and row["slot"] not in taken
            if row["title"] not in self.pictures
        ]
        best_size, last = min((want.kind.size for _, want, _ in days), default=0), -REST
        for slot, want, picture in days:
            if want.kind.size == best_size and slot - last > REST:
                yield (
                    slot,
                    Change(picture_want(want.kind, picture), f"should have {name}, which is new"),
                )
                last = slot


def another_picture(want: Want, rows: Sequence[Row], slot: int) -> Want:
    """For a day that is rerolled: each time another that has rested, or else the one it has."""
    row, showings = rows[slot - 1], Showings(rows)
    rested = [one for one in showings.by_turn(want, slot) if showings.days_from(slot, one) > REST]
    if rested:
        return picture_want(want.kind, rested[len(row["former"]) % len(rested)])
    return Showings(other for other in rows if other is not row).choose(want, slot, row["title"])


def with_pictures(
    plan: BankPlan, week: Sequence[Want], pictures: Sequence[Picture], own: Sequence[Picture]
) -> SeriesPlan:
    """The plan of a series with that week, once the pictures that have dates are on them."""
    dated = {picture.date: picture for picture in pictures if picture.date}
    wants: list[Want] = []
    monday = daily_date(1) - timedelta(daily_date(1).weekday())
    first = (daily_date(1) - monday).days
    while len(wants) < first + len(plan.wants):
        days = [monday + timedelta(len(wants) + day) for day in range(7)]
        wants += _week_of(days, week, dated, pictures)
    taking_turns = {one.name for want in week for one in pictures_of(want) if one in own}
    wants = wants[first : first + len(plan.wants)]
    return SeriesPlan(plan.name, wants, pictures=tuple(sorted(taking_turns)))


def _week_of(
    days: list[date], week: Sequence[Want], dated: dict[str, Picture], pictures: Sequence[Picture]
) -> list[Want]:
    """A dated picture takes the nearest picture day's turn, and leaves it its own day's style."""
    styles = [want.kind.style for want in week]
    due = {day: dated[key] for day in range(7) if (key := f"{days[day]:%m-%d}") in dated}
    due = {day: one for day, one in due.items() if has_room(week, day, one)}
    usual = list(styles)
    for day in (day for day in due if styles[day] != PICTURE):
        spare = [other for other in range(7) if styles[other] == PICTURE and other not in due]
        swaps = [
            _swapped(styles, day, other) for other in sorted(spare, key=lambda o: abs(o - day))
        ]
        styles = min(swaps, key=lambda swap: _repeats([usual[-1], *swap, usual[0]]), default=styles)
    wants = [
        style_want(want.kind._replace(style=style), pictures)
        for want, style in zip(week, styles, strict=True)
    ]
    for day, want in enumerate(wants):
        if day in due:
            wants[day] = picture_want(want.kind, due[day])
        elif isinstance(want, StyleWant):
            earlier = days[0].toordinal() // 7 * styles.count(want.kind.style)
            wants[day] = replace(want, turn=earlier + styles[:day].count(want.kind.style))
    return wants


def has_room(week: Sequence[Want], weekday: int, dated: Picture) -> bool:
    return dated.size <= week[weekday].kind.size and any(
        want.kind.style == PICTURE for want in week
    )


def _swapped(styles: list[str], one: int, other: int) -> list[str]:
    return [styles[{one: other, other: one}.get(day, day)] for day in range(7)]


def _repeats(styles: list[str]) -> int:
    return sum(today == tomorrow for today, tomorrow in pairwise(styles))
