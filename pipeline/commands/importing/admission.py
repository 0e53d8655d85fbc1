"""What an imported board goes through, and what the operator is told afterwards."""

import shlex
from pathlib import Path

from pipeline.config.settings import Config
from pipeline.games.protocol import Game
from pipeline.games.rows import NOT_GENERATED, Row
from pipeline.support.console import say, warn
from pipeline.support.usual_folders import DATA


def examined(game: Game, row: Row) -> Row:
    """The row, proved and graded. Or RejectedError."""
    row = game.as_candidate(row["board"]) | row
    row |= {"generator_version": NOT_GENERATED, "grader_version": game.grader_version}
    row |= game.prove(row)
    return row | game.grade(row)


def say_how_to_publish(folder: Path, config: Config, game: Game) -> None:
    if game.name not in config.site.games:
        warn(f"the site will not show this until site.games has {game.name}.")
    if folder == DATA:
        say("Run `make` or `purrzle build` to publish the change.")
    else:
        say(f"Run `purrzle build --data {shlex.quote(str(folder))}` to publish the change.")
