"""Places and units in words, for the sentences that explain a step."""

from collections.abc import Callable, Sequence

from pipeline.logic.model import Unit
from pipeline.support.words import listed

PLURALS = {"box": "boxes"}


def capitalised(sentence: str) -> str:
    """A sentence that opens with a cell's name, such as r2c3, keeps it as it is."""
    return sentence if sentence[1].isdigit() else sentence[0].upper() + sentence[1:]


def cell_name(cell: int, size: int) -> str:
    return f"r{cell // size + 1}c{cell % size + 1}"


def named_group(kind: str, labels: Sequence[str]) -> str:
    """Such as "row 3" or "rows 3 and 4"."""
    noun = kind if len(labels) == 1 else PLURALS.get(kind, f"{kind}s")
    return f"{noun} {listed(labels)}"


def named_units(units: Sequence[Unit], label: Callable[[Unit], str]) -> str:
    return named_group(units[0].kind, [label(unit) for unit in units]) if units else ""
