"""`generate`: draws candidates of one size."""

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.summary import print_yields
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.stages.generate import generate
from pipeline.stages.tables import WorkTables
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


def run(
    data: DataFolder,
    name: str,
    count: int,
    size: int | None,
    style: str,
    workers: Workers,
) -> None:
    game, config = load_game(name), load_config(data.root, data.seed)
    size = game.default_size if size is None else size
    if size not in game.sizes:
        first, last = game.sizes[0], game.sizes[-1]
        sizes = f"from {first} to {last}" if last > first else str(first)
        raise InputError(f"--size is {size}, but for {name} it should be {sizes}.")
    want = None if style == "plain" else config.section(name).styled(size, style)
    with data.locked():
        tables = WorkTables.for_seed(data.work, game, config.seed)
        if (made := generate(tables, size, count, workers, want=want)) < count:
            raise InputError(
                f"--count is {count:,}, but only {made:,} {size}×{size} boards were found."
            )
        print_yields(
            {name: {"generate": tables.tally("candidates", size, want.style if want else "")}}
        )
