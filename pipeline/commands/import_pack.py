"""`import`: proves and grades a setter's boards, and adds them to a named pack."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import publish
from pipeline.banks.verified import verify_changed
from pipeline.games import load_game
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import NOT_GENERATED, Row
from pipeline.reading.boards import BoardFile, open_boards
from pipeline.support.console import note, progress, say, warn
from pipeline.support.words import counted
from pipeline.support.workers import Workers, batched

# A board, and its place in the file.
Placed = tuple[str, Row]


def run(folder: Path, game_name: str, file: str, pack: str, workers: Workers) -> None:
    data, game = DataFolder(folder), load_game(game_name)
    name = pack_bank_name(game_name, pack)
    with open_boards(game.notation, file) as boards:
        total = boards.check()
        with data.locked():
            before = data.read_banks()
            verify_changed(data, before, workers)
            if not before:
                note(f"{folder} had no banks, so this pack is its first.")
            withdrawn = None if name in before else read_ledger(data.banks).get(name)
            bank = before.get(name, Bank(name, None, []))
            admitted, left_out = _admit(bank, boards, total, workers)
            if admitted:
                bank = bank.extended(admitted)
                publish(data, before, {name: bank}, may_replace=[name] if withdrawn else [])
    for line in left_out:
        say(line)
    say(f"Added {counted(len(admitted), 'board')} to {name}, and left out {len(left_out):,}.")
    if not admitted:
        return
    if withdrawn and not withdrawn.is_kept_by(bank):
        warn(
            f"{name} had other boards before its file was deleted. If that pack was deployed, "
            "players' results will move to these boards: use another name instead."
        )
    if folder == Path("data"):
        say("Run `make` or `purrzle build` to publish them.")
    else:
        say(f"Run `purrzle build --data {shlex.quote(str(folder))}` to publish them.")


def _admit(
    bank: Bank, boards: BoardFile, total: int, workers: Workers
) -> tuple[list[Row], list[str]]:
    """The new rows, and a line for each board that was left out."""
    game, admitted, left_out = bank.game, [], []
    seen = {row["id"]: f"is in the pack already, in slot {row['slot']}" for row in bank.rows}

    def with_repeats_rejected() -> Iterator[Placed]:
        for place, board, _ in boards:
            row = Row(board=board, id=game.identify(board))
            if row["id"] in seen:
                row["rejection"] = seen[row["id"]]
            yield place, row
            seen.setdefault(row["id"], f"repeats the board at {place}")

    batches = batched(with_repeats_rejected(), game.shard_rows // 2)
    with progress(f"Import {game.name}", total) as bar:
        for batch in workers.map(examine_boards, ((game.name, batch) for batch in batches)):
            for place, row in batch:
                if "rejection" in row:
                    left_out.append(f"Left out {place}: {row['rejection']}.")
                else:
                    admitted.append(row)
            bar.advance(len(batch))
    return admitted, left_out


def examine_boards(game_name: str, batch: list[Placed]) -> list[Placed]:
    game = load_game(game_name)
    for row in (row for _, row in batch if "rejection" not in row):
        try:
            row |= game.as_candidate(row["board"])
            row |= {"generator_version": NOT_GENERATED, "grader_version": game.grader_version}
            row |= game.prove(row)
            row |= game.grade(row)
        except RejectedError as reason:
            row["rejection"] = str(reason)
    return batch
