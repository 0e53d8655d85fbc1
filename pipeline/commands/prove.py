"""`prove`: proves every candidate that the `proved` table lacks."""

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.summary import print_yields
from pipeline.games import load_game
from pipeline.stages.prove import prove_candidates
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def run(data: DataFolder, name: str, workers: Workers) -> None:
    game = load_game(name)
    with data.locked():
        tables = WorkTables.require(data.work, game, "candidates")
        prove_candidates(tables, workers)
        print_yields({name: {"prove": tables.tally("proved")}})
