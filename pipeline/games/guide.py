"""A book's page of rules, with its worked example. Each game writes its own in guide.toml."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pipeline.games.drawing import Marks
from pipeline.games.rows import Row


class ExampleStep(NamedTuple):
    words: str
    marks: Marks


class Guide(NamedTuple):
    """`summary` is the rules in a line, and `example` a board with its solution."""

    title: str
    summary: str
    rules: tuple[str, ...]
    example: Row
    steps: tuple[ExampleStep, ...]

    @property
    def sentences(self) -> list[str]:
        return [self.title, self.summary, *self.rules, *(step.words for step in self.steps)]

    def reworded(self, title: str, change: Callable[[str], str]) -> "Guide":
        steps = tuple(step._replace(words=change(step.words)) for step in self.steps)
        rules = tuple(map(change, self.rules))
        return Guide(title, change(self.summary), rules, self.example, steps)


def load_guides(path: Path) -> dict[str, Guide]:
    return {
        name: Guide(
            table["title"],
            table["summary"],
            tuple(table["rules"]),
            table["example"],
            tuple(ExampleStep(step["words"], _marks(step["marks"])) for step in table["steps"]),
        )
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


def _marks(picture: str) -> Marks:
    """`o` is answered and `x` crossed. A capital is shaded too, and `#` is only shaded."""
    cells = re.sub(r"[\s/]", "", picture)
    kinds = ("oO", "xX", "OX#")
    return Marks(*([at for at, mark in enumerate(cells) if mark in kind] for kind in kinds))
