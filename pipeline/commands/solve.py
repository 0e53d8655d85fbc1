"""`solve`: judges boards from outside, and prints a verdict on each in the order they came."""

import json
import sys
from typing import cast

from rich.text import Text

from pipeline.games import load_game
from pipeline.games.rows import Row
from pipeline.reading.boards import open_boards
from pipeline.support.console import progress, results
from pipeline.support.workers import Workers, batched


def run(
    name: str, file: str, as_json: bool, explain: bool, defaults: Row, workers: Workers
) -> None:
    game = load_game(name)
    boards = open_boards(game.notation, file)
    # Reading it all first means that a bad line stops the command before it prints anything.
    total = boards.check()
    rows = (defaults | cast(Row, setup) | {"board": board} for _, board, setup, _ in boards)
    batches = batched(rows, game.shard_rows // 2)
    tasks = ((name, batch, explain) for batch in batches)
    # On a terminal the verdicts themselves show the progress.
    needs_bar = total > game.shard_rows and not sys.stdout.isatty()
    with progress(f"Solve {name}", total, needs_bar) as bar:
        if as_json:
            for lines in workers.map(json_verdicts, tasks):
                sys.stdout.writelines(f"{line}\n" for line in lines)
                bar.advance(len(lines))
        else:
            for verdicts in workers.map(drawn_verdicts, tasks):
                results.print(*verdicts, sep="\n")
                bar.advance(len(verdicts))


def json_verdicts(name: str, rows: list[Row], explain: bool) -> list[str]:
    verdicts = [load_game(name).judge(row, explain) for row in rows]
    return [json.dumps(one.facts | ({"steps": one.steps} if explain else {})) for one in verdicts]


def drawn_verdicts(name: str, rows: list[Row], explain: bool) -> list[Text]:
    game, drawn = load_game(name), []
    for row in rows:
        _, summary, steps, draw, _ = game.judge(row, explain)
        heading = Text.assemble(f"{row['board']}\n", (summary, "bold"), "\n")
        numbered = [Text(f"{number:4}. {step}") for number, step in enumerate(steps, start=1)]
        drawn.append(Text("\n").join([heading, *draw(), *numbered, Text()]))
    return drawn
