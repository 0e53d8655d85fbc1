"""`boards`: makes new proved boards, with no data folder."""

import secrets
from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.row_files import FORMS, STANDARD_OUTPUT, form_for, write_out
from pipeline.games import load_game
from pipeline.stages.on_demand import Order, make_boards, shares_of
from pipeline.support.console import note
from pipeline.support.usual_folders import DATA
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def run(name: str, order: Order, seed: int | None, out: Path, workers: Workers) -> None:
    game = load_game(name)
    form, shares = form_for(out, DataFolder(DATA), "jsonl"), shares_of(game, order)
    if seed is None:
        seed = secrets.randbits(40)
        note(f"The seed is {seed}. Add --seed {seed} to get these boards again.")
    write_out(FORMS[form](make_boards(game, shares, seed, workers)), out)
    if out != STANDARD_OUTPUT:
        note(f"Wrote {counted(order.total, 'board')} to {out}.")
