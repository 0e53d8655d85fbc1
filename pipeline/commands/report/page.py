"""Gathers the report's figures from the banks and the work tables, and writes its page."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.store import Bank
from pipeline.banks.verify import verify_changed
from pipeline.commands.report.charts import Charts
from pipeline.commands.summary import Yield, yields_of
from pipeline.config.settings import load_config
from pipeline.games import GAME_NAMES, load_game
from pipeline.games.protocol import Game
from pipeline.site.templates import Templates
from pipeline.stages.generate import generate
from pipeline.stages.grade import grade
from pipeline.stages.prove import prove
from pipeline.stages.tables import WorkTables
from pipeline.support.files import write_text
from pipeline.support.workers import Workers

SAMPLE_SHARDS = 2


class Run(NamedTuple):
    stages: Yield
    proof_seconds: list[float]
    is_sample: bool


def write_report(folder: Path, out: Path, workers: Workers) -> None:
    data, config = DataFolder(folder), load_config(folder)
    out = data.checked_output(out)
    with data.locked():
        banks = data.require_banks()
        verify_changed(data, banks, workers)
        runs = {
            game.title: _run_of(game, data, config.seed, workers)
            for game in map(load_game, GAME_NAMES)
        }
    ends = {
        bank.game.title: bank.rows[-1]["date"]
        for bank in banks.values()
        if bank.is_daily and bank.rows
    }
    context = {"site": config.site, "today": date.today(), "ends": ends, "runs": runs}
    context["charts"] = _charts(banks, runs)
    write_text(out, Templates(data.overrides).render("_print/report.html", context))
    print(f"Wrote {out}.")


def _run_of(game: Game, data: DataFolder, seed: int, workers: Workers) -> Run:
    """A fresh clone has banks but no work tables, so there a small sample is run instead."""
    with TemporaryDirectory() as scratch:
        tables = WorkTables.find(data.work, game)
        is_sample = not (tables and tables.shards("graded"))
        if tables is None or is_sample:
            tables = WorkTables.for_seed(Path(scratch), game, seed)
            generate(tables, game.default_size, SAMPLE_SHARDS * game.shard_rows, workers)
            prove(tables, workers)
            grade(tables, workers)
        seconds = [row["proof_seconds"] for row in tables.rows("proved", None, ["proof_seconds"])]
        return Run(yields_of(tables), seconds, is_sample)


def _charts(banks: dict[str, Bank], runs: dict[str, Run]) -> dict[str, str]:
    tables = {name: pd.DataFrame(bank.rows) for name, bank in banks.items() if bank.rows}
    by_game: dict[str, list[pd.DataFrame]] = {}
    for name, table in tables.items():
        if "techniques" in table:
            by_game.setdefault(banks[name].game.title, []).append(table[["techniques"]])
    charts = Charts()
    if "cats-journey" in tables:
        charts.journey(tables["cats-journey"])
    if dailies := {banks[name].game.title: tables[name] for name in tables if banks[name].is_daily}:
        charts.weekdays(dailies)
    if by_game:
        charts.techniques({title: pd.concat(parts) for title, parts in by_game.items()})
    if "trap-daily" in tables:
        charts.par_and_guarantee(tables["trap-daily"])
    charts.yields({title: _survivors(run.stages) for title, run in runs.items()})
    charts.proof_times({title: run.proof_seconds for title, run in runs.items()})
    return charts.drawn


def _survivors(stages: Yield) -> dict[str, int]:
    kept, rejected = stages["generate"]
    return {"tried": kept + rejected.total()} | {f"{stage}d": stages[stage][0] for stage in stages}
