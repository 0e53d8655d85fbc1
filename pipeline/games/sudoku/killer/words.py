"""What goes in the blanks of the terminal's sentences about cages and sums."""

from pipeline.games.sudoku.board import CLASSIC, DIGITS, Layout
from pipeline.games.sudoku.killer.cages import Cages
from pipeline.games.sudoku.killer.sums import HOUSE_TOTAL, Sums
from pipeline.games.sudoku.words import Names
from pipeline.logic.model import Position, Step, members
from pipeline.logic.words import cell_name, named_units
from pipeline.support.words import listed


def sentence_parts(layout: Layout, position: Position, step: Step) -> dict[str, str]:
    names, cages = Names(layout), Cages(layout)
    removed = listed(list(map(names.candidate, members(step.remove))), "or")
    placed = names.cell(step.place or 0)
    subject = (
        step.place
        if step.place is not None
        else (*step.path, step.cover[0].number if step.cover else 0)[0]
    )
    parts = {
        "placed": placed,
        "digit": names.digit(subject),
        "removed": removed,
        "verdict": f"{removed} is out" if step.remove else f"that goes in {placed}",
    }
    if step.base[0].kind == "cage":
        choices = cages.choices(step.base[0], position)
        cells, lacking = choices.empty, choices.lacking
        sets = ["+".join(DIGITS[digit] for digit in members(one)) for one in choices.fitting]
        parts |= {"cage": names.cage(step.base[0].number), "sets": listed(sets, "or")}
        parts["house"] = names.houses(step.cover)
    else:
        cells, whole = tuple(unit.number for unit in step.cover), HOUSE_TOTAL * len(step.base)
        rests = Sums(cages).rests(position.placed, len(cells))
        area, _, lacking = next(r for r in rests if (r.area.houses, r.cells) == (step.base, cells))
        known = whole - lacking if area.bits & step.cover[0].bits else whole + lacking
        parts["area"] = named_units(step.base, lambda unit: str(unit.number + 1))
        parts |= {"whole": str(whole), "known": str(known)}
    return parts | {
        "cells": listed([cell_name(at, CLASSIC) for at in cells]),
        "lacking": str(lacking),
    }
