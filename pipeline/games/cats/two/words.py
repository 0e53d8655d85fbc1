"""What goes in the blanks of the terminal's sentences."""

from functools import reduce
from math import isqrt
from string import ascii_uppercase

from pipeline.games.cats.board import named
from pipeline.logic.model import Model, Position, Step, bit_set, members
from pipeline.logic.words import cell_name
from pipeline.support.words import counted, listed

WITH_A_SHARE = ("make-up", "pushed-out")


def sentence_parts(model: Model, position: Position, step: Step) -> dict[str, str]:
    def names(bits: int, conjunction: str) -> str:
        return listed([cell_name(at, isqrt(model.candidates)) for at in members(bits)], conjunction)

    imagined = step.path if step.technique.startswith("what-if") else ()
    forced = list(zip(imagined[1:], step.base, strict=False))
    lines = [one for one in step.base[len(forced) :] if one.kind == step.base[len(forced)].kind]
    lines = lines[:2] if step.technique == "two-blocks" else lines
    placed = reduce(model.place, imagined, position).placed
    lacking = sum(line.lacks(placed) for line in lines)
    counts = step.cover[:-1] if step.technique in WITH_A_SHARE else step.cover
    regions = [one for one in counts if one.kind == "region"]
    total = sum(one.need for one in regions)
    given = ", ".join(f"{one.need} from {ascii_uppercase[one.number]}" for one in regions)
    ways = [names(way.bits, "and") for way in step.cover]
    last = step.cover[-1] if step.technique in WITH_A_SHARE else step.base[-1]
    forcing = ", then ".join(f"{names(1 << cat, '')} in {named([unit])}" for cat, unit in forced)
    out = f"{names(step.remove, 'and')} {'is' if step.remove.bit_count() == 1 else 'are'} out"
    return {
        "unit": named(step.base[-1:]),
        "lines": named(lines),
        "lacking": counted(lacking, "more cat"),
        "ways": ", or by ".join(ways),
        "block": names(bit_set(step.path), "and"),
        "counts": given and f" ({given})",
        "total": str(total),
        "bound": "at most" if total < lacking else "at least",
        "region": named([last]),
        "cats": counted(last.need, "cat"),
        "forcing": forcing and f"force {forcing}, and so ",
        "removed": names(step.remove, "or"),
        "verdict": out if step.place is None else f"a cat goes on {names(1 << step.place, '')}",
    }
