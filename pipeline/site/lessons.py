"""The Learn pages: one for each technique, with boards from the banks that need it."""

from collections import defaultdict
from dataclasses import dataclass

from pipeline.banks.bank import Banks
from pipeline.games.plans import Kind, shares_stream
from pipeline.games.protocol import Game
from pipeline.games.rows import Row


@dataclass(frozen=True)
class Lesson:
    """`example` and `practice` are boards, or empty if no banked board needs the technique."""

    game: str
    name: str
    title: str
    level: str
    text: str
    variant: str
    example: str
    practice: str
    following: "Lesson | None"

    @property
    def course(self) -> tuple[str, str]:
        return self.game, self.variant


def lessons_of(games: list[Game], banks: Banks) -> list[Lesson]:
    return [lesson for game in games if game.display.techniques for lesson in _course(game, banks)]


def _course(game: Game, banks: Banks) -> list[Lesson]:
    rows = [
        (not bank.is_free, row)
        for name, bank in sorted(banks.items())
        if bank.game is game and (shares_stream(name) or bank.is_free)
        for row in bank.rows
        if not (row.get("starters") or row.get("repeats") or "author" in row)
        and game.display.suits_lessons(Kind.of(row))
    ]
    by_variant = defaultdict(list)
    for spoils, row in rows:
        by_variant[Kind.of(row).variant].append((spoils, row))
    course: list[Lesson] = []
    for name, technique in reversed(list(game.display.techniques.items())):
        example, practice = _plainest(by_variant[technique.variant], name)
        words = (technique.title, technique.level, technique.lesson, technique.variant)
        course.insert(
            0, Lesson(game.name, name, *words, example, practice, next(iter(course), None))
        )
    return course


def _plainest(rows: list[tuple[bool, Row]], technique: str) -> tuple[str, str]:
    """Two easy boards that need nothing harder. Each row comes with whether it would spoil a daily
    or a level, and those that would come last.
    """
    needing = sorted(
        (spoils, row["techniques"][-1] != technique, row["score"], index, row["board"])
        for index, (spoils, row) in enumerate(rows)
        if technique in row["techniques"]
    )
    boards = [board for *_, board in needing[:2]] or [""]
    return boards[0], boards[-1]
