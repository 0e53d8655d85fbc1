"""`import --pack`: proves and grades a setter's boards, and adds them to a named pack."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import publish
from pipeline.banks.verified import verify_changed
from pipeline.commands.importing.admission import examined, say_how_to_publish
from pipeline.commands.importing.credits import credited_rows
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.protocol import RejectedError
from pipeline.games.rows import Row
from pipeline.reading.boards import open_boards
from pipeline.support.console import note, progress, say, warn
from pipeline.support.words import counted
from pipeline.support.workers import Workers, batched

# A board, and its place in the file.
Placed = tuple[str, Row]


def run(folder: Path, game_name: str, file: str, pack: str, credit: Row, workers: Workers) -> None:
    data, game, config = DataFolder(folder), load_game(game_name), load_config(folder)
    name = pack_bank_name(game_name, pack)
    with open_boards(game.notation, file) as boards:
        total = boards.check()
        with data.locked():
            before = data.read_banks()
            verify_changed(data, before, workers)
            if not before:
                note(f"{folder} had no banks, so this pack is its first.")
            withdrawn = None if name in before else read_ledger(data.banks).get(name)
            old = before.get(name, Bank(name, None, []))
            bank, left_out = _admit(old, credited_rows(boards, credit), total, workers)
            bank = replace(bank, title=credit["title"] or bank.title)
            if has_changed := bool(bank.rows) and bank != old:
                publish(data, config, before, {name: bank}, may_replace=[name] if withdrawn else [])
    for line in left_out:
        say(line)
    added = counted(len(bank.rows) - len(old.rows), "board")
    say(f"Added {added} to {name}, and left out {len(left_out):,}.")
    if old.rows and replace(bank, rows=bank.rows[: len(old.rows)]) != old:
        say("The pack's titles and authors have been brought up to date.")
    if not has_changed:
        return
    if withdrawn and not withdrawn.is_kept_by(bank):
        warn(
            f"{name} had other boards before its file was deleted. If that pack was deployed, "
            "players' results will move to these boards: use another name instead."
        )
    say_how_to_publish(folder, config, game)


def _admit(
    bank: Bank, boards: Iterable[Placed], total: int, workers: Workers
) -> tuple[Bank, list[str]]:
    """The bank with the new boards, and a line for each that was left out."""
    game, admitted, left_out = bank.game, [], []
    held = {row["id"]: row.copy() for row in bank.rows}
    seen = {row["id"]: f"is in the pack already, in slot {row['slot']}" for row in bank.rows}

    def with_repeats_rejected() -> Iterator[Placed]:
        for place, row in boards:
            row["id"] = game.identify(row["board"])
            if row["id"] in seen:
                row["rejection"] = seen[row["id"]]
            if old := held.get(row["id"]):
                old |= {"title": row["title"] or old["title"]}
                old |= {"author": row["author"] or old["author"]}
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
    return replace(bank, rows=list(held.values())).extended(admitted), left_out


def examine_boards(game_name: str, batch: list[Placed]) -> list[Placed]:
    for row in (row for _, row in batch if "rejection" not in row):
        try:
            row |= examined(load_game(game_name), row)
        except RejectedError as reason:
            row["rejection"] = str(reason)
    return batch
