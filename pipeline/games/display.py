"""How a game is shown: in the terminal, on the site, in the report, in pictures and in books."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from rich.text import Text

from pipeline.games.drawing import Drawing, Ink, Marks
from pipeline.games.guide import Guide
from pipeline.games.plans import Kind
from pipeline.games.rows import Row
from pipeline.logic.grader import Technique

# A game's banks, under names such as "daily".
OwnBanks = Mapping[str, list[Row]]


class Phrase(NamedTuple):
    """Words for the player that are data, and so are in no template or script.

    `context` sets them apart from the same text in another sense.
    """

    text: str
    context: str | None = None


Translate = Callable[[Phrase], str]


class BarChart(NamedTuple):
    """`series` gives each legend entry's bars, and `marks` labels where each part begins."""

    heading: str
    across: str
    up: str
    series: Mapping[str, Mapping[int, float]]
    marks: Mapping[int, str] = {}


class Display(ABC):
    # Whose midnight brings a new daily: the player's, or everyone's at once.
    zone: Literal["local", "utc"] = "local"
    # Boards to a data file of the site.
    shard_rows = 56
    # Each has a Learn page.
    techniques: Mapping[str, Technique] = {}
    # For books, by name. A game with none says why it cannot be printed.
    guides: Mapping[str, Guide] = {}
    why_not_printable = ""
    # What its pieces can be drawn as.
    symbols: Sequence[str] = ()
    # Forms that `export` offers for this game alone.
    export_formats: Mapping[str, Callable[[Sequence[Row]], str]] = {}

    @abstractmethod
    def picture(self, row: Row) -> list[Text]:
        """For the terminal, as a player first sees it."""

    @abstractmethod
    def draw(self, row: Row, ink: Ink, marks: Marks) -> Drawing:
        """The one drawing of a board, for books, pictures, the report and notebooks."""

    @abstractmethod
    def link(self, row: Row, palette: Mapping[str, str]) -> str:
        """From the site's root, to a page that plays this board and records no result."""

    def guide(self, kind: Kind, symbol: str) -> Guide:
        return self.guides[kind.variant or "usual"]

    def suits_lessons(self, kind: Kind) -> bool:
        """Whether such a board may be the example on a Learn page."""
        return True

    @abstractmethod
    def encode(self, row: Row) -> list[object]:
        """A banked row in few bytes, for the game's board.js to decode."""

    def site_files(self, banks: OwnBanks) -> dict[str, object]:
        """JSON that the pages need besides boards, by name."""
        return {}

    def site_words(self, banks: OwnBanks, translate: Translate) -> dict[str, object]:
        """As `site_files`, but each language has its own."""
        techniques = {
            name: {
                "title": translate(Phrase(one.title)),
                "level": one.level,
                "lesson": translate(Phrase(one.lesson)),
            }
            for name, one in self.techniques.items()
        }
        usual = {name: one for name, one in techniques.items() if not self.techniques[name].variant}
        return {"techniques": techniques, "usual-techniques": usual} if techniques else {}

    def site_facts(self, banks: OwnBanks) -> dict[str, object]:
        """A few bytes that are written into every page, beside the lengths of the decks."""
        return {}

    def phrases(self) -> list[Phrase]:
        """What the catalogues need for this game, besides its title, templates and scripts."""
        taught = [text for one in self.techniques.values() for text in (one.title, one.lesson)]
        guided = [text for guide in self.guides.values() for text in guide.sentences]
        return list(map(Phrase, (*guided, *taught)))

    def charts(self, banks: OwnBanks) -> list[BarChart]:
        """Charts for the report, besides those that every game gets."""
        return []
