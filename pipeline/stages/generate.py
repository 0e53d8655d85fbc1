"""Generate: draws numbered candidates, and keeps the first of each id."""

from collections import Counter

from pipeline.games import load_game
from pipeline.games.plans import Want
from pipeline.games.rows import Row
from pipeline.stages.shards import make_shard
from pipeline.stages.tables import WorkTables, columns_of, shard_name
from pipeline.support.console import progress
from pipeline.support.hashing import random_key
from pipeline.support.workers import Workers

# Small boards run out. This many repeats in a row is taken to mean that they have.
MOST_REPEATS = 2_000
REPEAT = "repeats an earlier board"

Draw = tuple[Row, Counter[str]]


def generate(
    tables: WorkTables,
    size: int,
    count: int,
    workers: Workers,
    shown: bool = True,
    want: Want | None = None,
) -> int:
    """Bring the candidates of a size up to `count`, and say how many there are.

    That is fewer only if the size has no more different boards. With a `want`, they are in its
    style, and are a stream apart, from which no bank chooses.
    """
    game = tables.game
    stream = _Stream(tables, size, want.style if want else "", count)
    with progress(f"Generate {game.name} {size}×{size}", max(stream.missing, 0), shown) as bar:
        while not stream.is_done:
            first = stream.last_drawn + 1
            # A designed board is too dear to draw in vain.
            end = first + stream.missing + (0 if want else game.shard_rows)
            starts = range(first, first + stream.missing, game.shard_rows)
            tasks = (
                (
                    game.name,
                    tables.seed,
                    size,
                    range(start, min(start + game.shard_rows, end)),
                    want,
                )
                for start in starts
                if not stream.is_done
            )
            for draws in workers.map(draw_candidates, tasks):
                bar.advance(stream.append(draws))
    return len(stream.seen)


def draw_candidates(
    game_name: str, seed: int, size: int, numbers: range, want: Want | None = None
) -> list[Draw]:
    game = load_game(game_name)
    draws = []
    for number in numbers:
        key = random_key(seed, game_name, f"{size}{want.style if want else ''}", number)
        row, rejected = game.generate_for(want, key) if want else game.generate(size, key)
        row |= {"size": size, "number": number, "id": game.identify(row["board"])}
        draws.append((row | {"generator_version": game.generator_version}, rejected))
    return draws


class _Stream:
    """The candidates of one size, which do not depend on how the work was shared out."""

    def __init__(self, tables: WorkTables, size: int, style: str, count: int) -> None:
        self.tables, self.size, self.style, self.count = tables, size, style, count
        self.seen: set[int] = set()
        self.last_kept, self.last_drawn = -1, tables.resume(size, style) - 1
        for row in tables.rows("candidates", size, ["id", "number"], style):
            self.seen.add(int(row["id"], 16))
            self.last_kept = row["number"]

    @property
    def missing(self) -> int:
        return self.count - len(self.seen)

    @property
    def is_done(self) -> bool:
        return self.missing <= 0 or self.last_drawn - self.last_kept >= MOST_REPEATS

    def append(self, draws: list[Draw]) -> int:
        """Write a shard of those that are new and wanted, and say how many that is."""
        start, rows, rejected = self.last_drawn + 1, [], Counter[str]()
        for row, dropped in draws:
            if self.is_done:
                break
            self.last_drawn = row["number"]
            rejected.update(dropped)
            if (key := int(row["id"], 16)) in self.seen:
                rejected[REPEAT] += 1
            else:
                self.seen.add(key)
                self.last_kept = row["number"]
                rows.append(row)
        if numbers := range(start, self.last_drawn + 1):
            shard = make_shard(rows, columns_of(self.tables.game, "candidates"), rejected)
            self.tables.write("candidates", shard_name(self.size, numbers, self.style), shard)
        return len(rows)
