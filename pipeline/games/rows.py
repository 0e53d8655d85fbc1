"""A row: one board and what the stages have found out about it so far, and its columns."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypedDict

import pyarrow as pa

# How a table stores its rows, by the names in `Row`.
Columns = Mapping[str, pa.DataType]

CELLS = pa.list_(pa.int16())
CREDIT_COLUMNS: Columns = {"title": pa.string(), "author": pa.string()}
# The generator version of a board that was imported.
NOT_GENERATED = 0


class TraceStep(TypedDict):
    technique: str
    place: int | None
    remove: list[int]


class Row(TypedDict, total=False):
    """docs/formats.md says what each column holds, and which games have it."""

    # Generate
    size: int
    number: int
    id: str
    board: str
    generator_version: int
    starters: list[int]
    tie_seed: int
    style: str
    colours: list[str]
    asked_level: str
    # Grade
    level: str
    score: float
    techniques: list[str]
    trace: list[TraceStep]
    variants: list["Row"]
    grader_version: int
    # Prove
    solution: list[int] | str
    guarantee: int
    strategy: list[int]
    par: int | None
    par_line: list[int] | None
    proof_seconds: float
    rejection: str
    # Import, and for a picture its name
    title: str
    author: str
    series: str
    # Bank
    slot: int
    date: date
    seal: str
    # A day of a series that has changed
    former: list[str]
    seed: str
    repeats: int


class GameColumns(NamedTuple):
    """Those that a game has, beyond the ones that every table and bank has."""

    # What generating, grading and proving each add to a row.
    candidate: Columns
    graded: Columns
    proved: Columns
    # What every bank keeps of those, and what a dated one keeps besides.
    banked: Columns
    dated: Columns = {}
    # What a board gains to be a daily, from a style, and from a grade in full.
    daily: Columns = {}
    style: Columns = {}
    trace: Columns = {}
    # What a seal covers besides the board. Frozen: a change would break published seals.
    sealed: tuple[str, ...] = ()
    # What a bank reads as if it is older than a column. Every new column needs one.
    defaults: Row = Row()

    def kept_by_bank(self, is_dated: bool) -> Columns:
        return {**self.banked, **self.dated} if is_dated else self.banked
