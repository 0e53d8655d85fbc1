"""Solves as a person would, always by the simplest technique that works, and grades the solve."""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

from pipeline.logic.model import Model, Position, Step

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
# The verdict on a board that the techniques cannot finish. It is never published.
BEYOND = "beyond"

Finder = Callable[[Position], Step | None]
# Each step of a solve, with the position that it was found in.
Walk = Sequence[tuple[Position, Step]]


@dataclass(frozen=True)
class Technique:
    """A rung of a game's ladder, with its words. The site shows all but `sentence`."""

    title: str
    level: str
    lesson: str
    sentence: str
    charge: float = 0
    # Empty under a game's usual rules.
    variant: str = ""


def load_techniques(path: Path, variant: str = "") -> dict[str, Technique]:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {name: Technique(**table, variant=variant) for name, table in tables.items()}


@dataclass(frozen=True)
class Grade:
    """A solve that stalls has no score. `placed` is the set of candidates that hold at its end."""

    level: str
    score: float | None
    techniques: list[str]
    trace: list[Step]
    placed: int


@dataclass(frozen=True)
class Ladder:
    """A game's techniques for one model. `finders` and `techniques` both run from easy to hard."""

    model: Model
    finders: Sequence[Finder]
    techniques: Mapping[str, Technique]
    score: Callable[[Walk], float]
    # By level, how many of the finders it may use. Only a ladder with dear ones says.
    finders_by_level: Mapping[str, int] = field(default_factory=dict)

    def up_to(self, level: str) -> "Ladder":
        """It grades a board of that level or less alike, and may stall on a harder one."""
        return replace(self, finders=self.finders[: self.finders_by_level.get(level)])

    def next_step(self, position: Position) -> Step | None:
        for find in self.finders:
            if step := find(position):
                return step
        return None

    def walk(self, position: Position) -> Iterator[tuple[Position, Step]]:
        """Goes on until the puzzle is solved or the techniques stall."""
        while position.open and (step := self.next_step(position)):
            yield position, step
            position = self.model.apply(position, step)

    def grade(self, start: Position) -> Grade:
        walk = list(self.walk(start))
        trace = [step for _, step in walk]
        used = {step.technique for step in trace}
        names = [name for name in self.techniques if name in used]
        end = self.model.apply(*walk[-1]) if walk else start
        if not self.model.is_solved(end):
            return Grade(BEYOND, None, names, trace, end.placed)
        level = self.techniques[names[-1]].level if names else LEVELS[0]
        score = round(self.score(walk), 1) if walk else 0.0
        return Grade(level, score, names, trace, end.placed)
