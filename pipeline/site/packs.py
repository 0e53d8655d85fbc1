"""An imported pack as the site names and credits it."""

from dataclasses import dataclass

from babel.lists import format_list

from pipeline.banks.bank import Bank
from pipeline.site.translation.language import Language

MOST_AUTHORS_NAMED = 3


@dataclass(frozen=True)
class Pack:
    game: str
    deck: str
    route: str
    title: str
    authors: str
    count: int


def pack_of(bank: Bank, language: Language) -> Pack:
    name = bank.deck.removeprefix("pack-")
    titles = {row["title"] for row in bank.rows}
    shared_title = titles.pop() if len(titles) == 1 else ""
    authors = [author for author in dict.fromkeys(row["author"] for row in bank.rows) if author]
    if len(authors) > MOST_AUTHORS_NAMED:
        # Translators: the end of a list of setters, as in "Ann, Bo and others".
        authors[MOST_AUTHORS_NAMED - 1 :] = [language.gettext("others")]
    return Pack(
        game=bank.game.name,
        deck=bank.deck,
        route=f"{bank.game.name}/packs/{name}/",
        title=bank.title or shared_title or name.replace("-", " ").capitalize(),
        authors=format_list(authors, locale=language.locale),
        count=len(bank.rows),
    )
