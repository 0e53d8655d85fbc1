"""How a game describes a chart of its own for the report."""

from collections.abc import Mapping
from typing import NamedTuple


class BarChart(NamedTuple):
    """`series` gives each legend entry's bars, and `marks` labels where each part begins."""

    heading: str
    across: str
    up: str
    series: Mapping[str, Mapping[int, float]]
    marks: Mapping[int, str] = {}
