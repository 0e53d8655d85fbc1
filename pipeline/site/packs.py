"""An imported pack as the site names and credits it."""

from dataclasses import dataclass

from pipeline.banks.bank import Bank
from pipeline.support.words import listed

MOST_AUTHORS_NAMED = 3


@dataclass(frozen=True)
class Pack:
    game: str
    deck: str
    route: str
    title: str
    authors: str
    count: int


def pack_of(bank: Bank) -> Pack:
    name = bank.deck.removeprefix("pack-")
    titles = {row["title"] for row in bank.rows}
    shared_title = titles.pop() if len(titles) == 1 else ""
    authors = [author for author in dict.fromkeys(row["author"] for row in bank.rows) if author]
    if len(authors) > MOST_AUTHORS_NAMED:
        authors[MOST_AUTHORS_NAMED - 1 :] = ["others"]
    return Pack(
        game=bank.game.name,
        deck=bank.deck,
        route=f"{bank.game.name}/packs/{name}/",
        title=bank.title or shared_title or name.replace("-", " ").capitalize(),
        authors=listed(authors),
        count=len(bank.rows),
    )
