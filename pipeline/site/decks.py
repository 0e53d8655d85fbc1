"""The banks as the browser loads them.

A *deck* is a list of boards that a player goes through: a bank, or one size and level of free
play. It is cut into small files, so that a visit costs the same however large the banks grow.
"""

import zlib
from collections import defaultdict

from pipeline.banks.bank import Banks, own_banks
from pipeline.config.settings import Config
from pipeline.games.plans import Kind
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.site import Files, compact_json
from pipeline.site.translation.language import Language
from pipeline.support.workers import batched

# By game: the boards to a file, and the length of each deck.
Catalog = dict[str, dict[str, object]]


def deck_files(banks: Banks, config: Config, languages: list[Language]) -> tuple[Files, Catalog]:
    files: Files = {}
    catalog: Catalog = {}
    for game in config.games:
        decks: defaultdict[str, list[object]] = defaultdict(list)
        own = own_banks(game, banks)
        for name, shown in own.items():
            is_free = banks[f"{game.name}-{name}"].is_free
            for row in shown:
                deck = game.free_deck(Kind.of(row)) if is_free else name
                decks[deck].append(_entry(game, row))
        for deck, rows in decks.items():
            for number, shard in enumerate(batched(rows, game.display.shard_rows)):
                files[f"data/{game.name}/{deck}/{number}.bin"] = deflated_json(shard)
        for name, content in game.display.site_files(own).items():
            files[f"data/{game.name}/{name}.bin"] = deflated_json(content)
        for language in languages:
            for name, content in game.display.site_words(own, language.translate).items():
                files[f"{language.scripts}{game.name}/{name}.bin"] = deflated_json(content)
        lengths = {deck: len(rows) for deck, rows in decks.items()}
        catalog[game.name] = {"shardRows": game.display.shard_rows, "decks": lengths}
        catalog[game.name] |= game.display.site_facts(own)
    return files, catalog


def deflated_json(content: object) -> bytes:
    """Halves the site on disk. The files are not named .gz, which some hosts unpack in passing."""
    return zlib.compress(compact_json(content).encode(), level=9)


def _entry(game: Game, row: Row) -> object:
    """As play/decks.js reads it. Only a setter's boards have an `author`, even an empty one."""
    if "author" not in row:
        return game.display.encode(row)
    return {"encoded": game.display.encode(row), "title": row["title"], "author": row["author"]}
