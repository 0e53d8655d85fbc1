"""How many stars a file gives each board. cats/editor/star-counts.js does the same for one.

A format puts `1:` or `2:` before a board that says so itself, and `with_star_counts` weighs that
against the rest of the file.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import nan

from pipeline.games.cats.board import MAX_TWO_SIZE, model_of, size_of, with_need
from pipeline.reading.notation import Entry, cells_of
from pipeline.reading.text import PlacedError, as_typed, at
from pipeline.support.errors import InputError, UnfinishedProofError

STAR_FIELDS = ("stars", "num_stars", "numstars", "star_count", "starcount", "stars_per_row")
STATED = re.compile(
    r"star(?:s|_?count|s_per_row)\W{0,3}[:=]\W{0,3}(\d{1,9})|^\W*stars\W+(\d\d?)\W*$", re.I
)
# "10 10 2", "10 2" or "10x2."
SIZE_AND_STARS = re.compile(r"(\d\d?)(?:[\sx×]+\1)?[\sx×]+(?!\1\b)(\d\d?)(?:\s+\1)?\.?")
# "2" or "2:" may as well number the puzzle, and "2 stars" may rate it.
BARE = re.compile(r"(\d{1,9})(?:$|:(?:\s|$))")
RATING = re.compile(r"\b(\d)[ -]?(?:stars?\b|★)", re.I)
SMALLEST_FOR_TWO = 8
ADVICE = "write 'stars: 1' or 'stars: 2' at the top"
LONE_TWO = f"the 2 is read as two stars, though it may only number the puzzle; {ADVICE}"


def need_from(stars: str) -> int:
    try:
        count = float(stars)
    except ValueError:
        count = nan
    if not count.is_integer() or count < 1:
        raise InputError(f"the count of stars is {stars[:20]!r}, expected 1 or 2")
    if count > 2:
        raise _unsupported(count)
    return int(count)


def _unsupported(count: float) -> InputError:
    name = {3.0: "three", 4.0: "four"}.get(count, f"{count:g}")
    return InputError(f"{name}-star puzzles are not supported, only those with one star or two")


def counted_as(board: str, stars: str | None) -> str:
    """The board under a count that came with it, if one did."""
    if not stars:
        return board
    own, _, grid = board.rpartition(":")
    return f"{_agreed([own, stars])}:{grid}"


def prefixed_as(board: str, number: str | None) -> str:
    """The same for a number and a colon, which must not pass for a list's numbering."""
    if number == "1":
        raise InputError("'2:' before a board means two cats, so take out this '1:' and its like")
    return counted_as(board, number)


def _agreed(counts: Iterable[str]) -> int:
    """0 if there are none."""
    needs = {need_from(count) for count in counts if count.strip()}
    if len(needs) > 1:
        raise InputError("the board is given both one star and two")
    return max(needs, default=0)


def with_star_counts(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Boards in the bank's notation, and the other lines that did not count stars."""
    counts = _Counts()
    for place, board, fields in entries:
        if board:
            with at(place):
                board = counts.applied(place, board, fields)
            yield from counts.unused()
            yield place, board, fields
        elif _may_count(_text_of(fields)):
            counts.above.append((place, board, fields))
        else:
            yield place, board, fields
    counts.finish()
    yield from counts.unused()


class _Counts:
    """A count on a line of its own holds for all later boards, unless they have their own."""

    def __init__(self) -> None:
        self.above: list[Entry] = []
        self.stated, self.guessed = 0, 1
        self.is_numbered = self.is_doubtful = False
        self.needs: set[int] = set()

    def unused(self) -> list[Entry]:
        above, self.above = self.above, []
        return above

    def applied(self, place: str, board: str, fields: Mapping[str, str]) -> str:
        own, _, grid = board.rpartition(":")
        stated = [_stated_in(_text_of(entry[2]), size_of(grid)) for entry in self.above]
        self.above = [entry for entry, count in zip(self.above, stated, strict=True) if not count]
        self.stated = _agreed(stated) or self.stated
        line, columns = _text_of(fields), (fields.get(name, "") for name in STAR_FIELDS)
        need = _agreed([own, *stated, *columns, _stated_in(line)])
        # A merged cell is saved in its first row only.
        if not need and 2 in self.needs and fields.keys() & STAR_FIELDS and _is_sound(grid, 2):
            need = 2
        need = need or self.stated or self._guessed(place, line, grid)
        self.needs.add(need)
        return with_need(grid, need)

    def _guessed(self, place: str, line: str, grid: str) -> int:
        for entry in self.unused():
            if self._says_two(entry[0], _text_of(entry[2]), grid):
                self.guessed = 2
            else:
                self.above.append(entry)
        return 2 if self._says_two(place, line, grid) else self.guessed

    def _says_two(self, place: str, text: str, grid: str) -> bool:
        """A bare 2 does, unless the puzzles are numbered. Any other doubt the board settles."""
        if not (found := (bare := BARE.match(text)) or RATING.search(text)):
            return False
        number, size = int(found[1]), size_of(grid)
        is_free = not self.is_numbered and size >= SMALLEST_FOR_TWO
        if number == 2 and (self.guessed == 2 or _is_sound(grid, 2)):
            return True
        if number == 2 and bare and is_free:
            self.is_doubtful = True
            self.above.append((place, "", {"warning": f"{place}: {LONE_TWO}"}))
            return True
        if number > 2 and bare and self.is_doubtful:
            raise InputError(f"this is number {number}, but the 2 above may count stars; {ADVICE}")
        if 2 < number <= max(3, size // 4) and is_free and not _is_sound(grid, self.guessed):
            raise _unsupported(number)
        if number == 1 and self.guessed == 2 and not _is_sound(grid, 2):
            self.guessed = 1
        self.is_numbered |= bool(bare)
        return False

    def finish(self) -> None:
        """Counts that stand below their boards would each have gone to the wrong one."""
        for place, _, fields in self.above:
            with at(place):
                need = _agreed([_stated_in(_text_of(fields))])
            if need and self.needs - {need}:
                raise PlacedError(place, "a count of stars belongs above its board, not below")


def _text_of(fields: Mapping[str, str]) -> str:
    return " ".join(cells_of(as_typed(fields.get("line", "")))).strip()


def _may_count(text: str) -> bool:
    found = STATED.search(text), RATING.search(text), BARE.match(text)
    return any(found) or bool(SIZE_AND_STARS.fullmatch(text))


def _stated_in(text: str, size: int = 0) -> str:
    if said := STATED.search(text):
        return said[1] or said[2]
    header = SIZE_AND_STARS.fullmatch(text)
    return header[2] if header and int(header[1]) == size > int(header[2]) else ""


def _is_sound(grid: str, need: int) -> bool:
    # The solver is slow to load, and few files need it.
    from pipeline.logic.proof import find_solutions

    if need == 2 and not SMALLEST_FOR_TWO <= size_of(grid) <= MAX_TWO_SIZE:
        return False
    try:
        return len(find_solutions(model_of(with_need(grid, need)))) == 1
    except UnfinishedProofError:
        return False
