"""Gathers the report's figures from the banks and the work tables, and writes its page."""

from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd

from pipeline.banks.bank import Banks, own_banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import days_of, given_on
from pipeline.banks.ledger import read_ledger
from pipeline.banks.on_site import banked_series
from pipeline.banks.outputs import PAGE, check_output
from pipeline.banks.verify import verify
from pipeline.commands.report.charts import Charts
from pipeline.config.settings import Config, load_config
from pipeline.games.calendar import Series, beginning_of, first_coming_day, has_begun, today
from pipeline.games.drawing import NO_MARKS, Ink
from pipeline.games.plans import Kind, Want
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.site.styles import Styles
from pipeline.site.templates import Templates
from pipeline.stages.examine import make_table
from pipeline.stages.generate import generate
from pipeline.stages.tables import WorkTables, Yields
from pipeline.support.console import say
from pipeline.support.files import write_text
from pipeline.support.usual_folders import command_line
from pipeline.support.workers import Workers

SAMPLE_SHARDS = 2
SHEET_BOARDS = 20 * 7
PREVIEW = timedelta(weeks=4)
# Where `serve` shows a site that has no address yet.
LOCAL_SITE = "http://127.0.0.1:8000/"


class Run(NamedTuple):
    stages: Yields
    proof_seconds: list[float]
    is_sample: bool


def run(data: DataFolder, out: Path, is_local: bool, workers: Workers) -> None:
    check_output(out, data, PAGE)
    config = load_config(data.root)
    with data.locked():
        banks = data.require_banks(config)
        verify(banks, workers, read_ledger(data.banks))
        runs = {game.title: _run_of(game, data, config.seed, workers) for game in config.games}
    days = {series: days_of(series, banks) for series in banked_series(config, banks)}
    address = LOCAL_SITE if is_local else config.site.base_url or LOCAL_SITE
    first = max(today(), config.daily.start)
    context = {
        "site": config.site,
        "address": address,
        "today": today(),
        "start": config.daily.start,
        "games": {game.name: game for game in config.games},
        "ends": {series: rows[-1]["date"] for series, rows in days.items() if rows},
        "coming": _coming(days, first, data),
        "first_coming": first_coming_day(),
        "deadline": beginning_of(first_coming_day()),
        "sheets": _contact_sheets(banks, days, first),
        "runs": runs,
        "charts": _charts(config, banks, runs),
    }
    templates = Templates(data.overrides)
    ink = Ink(Styles(config.site, data.overrides).palette, is_small=True)
    templates.environment.globals.update(
        colours=ink.palette, drawn=lambda game, row: game.display.draw(row, ink, NO_MARKS).svg()
    )
    write_text(out, templates.render("_print/report.html", context))
    say(f"Wrote {out}.")


def _coming(
    days: dict[Series, list[Row]], first: date, data: DataFolder
) -> dict[Series, list[tuple[Row, str]]]:
    """Each day's board, with the command that changes it if any can."""
    coming: dict[Series, list[tuple[Row, str]]] = {}
    for series, rows in ((series, rows) for series, rows in days.items() if rows):
        for row in (given_on(first + timedelta(day), rows) for day in range(PREVIEW.days)):
            words = ["cancel" if "author" in row else "reroll", *series.arguments(row["date"])]
            is_fixed = has_begun(row["date"]) or row["repeats"]
            command = "" if is_fixed else command_line(*words, data=data.root)
            coming.setdefault(series, []).append((row, command))
    return coming


def _contact_sheets(
    banks: Banks, days: dict[Series, list[Row]], first: date
) -> dict[str, tuple[Game, list[Row]]]:
    """Of the banks with designed boards. A series starts after the weeks that are shown already."""
    shown = {name: bank.rows for name, bank in banks.items() if not bank.is_dated}
    for series, rows in days.items():
        shown[series.bank] = [row for row in rows if row["date"] >= first + PREVIEW]
    return {
        f"Contact sheet: {name}": (banks[name].game, rows[:SHEET_BOARDS])
        for name, rows in sorted(shown.items())
        if any(row.get("colours") and "author" not in row for row in rows)
    }


def _run_of(game: Game, data: DataFolder, seed: int, workers: Workers) -> Run:
    """A fresh clone has banks but no work tables, so there a small sample is run instead."""
    tables = WorkTables.find(data.work, game)
    if tables and (seconds := tables.proof_seconds()):
        return Run(tables.yields(), seconds, is_sample=False)
    with TemporaryDirectory() as scratch:
        tables = WorkTables.for_seed(Path(scratch), game, seed)
        want = Want(Kind(game.default_size))
        generate(tables, want, SAMPLE_SHARDS * game.shard_rows, workers, "Generate")
        make_table(tables, "proved", workers, "Prove")
        make_table(tables, "graded", workers, "Grade")
        return Run(tables.yields(), tables.proof_seconds(), is_sample=True)


def _charts(config: Config, banks: Banks, runs: dict[str, Run]) -> dict[str, str]:
    charts = Charts()
    dailies: dict[str, pd.DataFrame] = {}
    techniques: dict[str, list[str]] = {}
    for game in config.games:
        own = own_banks(game, banks)
        for chart in game.display.charts(own):
            charts.bars(chart)
        if own.get("daily"):
            dailies[game.title] = pd.DataFrame(own["daily"])
        rows = [row for banked in own.values() for row in banked]
        if used := [name for row in rows for name in row.get("techniques", [])]:
            techniques[game.title] = used
    if dailies:
        charts.weekdays(dailies)
    if techniques:
        charts.techniques(techniques)
    charts.yields({title: _survivors(run.stages) for title, run in runs.items()})
    charts.proof_times({title: run.proof_seconds for title, run in runs.items()})
    return charts.drawn


def _survivors(stages: Yields) -> dict[str, int]:
    kept, rejected = stages["generate"]
    return {"tried": kept + rejected.total()} | {f"{stage}d": stages[stage][0] for stage in stages}
