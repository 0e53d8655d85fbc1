"""The search for one board of a kind: draw, grade and prove, until one passes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pipeline.games.examine import Check, examine, grade
from pipeline.games.plans import PICTURE, Want
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.stages.fill import PATIENCE
from pipeline.stages.generate import draw
from pipeline.stages.tables import Yields
from pipeline.support.hashing import random_key

# Some pictures have no board at some level. After this many tries, any level will do,
# unless the search `is_strict`.
TRIES_AT_LEVEL = 400
UNWANTED = "not what its slot wants"
STAGES = ("generate", "grade", "prove")


@dataclass
class Tally:
    """By stage: the boards that passed, and the reasons of those that did not."""

    kept: Counter[str] = field(default_factory=Counter)
    rejected: Counter[tuple[str, str]] = field(default_factory=Counter)

    def yields(self) -> Yields:
        def reasons(stage: str) -> Counter[str]:
            return Counter({why: n for (at, why), n in self.rejected.items() if at == stage})

        return {stage: (self.kept[stage], reasons(stage)) for stage in STAGES}


def first_fitting(
    game: Game,
    want: Want,
    stream: Sequence[object],
    proofs: Sequence[Check],
    tally: Tally,
    objection: Callable[[Row, int], str] = lambda *_: "",
    is_strict: bool = False,
) -> Row | None:
    """`stream` alone decides what is drawn. `objection` may refuse a board at some attempt."""
    grading: list[Check] = [partial(grade, hardest=want.kind.level)]
    for attempt in range(PATIENCE):
        row, dropped = draw(game, want, random_key(*stream, attempt))
        tally.rejected.update({("generate", why): count for why, count in dropped.items()})
        if why := objection(row, attempt):
            tally.rejected["generate", why] += 1
            continue
        tally.kept["generate"] += 1
        for stage, checks in (("grade", grading), ("prove", proofs)):
            row |= examine(game, row, checks)
            may_settle = want.kind.style == PICTURE and attempt >= TRIES_AT_LEVEL and not is_strict
            if may_settle and row.get("level") != want.kind.level:
                row["asked_level"] = want.kind.level
            if "rejection" in row or not want.matches(row):
                tally.rejected[stage, row.get("rejection", UNWANTED)] += 1
                break
            tally.kept[stage] += 1
        else:
            return row
    return None
