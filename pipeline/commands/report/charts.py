"""The report's charts, each from a table and as SVG."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import StringIO

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pipeline.logic.levels import LEVELS

LEVEL_COLOURS = dict(zip(LEVELS, ("#8cc79a", "#e9c04a", "#e0793a", "#6b3f8c"), strict=True))
ACCENT, CALM = "#b4461f", "#5b84c4"
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
# Text stays text, and ids are the same from run to run.
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "purrzle",
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Charts:
    """Collects charts by heading, in the order in which they are drawn."""

    def __init__(self) -> None:
        self.drawn: dict[str, str] = {}

    @contextmanager
    def _chart(self, heading: str, panels: int = 1, height: float = 3) -> Iterator[list[Axes]]:
        with matplotlib.rc_context(STYLE):  # type: ignore[arg-type]
            figure = Figure(figsize=(10, height), layout="constrained")
            yield list(figure.subplots(1, panels, squeeze=False)[0])
            text = StringIO()
            figure.savefig(
                text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type", "Format"))
            )
        self.drawn[heading] = text.getvalue()[text.getvalue().index("<svg") :]

    def journey(self, levels: pd.DataFrame) -> None:
        with self._chart("The Journey’s curve") as (axes,):
            for level, colour in LEVEL_COLOURS.items():
                if not (own := levels[levels["level"] == level]).empty:
                    axes.bar(own["slot"], own["score"], color=colour, label=level)
            for size, first in levels.groupby("size")["slot"].min().items():
                axes.axvline(first - 0.5, color="grey", linewidth=0.5)
                axes.text(first, 0.95, f"{size}×{size}", transform=axes.get_xaxis_transform())
            axes.set(xlabel="level", ylabel="score")
            axes.legend(loc="center left", frameon=False)

    def weekdays(self, dailies: Mapping[str, pd.DataFrame]) -> None:
        with self._chart("Levels by weekday", len(dailies)) as panels:
            for axes, (title, table) in zip(panels, dailies.items(), strict=True):
                counts = pd.crosstab(pd.to_datetime(table["date"]).dt.day_of_week, table["level"])
                counts = counts.reindex(index=range(7), columns=LEVELS, fill_value=0)
                bottoms = counts.cumsum(axis=1) - counts
                for level, colour in LEVEL_COLOURS.items():
                    axes.bar(
                        WEEKDAYS, counts[level], bottom=bottoms[level], color=colour, label=level
                    )
                axes.set(title=title, ylabel="dailies")
            panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)

    def techniques(self, games: Mapping[str, pd.DataFrame]) -> None:
        with self._chart("Technique frequencies", len(games), height=5) as panels:
            for axes, (title, table) in zip(panels, games.items(), strict=True):
                counts = table["techniques"].explode().value_counts(ascending=True)
                axes.bar_label(axes.barh(counts.index, counts, color=CALM), padding=3)
                axes.set(title=title, xlabel="boards that use it")

    def par_and_guarantee(self, dailies: pd.DataFrame) -> None:
        with self._chart("Par and guarantee of the Trap the Cat dailies") as (axes,):
            for column, colour, shift in (("par", ACCENT, -0.2), ("guarantee", CALM, 0.2)):
                counts = dailies[column].value_counts()
                axes.bar(counts.index + shift, counts, width=0.4, color=colour, label=column)
            axes.set(xlabel="walls", ylabel="dailies")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.legend(frameon=False)

    def yields(self, fates: Mapping[str, Mapping[str, int]]) -> None:
        with self._chart("Yields", len(fates), height=2.4) as panels:
            for axes, (title, counts) in zip(panels, fates.items(), strict=True):
                axes.bar_label(axes.bar(list(counts), list(counts.values()), color=CALM))
                axes.set(title=title, ylabel="boards", ymargin=0.15)

    def proof_times(self, seconds: Mapping[str, list[float]]) -> None:
        with self._chart("Proof times", len(seconds), height=2.4) as panels:
            for axes, (title, times) in zip(panels, seconds.items(), strict=True):
                milliseconds = 1000 * pd.Series(times)
                # The first proof of a run also pays for loading or compiling its solver.
                axes.hist(
                    milliseconds.clip(upper=float(milliseconds.quantile(0.95))),
                    bins=25,
                    color=ACCENT,
                )
                axes.set(title=f"{title}: median {milliseconds.median():.1f} ms", ylabel="boards")
                axes.set_xlabel("CPU ms (slowest 5% in the last bar)")
