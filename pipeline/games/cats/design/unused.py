"""The operator's pictures that the config gives no place, each with the reason."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from pipeline.games.cats.design.pictures import Picture
from pipeline.games.cats.design.turns import has_room
from pipeline.games.cats.design.wants import pictures_of
from pipeline.games.plans import Want
from pipeline.support.words import listed

Week = Sequence[Want]


def named_twice(names: Sequence[str], key: str) -> Iterator[str]:
    for name, count in Counter(names).items():
        if count > 1:
            yield f"{key} has the picture {name} {count} times, and only one is used"


def without_a_turn(
    own: Sequence[Picture], weeks: Sequence[Week], hung: Collection[str]
) -> Iterator[str]:
    shown = {one.name for week in weeks for want in week for one in pictures_of(want)}
    for picture in own:
        if not picture.date and picture.name not in {*shown, *hung}:
            yield (
                f"the picture {picture.name} is not used: it is not in cats.gallery, and no series "
                f"has a picture day of size {picture.size} or more"
            )


def without_their_day(
    own: Sequence[Picture], every: Sequence[Picture], weeks: Sequence[Week], days: Sequence[date]
) -> Iterator[str]:
    dated = {picture.date: picture for picture in every}
    for picture in (one for one in every if one.date):
        due = [day for day in days if f"{day:%m-%d}" == picture.date]
        winner = dated[picture.date]
        if due and winner is not picture and (picture in own or winner in own):
            ours = [one.name for one in (picture, winner) if one not in own]
            way_out = "".join(f"; a picture of yours named {name} replaces ours" for name in ours)
            yield (
                f"the pictures {picture.name} and {winner.name} are both dated {picture.date}, "
                f"and only {winner.name} is used{way_out}"
            )
        elif picture in own and (
            missed := [
                str(day)
                for day in due
                if not any(has_room(week, day.weekday(), picture) for week in weeks)
            ]
        ):
            yield (
                f"the picture {picture.name} does not fit on {listed(missed[:5])}: it needs a "
                f"series with picture days, and a board of size {picture.size} or more on that day"
            )
