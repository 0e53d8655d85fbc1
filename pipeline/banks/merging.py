"""Two versions of a bank, and the one that both came from, made into one."""

from dataclasses import fields, replace
from itertools import count, takewhile
from typing import Literal, NamedTuple, TypeVar, cast

from pipeline.banks.bank import Bank
from pipeline.banks.ledger import Ledger
from pipeline.games.calendar import has_begun
from pipeline.games.rows import Row

Side = Literal["ours", "theirs"]
Value = TypeVar("Value")


class UndecidedError(Exception):
    """Only one side can have its way, and a person has to say which with that `flag`."""

    def __init__(self, message: str, flag: str) -> None:
        super().__init__(message)
        self.flag = flag


class Choice(NamedTuple):
    """`preferred` wins what both sides changed. The `deployed` side's boards keep their numbers."""

    preferred: Side | None
    deployed: Side | None


def merged_bank(
    base: Bank, ours: Bank, theirs: Bank, played: Bank | None, choice: Choice
) -> tuple[Bank, list[str]]:
    """Also a sentence on each thing that had to give way. Begun days stay as in `played`."""
    olds, sides = _by_key(base), {"ours": _by_key(ours), "theirs": _by_key(theirs)}
    first, second = ("theirs", "ours") if choice.deployed == "theirs" else ("ours", "theirs")
    begun = _by_key(played) if played else {}
    rows: dict[object, Row] = {}
    notes = []
    for key, some in (sides[first] | sides[second]).items():
        old, versions = olds.get(key), {side: held.get(key) for side, held in sides.items()}
        what = f"{ours.name} " + (f"on {some['date']}" if ours.is_dated else f"at {some['board']}")
        if _differ_on_begun_day(ours, *versions.values()):
            if played is None:
                question = f"The sides differ in {what}, which has begun. Which was deployed?"
                raise UndecidedError(question, "--deployed")
            row = begun.get(key)
        else:
            row = _settled(ours, old, versions, choice.preferred, what)
        if row:
            rows[key] = row
        for side, own in versions.items():
            if (lost := _lost(old, own, row)) is not None:
                notes.append(f"in {what}, the change that git calls {side} had to give way{lost}")
    late = sides[second].keys() - sides[first].keys()
    if ours.is_pack and late and sides[first].keys() - sides[second].keys():
        doubt = "" if choice.deployed else f" If they are live, add --deployed {second}."
        notes.append(f"both sides added to {ours.name}, so {second} have later numbers.{doubt}")
    order = (base, theirs, ours) if choice.preferred == "theirs" else (base, ours, theirs)
    labels = {
        field.name: _three_way(*(getattr(bank, field.name) for bank in order))
        for field in fields(Bank)
    }
    is_numbered = not (ours.is_pack or ours.is_specials)
    keys = takewhile(rows.__contains__, count(1)) if is_numbered else rows
    return replace(ours, **labels).holding(rows[key] for key in keys), notes


def _differ_on_begun_day(bank: Bank, one: Row | None, other: Row | None) -> bool:
    if one and other:
        return bank.is_dated and has_begun(one["date"]) and bank.puzzle(one) != bank.puzzle(other)
    # Where only one side of a series has a day, that side has extended it.
    return bank.is_specials and any(has_begun(row["date"]) for row in (one, other) if row)


def _settled(
    bank: Bank, old: Row | None, versions: dict[str, Row | None], preferred: Side | None, what: str
) -> Row | None:
    def settle(base: Value, ours: Value, theirs: Value) -> Value:
        if base != ours != theirs != base and not preferred:
            raise UndecidedError(f"Both sides changed {what}.", "--prefer")
        return _three_way(base, *((theirs, ours) if preferred == "theirs" else (ours, theirs)))

    one, other = versions.values()
    if old and one and other and bank.puzzle(old) == bank.puzzle(one) == bank.puzzle(other):
        # One side may have corrected its title, and the other its author.
        return cast(Row, {key: settle(old.get(key), one.get(key), other.get(key)) for key in one})
    return settle(old, one, other)


def _lost(old: Row | None, own: Row | None, kept: Row | None) -> str | None:
    """How a sentence on a side's change ends, or None if all of that change was kept."""
    if own is None:
        return ": it took that off." if old and kept else None
    lost = {
        key: value
        for key, value in own.items()
        if value not in ((old or {}).get(key), (kept or {}).get(key))
    }
    shown = [f"{key} {lost[key]}" for key in ("title", "author", "board") if lost.get(key)]
    return (f": {', '.join(shown)}" if shown else ".") if lost else None


def merged_ledger(base: Ledger, ours: Ledger, theirs: Ledger) -> Ledger:
    sides = [ledger.entries for ledger in (base, ours, theirs)]
    names = {*ours.entries, *theirs.entries}
    entries = {name: _three_way(*(side.get(name) for side in sides)) for name in names}
    start = _three_way(base.start, ours.start, theirs.start)
    return Ledger({name: entry for name, entry in entries.items() if entry}, start)


def _three_way(base: Value, first: Value, second: Value) -> Value:
    """Whichever has changed, or the first if both have."""
    return second if first == base else first


def _by_key(bank: Bank) -> dict[object, Row]:
    """A setter's board is the same one whatever its slot, which a merge may move."""
    unplaced = Row(slot=0, seal="")
    if bank.is_pack:
        return {row["id"]: row | unplaced for row in bank.rows}
    return {place: row | unplaced for place, row in bank.by_place.items()}
