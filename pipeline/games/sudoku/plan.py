"""The `[sudoku]` table of the config, and the banks that it describes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pipeline.games.plans import KILLER, BankPlan, Kind, Want, free_bank_name, free_plan
from pipeline.games.rows import Row
from pipeline.games.sections import Count, Free, GameSection, Section, Weekday
from pipeline.games.sudoku.board import CLASSIC, count_clues
from pipeline.logic.grader import LEVELS
from pipeline.support.words import listed

# With fewer, an Easy takes people nearly as long as a Normal.
FEWEST_EASY_CLUES = 36
# The levels that each small size has, and the numbers of clues that each is made with. Every
# symmetric 4×4 is easy, and a 6×6 that is past singles nearly always needs a chain.
SMALL_CLUES: dict[int, dict[str, tuple[int, ...]]] = {
    4: {"easy": (8, 10)},
    6: {"easy": (12, 14, 16, 18, 20), "normal": (10, 12), "expert": (10, 12)},
}
SMALL = "small"

Variant = Literal["killer"]


def levels_of(size: int) -> Sequence[str]:
    return list(SMALL_CLUES.get(size, LEVELS))


def clue_counts(kind: Kind) -> list[int]:
    """Those that a small board of this kind is made with. A 9×9 has none to choose from."""
    by_level = SMALL_CLUES.get(kind.size, {}).items()
    return sorted({n for level, counts in by_level if kind.level in ("", level) for n in counts})


@dataclass(frozen=True)
class SudokuWant(Want):
    clues: int | None = None

    def __str__(self) -> str:
        return f"{self.clues}-clue {self.kind}" if self.clues else str(self.kind)

    @property
    def is_in_shared_stream(self) -> bool:
        return super().is_in_shared_stream and self.kind.size == CLASSIC

    def matches(self, row: Row) -> bool:
        clues = count_clues(row["board"])
        is_too_bare = self.kind == Kind(CLASSIC, "easy") and clues < FEWEST_EASY_CLUES
        return super().matches(row) and not is_too_bare and self.clues in (None, clues)


class SudokuDay(Weekday):
    size: Literal[4, 6, 9] = 9
    variant: Variant | None = None
    clues: int | None = None

    def kind(self, usual_size: int) -> Kind:
        return Kind(self.size, self.level, variant=self.variant or "")

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        kind = self.kind(CLASSIC)
        if self.variant and self.size != CLASSIC:
            raise ValueError("a Killer needs size 9")
        if self.level not in (levels := levels_of(self.size)):
            raise ValueError(f"there is no {kind}; boards of that size are {listed(levels, 'or')}")
        if self.clues not in (None, *(counts := clue_counts(kind))):
            choices = listed(list(map(str, counts)), "or")
            raise ValueError(
                f"clues should be {choices} for {kind}" if counts else "clues needs size 4 or 6"
            )
        return self


class SmallFree(Section):
    """So many boards at each level that each size has."""

    sizes: list[Literal[4, 6]]
    count: Annotated[Count, Field(le=10_000)]


class SudokuSection(GameSection[SudokuDay]):
    free: Free
    small: SmallFree
    variants: list[Variant]

    def undated_banks(self) -> list[BankPlan]:
        def free(sizes: Sequence[int], count: int, name: str = "", variant: str = "") -> BankPlan:
            kinds = (Kind(n, level, variant=variant) for n in sizes for level in levels_of(n))
            return free_plan("sudoku", [(self.want(kind), count) for kind in kinds], name)

        plans = [
            free([CLASSIC], self.free.count),
            free(sorted(set(self.small.sizes)), self.small.count, SMALL),
            free([CLASSIC] if self.variants else [], self.free.count, KILLER, KILLER),
        ]
        return [plan for plan in plans if plan.wants]

    def free_banks(self, game: str, variant: str, sizes: Sequence[int]) -> list[str]:
        if variant or not sizes:
            return super().free_banks(game, variant, sizes)
        return sorted({free_bank_name(game, SMALL if size < CLASSIC else "") for size in sizes})

    def daily_size(self) -> int:
        return CLASSIC

    def want(self, kind: Kind) -> Want:
        return SudokuWant(kind)

    def want_on(self, day: SudokuDay) -> Want:
        return SudokuWant(day.kind(CLASSIC), day.clues)

    def want_instead(self, kind: Kind, rows: Sequence[Row], slot: int) -> Want:
        """A small board keeps its number of clues, and so its place in a week that climbs."""
        clues = count_clues(rows[slot - 1]["board"])
        return SudokuWant(kind, clues if clues in clue_counts(kind) else None)
