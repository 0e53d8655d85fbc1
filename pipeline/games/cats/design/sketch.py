"""Finishes a sketch: a square grid with letters for regions to keep, and dots for the rest."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from pipeline.games.cats.board import SIZES, in_rows, model_of
from pipeline.games.cats.design import starts
from pipeline.games.cats.design.layout import Layout
from pipeline.games.cats.design.shapes import BLANK, Shape, patches, shapes_in
from pipeline.games.cats.design.styles import Annealing
from pipeline.games.kernels import Words
from pipeline.logic.conflict import find_conflict
from pipeline.logic.model import Model, Unit, bit_set, members
from pipeline.logic.proof import find_solutions
from pipeline.logic.words import named_group
from pipeline.reading.text import Line, as_typed
from pipeline.support.errors import InputError, UnfinishedProofError
from pipeline.support.words import counted, listed

SEPARATOR = re.compile(r"[,;\t]")
FOR_TWO = re.compile(r"""^[\s"]*(2(:|[\s,;"]*$)|\d+x2\.|(\d+) \3 2\s*$)|stars\W+2\b""", re.I)


def read_sketch(lines: Iterable[Line]) -> list[str]:
    """Its rows, in capitals. In a spreadsheet's row, an empty cell is a blank."""
    rows: list[str] = []
    for number, text in lines:
        if FOR_TWO.search(as_typed(text)):
            raise InputError(f"line {number}: a sketch can be finished for one cat only, not two")
        if not text.strip(" ") or re.match(r"\s*(# |#$|//|```)", text):
            continue
        for row in as_typed(text).upper().split("/"):
            cells = [cell.strip(' "') or BLANK for cell in SEPARATOR.split(row)]
            rows.append("".join("".join(cells).split()))
            if odd := re.search(r"[^A-Z.]", rows[-1]):
                raise InputError(f"line {number}: {odd[0]!r} is neither a letter nor a dot")
            if len(rows) > SIZES[-1]:
                raise InputError(f"line {number}: a sketch has at most {SIZES[-1]} rows")
    if len(rows) not in SIZES:
        raise InputError(f"it has {counted(len(rows), 'row')}, and needs {SIZES[0]} to {SIZES[-1]}")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows):
            raise InputError(
                f"row {number} has {counted(len(row), 'square')}, but there are {len(rows)} rows"
            )
    return rows


def finished_boards(rows: list[str], key: int) -> Iterator[str | None]:
    """Without end: a board with one solution for each try that gives one, and None for the others.

    The drawn regions keep their letters.
    """
    size, drawn = len(rows), shapes_in(rows)
    blanks = drawn.pop(BLANK, frozenset())
    _refuse_hopeless(size, drawn, list(patches(blanks)))
    # A square that the drawing cuts off can only be a region by itself.
    fixed = [*drawn.values(), *(patch for patch in patches(blanks) if len(patch) == 1)]
    room, free = size**2 - sum(map(len, fixed)), size - len(fixed)
    letters = [*drawn, *(letter for letter in ascii_uppercase if letter not in drawn)]
    annealing = Annealing(size, key)

    def start(random: Words) -> Layout | None:
        layout = starts.around(size, fixed, 2 if room > 2 * free else 1, random)
        return layout and layout._replace(largest=max(layout.largest, room - 2 * free + 4))

    while True:
        squares = "".join(letters[region] for region in annealing.first(start, 1))
        yield in_rows(squares) or None


def _refuse_hopeless(size: int, drawn: dict[str, Shape], gaps: list[Shape]) -> None:
    needs = f"a {size}×{size} board has exactly {size}"
    if len(drawn) > size:
        raise InputError(f"it has too many regions: {len(drawn)}, and {needs}")
    if len(drawn) + len(gaps) > size:
        raise InputError(
            f"it has too many regions: {len(drawn)} drawn, and at least {len(gaps)} more for its "
            f"blank patches, and {needs}"
        )
    if len(drawn) + (room := sum(map(len, gaps))) < size:
        raise InputError(f"it has room for only {len(drawn) + room} regions, and {needs}")
    # A blank patch holds exactly one cat if it is tiny, or if there is just one region for each.
    is_tight = len(drawn) + len(gaps) == size
    known = [*drawn.values(), *(gap for gap in gaps if is_tight or len(gap) <= 2)]
    names = [f"region {letter}" for letter in drawn]
    names += [
        "the blank at row {}, column {}".format(*(n + 1 for n in min(gap)))
        for gap in known[len(drawn) :]
    ]
    model = _model_with(size, known)
    try:
        if find_solutions(model):
            return
        _, units = find_conflict(model, [])
    except UnfinishedProofError:
        return
    raise InputError(_in_words(size, units, names))


def _model_with(size: int, regions: list[Shape]) -> Model:
    plain = model_of("/".join(["A" * size] * size))
    units = [
        Unit("region", number, bit_set(row * size + column for row, column in shape))
        for number, shape in enumerate(regions)
    ]
    return Model(size**2, (*units, *plain.units[1:]), plain.clashes)


def _in_words(size: int, units: list[Unit], names: list[str]) -> str:
    regions = [unit for unit in units if unit.kind == "region"]
    who = [names[unit.number] for unit in regions]
    squares = [divmod(square, size) for unit in regions for square in members(unit.bits)]
    for axis, kind in enumerate(("row", "column")):
        if 0 < len(lines := sorted({point[axis] + 1 for point in squares})) < len(regions):
            return f"{listed(who)} can only use {named_group(kind, list(map(str, lines)))}"
    who += [f"{unit.kind} {unit.number + 1}" for unit in units if unit.kind != "region"]
    return f"these cannot all have a cat: {listed(who)}"
