"""`import --pack`: proves and grades a setter's boards, and adds them to a named pack."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.banks.bank import Bank, pack_bank_name
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import publish
from pipeline.banks.verify import verify
from pipeline.commands.importing.credits import credited_rows
from pipeline.commands.summary import say_how_to_publish
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.examine import examine_imports
from pipeline.games.rows import Row
from pipeline.reading.boards import open_boards
from pipeline.support.console import note, progress, say, warn
from pipeline.support.words import counted
from pipeline.support.workers import Workers

# A board, after its place in the file.
Placed = tuple[str, Row]


def run(
    data: DataFolder, game_name: str, file: str, pack: str, credit: Row, workers: Workers
) -> None:
    game, config = load_game(game_name), load_config(data.root)
    name = pack_bank_name(game_name, pack)
    boards = open_boards(game.notation, file)
    boards.check()
    placed = [(place, row) for place, row, _ in credited_rows(boards, Row())]
    with data.locked():
        before, ledger = data.read_banks(), read_ledger(data.banks)
        verify(before, workers, ledger)
        if not before:
            note(f"{data.root} had no banks, so this pack is its first.")
        withdrawn = None if name in before else ledger.entries.get(name)
        old = before.get(name, Bank(name, None, []))
        bank, left_out = _admit(old, placed, credit, workers)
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
    say_how_to_publish(data, config, game)


def _admit(
    bank: Bank, placed: list[Placed], flags: Row, workers: Workers
) -> tuple[Bank, list[str]]:
    """The bank with the new boards, and a line for each that was left out."""
    game, admitted, left_out = bank.game, [], []
    seen = {row["id"]: f"is in the pack already, in slot {row['slot']}" for row in bank.rows}
    for place, row in placed:
        row["id"] = game.identify(row["board"])
        if row["id"] in seen:
            row["rejection"] = seen[row["id"]]
        seen.setdefault(row["id"], f"repeats the board at {place}")
    title, author = flags.get("title", ""), flags.get("author", "")
    with progress(f"Import {game.name}", len(placed)) as bar:
        findings = examine_imports(game, (row for _, row in placed), workers)
        for (place, row), found in zip(placed, findings, strict=True):
            if "rejection" in found:
                left_out.append(f"Left out {place}: {found['rejection']}.")
            else:
                credit = Row(title=row["title"] or title, author=row["author"] or author)
                admitted.append(row | found | credit)
            bar.advance(1)
    rows = list(_credited_again(bank, {row["id"]: row for _, row in placed}, title, author))
    return replace(bank, rows=rows, title=title or bank.title).extended(admitted), left_out


def _credited_again(bank: Bank, again: dict[str, Row], title: str, author: str) -> Iterator[Row]:
    """A table's cells correct any credit. A flag corrects only what a flag may have given: the
    pack's own title, or an author whom all the file's boards share.
    """
    uncredited = (old for old in bank.rows if old["id"] in again and not again[old["id"]]["author"])
    authors = {old["author"] for old in uncredited} - {""}
    if author and len(authors) > 1:
        note("These boards have authors of their own, which only an author column changes.")
    for old in bank.rows:
        if new := again.get(old["id"]):
            own_title = "" if old["title"] == bank.title else old["title"]
            own_author = old["author"] if len(authors) > 1 else ""
            old = old | Row(
                title=new["title"] or own_title or title or old["title"],
                author=new["author"] or own_author or author or old["author"],
            )
        yield old
