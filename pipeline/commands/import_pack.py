"""Imports a setter's boards into a named pack."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.publishing import publish
from pipeline.banks.store import PACK_NAME, Bank
from pipeline.banks.verify import verify_changed
from pipeline.games import load_game
from pipeline.games.plans import Row
from pipeline.games.protocol import RejectedError
from pipeline.reading.boards import BoardFile, open_boards
from pipeline.stages.select import banked
from pipeline.support.console import counted, note, progress
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers, batched

NOT_GENERATED = 0


def pack_bank_name(game: str, pack: str) -> str:
    name = "-".join(pack.lower().split())
    if not PACK_NAME.fullmatch(name):
        raise InputError(
            f"--pack is {pack!r}, but it should be up to 40 letters, digits and hyphens, "
            "such as club-night."
        )
    return f"{game}-pack-{name}"


def import_pack(folder: Path, game_name: str, file: str, pack: str, workers: Workers) -> None:
    data, game = DataFolder(folder), load_game(game_name)
    name = pack_bank_name(game_name, pack)
    with open_boards(game, file) as boards:
        total = boards.check()
        with data.locked():
            before = data.read_banks()
            verify_changed(data, before, workers)
            if not before:
                note(f"{folder} had no banks, so this pack is its first.")
            bank = before.get(name, Bank(name, None, []))
            rows, left_out = _admit(bank, boards, total, workers)
            if rows:
                publish(data, before, {name: replace(bank, rows=rows)}, workers)
    for line in left_out:
        print(line)
    added = len(rows) - len(bank.rows)
    print(f"Added {counted(added, 'board')} to {name}, and left out {len(left_out):,}.")
    if added and folder == Path("data"):
        print("Run `make` or `purrzle build` to publish them.")
    elif added:
        print(f"Run `purrzle build --data {shlex.quote(str(folder))}` to publish them.")


def _admit(
    bank: Bank, boards: BoardFile, total: int, workers: Workers
) -> tuple[list[Row], list[str]]:
    """The pack's rows with the new ones, and a line for each board that was left out."""
    game, rows, left_out = bank.game, list(bank.rows), []
    seen = {row["id"]: f"is in the pack already, in slot {row['slot']}" for row in rows}

    def marked() -> Iterator[Row]:
        for row in boards:
            key = game.identify(row["board"])
            yield row | {"id": key, "left_out": seen.get(key)}
            seen.setdefault(key, f"repeats the board at {row['place']}")

    tasks = ((game.name, batch) for batch in batched(marked(), game.shard_rows // 2))
    with progress(f"Import {game.name}", total) as advance:
        for batch in workers.map(examine_boards, tasks):
            for row in batch:
                if row["left_out"]:
                    left_out.append(f"Left out {row['place']}: {row['left_out']}.")
                else:
                    rows.append(banked(bank, len(rows) + 1, row))
            advance(len(batch))
    return rows, left_out


def examine_boards(game_name: str, rows: list[Row]) -> list[Row]:
    game = load_game(game_name)
    versions = {"generator_version": NOT_GENERATED, "grader_version": game.grader_version}
    for row in (row for row in rows if not row["left_out"]):
        try:
            row |= game.as_candidate(row["board"]) | versions
            row |= game.prove(row)
            row |= game.regrade(row)
        except RejectedError as reason:
            row["left_out"] = str(reason)
    return rows
