"""The report's charts, each from a table and as SVG."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import StringIO

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pipeline.games.display import BarChart
from pipeline.logic.grader import LEVELS

LEVEL_COLOURS: dict[str, str] = dict(
    zip(LEVELS, ("#8cc79a", "#e9c04a", "#e0793a", "#6b3f8c"), strict=True)
)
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

    def bars(self, chart: BarChart) -> None:
        """Series that share a place stand side by side."""
        places = [place for bars in chart.series.values() for place in bars]
        lanes = len(chart.series) if len(set(places)) < len(places) else 1
        width = 0.8 / lanes
        with self._chart(chart.heading) as (axes,):
            for index, (label, bars) in enumerate(chart.series.items()):
                shift = width * (index % lanes - (lanes - 1) / 2)
                colour = LEVEL_COLOURS.get(label, (ACCENT, CALM)[index % 2])
                across = [place + shift for place in bars]
                axes.bar(across, list(bars.values()), width, color=colour, label=label)
            for place, label in chart.marks.items():
                axes.axvline(place - 0.5, color="grey", linewidth=0.5)
                axes.text(place, 0.95, label, transform=axes.get_xaxis_transform())
            axes.set(xlabel=chart.across, ylabel=chart.up)
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)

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

    def techniques(self, games: Mapping[str, list[str]]) -> None:
        with self._chart("Technique frequencies", len(games), height=5) as panels:
            for axes, (title, used) in zip(panels, games.items(), strict=True):
                counts = pd.Series(used).value_counts(ascending=True)
                axes.bar_label(axes.barh(counts.index, counts, color=CALM), padding=3)
                axes.set(title=title, xlabel="boards that use it")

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
