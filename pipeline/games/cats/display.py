"""How Cat Sudoku is shown."""

import re
from collections.abc import Collection, Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from string import ascii_uppercase

from rich.text import Text

from pipeline.games.cats.addresses import export_addresses
from pipeline.games.cats.board import grid_of
from pipeline.games.cats.colours import look_on_site
from pipeline.games.cats.design.pictures import name_phrase, our_pictures
from pipeline.games.cats.drawing import draw_cats
from pipeline.games.cats.ladder import TECHNIQUES
from pipeline.games.cats.two.ladder import TECHNIQUES as TWO_TECHNIQUES
from pipeline.games.display import BarChart, Display, OwnBanks, Phrase, Translate
from pipeline.games.drawing import SYMBOLS, Drawing, Ink, Marks
from pipeline.games.guide import Guide, load_guides
from pipeline.games.plans import Kind
from pipeline.games.rows import Row

# From the 256-colour palette, all light enough for black letters.
BACKGROUNDS = (228, 111, 210, 114, 141, 215, 252, 218, 73, 137, 191, 153, 174, 187, 146, 108)


def _with_symbol(guide: Guide, symbol: str) -> Guide:
    """Each wording is a message of its own, since other languages change more than the noun."""
    change = partial(re.sub, r"\bcat(?=s?\b)", symbol)
    is_renamed = guide.title == "Cat Sudoku" and symbol != "cat"
    return guide.reworded(
        f"{symbol.capitalize()} puzzles" if is_renamed else change(guide.title), change
    )


class CatsDisplay(Display):
    # Half the usual, to keep a first visit light even with the largest boards.
    shard_rows = 14
    techniques = TECHNIQUES | TWO_TECHNIQUES
    guides = {
        f"{name} {symbol}": _with_symbol(guide, symbol)
        for name, guide in load_guides(Path(__file__).with_name("guide.toml")).items()
        for symbol in SYMBOLS
    }
    symbols = SYMBOLS
    export_formats = {"puzzlink": export_addresses}

    def picture(self, row: Row) -> list[Text]:
        return draw_board(row["board"], [])

    def draw(self, row: Row, ink: Ink, marks: Marks) -> Drawing:
        return draw_cats(row, ink, marks)

    def link(self, row: Row, palette: Mapping[str, str]) -> str:
        look = look_on_site(row["board"], row.get("colours", []), palette)
        return f"cats/custom/?board={look.painted}{look.drawn and f'&drawn={look.drawn}'}"

    def guide(self, kind: Kind, symbol: str) -> Guide:
        return self.guides[f"{kind.variant or 'usual'} {symbol}"]

    def encode(self, row: Row) -> list[object]:
        cats = map(int, row["solution"])
        columns = "".join(ascii_uppercase[cat % row["size"]] for cat in cats)
        encoded: list[object] = [row["board"], columns, row["level"]]
        if colours := row.get("colours"):
            return [*encoded, row["starters"], ",".join(colours), row["title"]]
        return [*encoded, row["starters"]] if row["starters"] else encoded

    def site_files(self, banks: OwnBanks) -> dict[str, object]:
        first_levels: dict[str, int] = {}
        for level, row in enumerate(banks.get("journey", []) + banks.get("encore", []), start=1):
            first_levels.setdefault(row["techniques"][-1], level)
        return {"introductions": {level: technique for technique, level in first_levels.items()}}

    def phrases(self) -> list[Phrase]:
        return [*super().phrases(), *(name_phrase(picture.name) for picture in our_pictures())]

    def site_words(self, banks: OwnBanks, translate: Translate) -> dict[str, object]:
        names = {row["title"] for rows in banks.values() for row in rows if row.get("colours")}
        pairs = ((name, translate(name_phrase(name))) for name in sorted(names) if name)
        pictures = [(name, translated) for name, translated in pairs if translated != name]
        return super().site_words(banks, translate) | {"pictures": pictures}

    def site_facts(self, banks: OwnBanks) -> dict[str, object]:
        chapters = groupby(banks.get("journey", []), key=lambda row: row["size"])
        return {"chapters": [max(row["slot"] for row in levels) for _, levels in chapters]}

    def charts(self, banks: OwnBanks) -> list[BarChart]:
        scores: dict[str, dict[int, float]] = {}
        openings: dict[int, int] = {}
        for row in banks.get("journey", []):
            scores.setdefault(row["level"], {})[row["slot"]] = row["score"]
            openings.setdefault(row["size"], row["slot"])
        marks = {slot: f"{size}×{size}" for size, slot in openings.items()}
        return [BarChart("The Journey’s curve", "level", "score", scores, marks)] if scores else []


def draw_board(board: str, cats: Collection[int], marked: Collection[int] = ()) -> list[Text]:
    """For a terminal. A cat is a letter in square brackets, or in angle ones if it is marked."""
    rows = grid_of(board).split("/")
    lines = []
    for number, row in enumerate(rows):
        line = Text()
        for square, letter in enumerate(row, start=number * len(rows)):
            colour = BACKGROUNDS[ascii_uppercase.index(letter) % len(BACKGROUNDS)]
            ends = "  " if square not in cats else "<>" if square in marked else "[]"
            shown = letter if square in cats else letter.lower()
            weight = "bold color(16)" if square in cats else "color(240)"
            line.append(f"{ends[0]}{shown}{ends[1]}", f"{weight} on color({colour})")
        lines.append(line)
    return lines
