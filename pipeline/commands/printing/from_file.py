"""Boards from a user's file, which are proved and graded before they are printed."""

from pipeline.commands.importing.credits import credited_rows
from pipeline.games.examine import examine_imports
from pipeline.games.logic_game import NEEDS_A_GUESS
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.reading.boards import MOST_LISTED, open_boards
from pipeline.support.console import progress, warn
from pipeline.support.errors import InputError
from pipeline.support.usual_folders import DATA, command_line
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def proved_rows(game: Game, file: str, most: int, workers: Workers) -> tuple[str, list[Row]]:
    """After the file's name. A broken board is refused, and a sound one may be left out."""
    boards = open_boards(game.notation, file)
    boards.check(most)
    placed = [(place, row) for place, row, _ in credited_rows(boards, Row())]
    findings = examine_imports(game, (row for _, row in placed), workers)
    rows, broken, left_out = list[Row](), list[str](), list[str]()
    first_places: dict[str, str] = {}
    with progress(f"Prove {game.name}", len(placed), len(placed) > game.shard_rows) as bar:
        for (place, row), found in zip(placed, findings, strict=True):
            name = game.identify(row["board"])
            if why := found.get("rejection"):
                (left_out if why == NEEDS_A_GUESS else broken).append(f"{place} ({why})")
            elif name in first_places:
                left_out.append(f"{place} (repeats the board at {first_places[name]})")
            else:
                first_places[name] = place
                rows.append(row | found | {"id": name})
            bar.advance(1)
    if broken or not rows:
        raise InputError(
            f"{boards.name} has {_some(broken or left_out, 'that cannot be printed')} "
            f"`{command_line('solve', game.name, file, data=DATA)}` shows why."
        )
    if left_out:
        warn(f"left out {_some(left_out, f'of {boards.name}')}")
    return boards.name, rows


def _some(faults: list[str], which: str) -> str:
    more = ", and more" if len(faults) > MOST_LISTED else ""
    return f"{counted(len(faults), 'board')} {which}: {', '.join(faults[:MOST_LISTED])}{more}."
