"""`grade`: grades every proved board that the `graded` table lacks."""

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.summary import print_yields
from pipeline.games import load_game
from pipeline.stages.grade import grade_proved
from pipeline.stages.tables import WorkTables
from pipeline.support.workers import Workers


def run(data: DataFolder, name: str, workers: Workers) -> None:
    game = load_game(name)
    with data.locked():
        tables = WorkTables.require(data.work, game, "proved")
        grade_proved(tables, workers)
        print_yields({name: {"grade": tables.tally("graded")}})
