"""All that a book says and shows, as the plain data that its PDF or HTML template lays out.

docs/books.md describes it for operators' templates, so its keys are public.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pipeline.commands.printing.choice import Chosen
from pipeline.config.site import Site
from pipeline.games.display import Phrase
from pipeline.games.drawing import ANSWER, NO_MARKS, Ink
from pipeline.games.guide import Guide
from pipeline.games.plans import Kind
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.site.logo import Logo
from pipeline.site.translation.language import Language

Data = dict[str, Any]


class Paper(NamedTuple):
    """In millimetres, with how many puzzles and answers suit a page of it."""

    width: float
    height: float
    puzzles: int
    answers: int


PAPERS = {
    "a4": Paper(210, 297, 6, 12),
    "letter": Paper(215.9, 279.4, 6, 12),
    "a5": Paper(148, 210, 2, 6),
    "6x9": Paper(152.4, 228.6, 2, 6),
}
# By boards to a page: how many stand side by side.
COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3}
# With less of the paper's width each, boards need heavier lines.
SMALL_BELOW_MM = 80


class Design(NamedTuple):
    """With no `title`, the book takes the site's, or else the game's."""

    paper: Paper
    per_page: int
    has_cover: bool
    title: str
    symbol: str


class Publisher(NamedTuple):
    """`site` is None in a folder that holds none."""

    language: Language
    site: Site | None
    logo: Logo | None


def book_of(game: Game, chosen: Chosen, design: Design, publisher: Publisher) -> Data:
    (language, site, logo), paper = publisher, design.paper
    rows = [row for _, row in chosen.boards]
    guides = _guides(game, chosen, design)
    rules = [_rules(game, guide, design, language) for guide in guides]
    if any(row.get("starters") for row in rows):
        rules[0]["lines"].append(language.gettext("Some puzzles begin with part of the answer."))
    name = " · ".join(one["title"] for one in rules)
    title = design.title or (site.title if site else name)
    count = language.ngettext("{count} puzzle", "{count} puzzles", len(rows))
    return {
        "language": language.code,
        "paper": {"width": paper.width, "height": paper.height},
        "title": title,
        "subtitle": " · ".join(part for part in (name, chosen.title) if part not in ("", title)),
        "cover": design.has_cover
        and {
            "picture": rules[0]["example"][-1]["picture"],
            "count": count,
            "levels": _range_of(rows, language),
            "logo": logo and logo.for_print(),
            "logo_is_title": bool(logo and logo.is_wordmark and not design.title),
            "imprint": [*filter(None, _imprint(site, title))] if site else [],
        },
        "rules": rules,
        "puzzles": {"per_page": design.per_page, "across": COLUMNS[design.per_page]},
        "answers": {"per_page": paper.answers, "across": COLUMNS[paper.answers]},
        "sections": _sections(game, chosen, design, language),
        "words": {
            "contents": language.gettext("Contents"),
            "rules": language.gettext("How to play"),
            "example": language.gettext("An example"),
            "promise": language.gettext(
                "Every puzzle has exactly one solution, and you can find it without guessing."
            ),
            "answers": language.gettext("Answers"),
            "answer_on": language.gettext("Answer on page {page}"),
            # Translators: under a small board, so keep it short.
            "puzzle_on": language.gettext("page {page}"),
        },
    }


def _guides(game: Game, chosen: Chosen, design: Design) -> list[Guide]:
    every = (game.display.guide(Kind.of(row), design.symbol) for _, row in chosen.boards)
    return list({guide.title: guide for guide in every}.values())


def _imprint(site: Site, title: str) -> list[str]:
    return [site.title if site.title != title else "", site.tagline, site.base_url]


def _range_of(rows: Sequence[Row], language: Language) -> str:
    held = {row["level"] for row in rows}
    return " · ".join(language.level_name(level) for level in LEVELS if level in held)


def _rules(game: Game, guide: Guide, design: Design, language: Language) -> Data:
    def words(english: str) -> str:
        return language.translate(Phrase(english))

    ink = Ink(symbol=design.symbol, is_small=True)
    return {
        "title": words(guide.title),
        "summary": words(guide.summary),
        "lines": list(map(words, guide.rules)),
        "example": [
            {"words": words(text), "picture": game.display.draw(guide.example, ink, marks).svg()}
            for text, marks in guide.steps
        ],
    }


def _sections(game: Game, chosen: Chosen, design: Design, language: Language) -> list[Data]:
    is_small = design.paper.width / COLUMNS[design.per_page] < SMALL_BELOW_MM
    ink, answer_ink = (Ink(None, design.symbol, small) for small in (is_small, True))

    is_mixed = len(_guides(game, chosen, design)) > 1

    def puzzle(label: str, row: Row) -> Data:
        author, title = row.get("author"), row.get("title", "")
        # The name of one of the site's pictures is for the player to find.
        own_title = title if author is not None and title != chosen.title else ""
        # In a book with several sets of rules, each puzzle says which are its own.
        rules = game.display.guide(Kind.of(row), design.symbol).title if is_mixed else ""
        credit = (
            rules and language.translate(Phrase(rules)),
            own_title,
            author and language.gettext("by {author}", author=author),
        )
        return {
            "label": label,
            "level": language.level_name(row["level"]),
            "credit": " · ".join(filter(None, credit)),
            "picture": game.display.draw(row, ink, NO_MARKS).svg(),
            "answer": game.display.draw(row, answer_ink, ANSWER).svg(),
        }

    def heading(board: tuple[str, Row]) -> str:
        return language.level_name(board[1]["level"]) if chosen.by_level else chosen.title

    return [
        {"title": title, "puzzles": [puzzle(*board) for board in boards]}
        for title, boards in groupby(chosen.boards, heading)
    ]
