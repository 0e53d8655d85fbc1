"""New boards that belong to no site, for `boards` and `purrzle.generate`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import lcm
from typing import Any, NamedTuple

from pipeline.config.settings import default_config
from pipeline.games import load_game
from pipeline.games.examine import prove, prove_daily
from pipeline.games.plans import PLAIN, Kind, Want
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.logic.grader import LEVELS
from pipeline.stages.search import Tally, first_fitting
from pipeline.support.console import progress
from pipeline.support.errors import InputError
from pipeline.support.words import counted, listed
from pipeline.support.workers import Workers, batched

MOST_BOARDS = 1_000_000
BOARDS_PER_TASK = 5
# Small boards run out. This many repeats in a row is taken to mean that a kind has.
MOST_REPEATS = 300

# The keys of `solve --json`, and those of the row that it lacks and a reader needs.
Facts = dict[str, Any]


class Order(NamedTuple):
    """With no sizes, the game's usual one. With no levels, all that each size has."""

    total: int
    sizes: Sequence[int] = ()
    levels: Sequence[str] = ()
    style: str = PLAIN
    variant: str = ""


def shares_of(game: Game, order: Order) -> Counter[Want]:
    """How many boards each kind gets, so that every size and every level has an even share."""
    if not 1 <= order.total <= MOST_BOARDS:
        raise InputError(f"--count is {order.total}, but it should be from 1 to {MOST_BOARDS:,}.")
    section, wants = default_config().section(game.name), list[list[Want]]()
    sizes: Sequence[int | None] = sorted(set(order.sizes))
    for size in sizes or [None]:
        kind = game.kind_for_flags(size, order.style, order.variant)
        levels = _levels_of(game, kind, order.levels)
        wants.append([section.want_for_flags(kind._replace(level=level)) for level in levels])
    shares = Counter[Want]()
    for turn in range(order.total):
        row = wants[turn % len(wants)]
        # Sizes and levels go round together. The extra step brings up the pairs not yet met.
        shares[row[(turn + turn // lcm(len(wants), len(row))) % len(row)]] += 1
    return shares


def _levels_of(game: Game, kind: Kind, asked: Sequence[str]) -> list[str]:
    known = game.levels_of(kind)
    for level in (level for level in asked if level not in known):
        if level not in LEVELS:
            raise InputError(f"--level is {level}, but it should be one of {', '.join(known)}.")
        raise InputError(
            f"{game.title} has no {kind._replace(level=level)} boards; "
            f"those of that size are {listed(known, 'or')}."
        )
    return [level for level in known if level in (asked or known)]


def make_boards(game: Game, shares: Counter[Want], seed: int, workers: Workers) -> list[Facts]:
    """All different, from easy to hard, and the same however the work is shared out."""
    made: dict[str, Facts] = {}
    with progress(f"Make {game.name}", shares.total()) as bar:
        numbers = {want: count() for want in shares}
        missing, repeats = shares.copy(), Counter[Want]()
        while missing := +missing:
            # The last boards of a kind that is running out are mostly repeats, so ask for more.
            asked = {want: lack + repeats[want] for want, lack in missing.items()}
            tasks = (
                (game.name, want, seed, batch)
                for want, many in asked.items()
                for batch in batched((next(numbers[want]) for _ in range(many)), BOARDS_PER_TASK)
            )
            for want, found in workers.map(find_boards, tasks):
                for name, facts in found:
                    if not missing[want]:
                        break
                    repeats[want] = repeats[want] + 1 if name in made else 0
                    if not name or repeats[want] >= MOST_REPEATS:
                        raise _run_out(want, shares[want], missing[want])
                    if name not in made:
                        made[name] = facts
                        missing[want] -= 1
                        bar.advance(1)
    return sorted(made.values(), key=lambda one: (LEVELS.index(one["level"]), one["score"]))


def _run_out(want: Want, wanted: int, missing: int) -> InputError:
    return InputError(
        f"{counted(wanted, f'{want.kind} board')} cannot be made: a long search found "
        f"{wanted - missing:,}. Ask for fewer, or for another size or level."
    )


def find_boards(
    game_name: str, want: Want, seed: int, numbers: list[int]
) -> tuple[Want, list[tuple[str, Facts]]]:
    """A worker's task. Each board comes after its id, which is empty if none was found."""
    return want, list(_found(load_game(game_name), want, seed, numbers))


def _found(game: Game, want: Want, seed: int, numbers: list[int]) -> Iterator[tuple[str, Facts]]:
    for number in numbers:
        stream = (seed, "boards", game.name, str(want.kind), number)
        proofs = [_as_from_outside, prove, prove_daily]
        if not (row := first_fitting(game, want, stream, proofs, Tally(), is_strict=True)):
            yield "", {}
            return
        columns: Facts = dict(row)
        look = game.columns.style if want.kind.style != PLAIN else ()
        extra = {name: columns[name] for name in ("level", "score", *look)}
        yield row["id"], game.judge(row, explain=False).facts | extra


def _as_from_outside(game: Game, row: Row) -> Row:
    """So that what is said of a board holds for its text alone, in a file of any form."""
    return game.as_candidate({"board": row["board"]})
