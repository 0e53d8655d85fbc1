"""Generate: draws numbered candidates, and keeps the first of each id."""

from collections import Counter

from pipeline.games import load_game
from pipeline.games.plans import Kind, Want
from pipeline.games.protocol import Game
from pipeline.games.rows import Row
from pipeline.stages.tables import WorkTables, columns_of, make_shard, shard_name
from pipeline.support.console import progress
from pipeline.support.hashing import random_key
from pipeline.support.workers import Workers

# Small boards run out. This many repeats in a row is taken to mean that they have.
MOST_REPEATS = 2_000
REPEAT = "repeats an earlier board"

Draw = tuple[Row, Counter[str]]


def generate(tables: WorkTables, want: Want, count: int, workers: Workers, label: str = "") -> int:
    """Bring the candidates of a size up to `count`, and say how many there are.

    That is fewer only if the size has no more different boards. Those in a style are a stream
    apart, from which no bank chooses. A `label` shows a bar.
    """
    game, kind = tables.game, want.kind
    stream = _Stream(tables, kind, count)
    title = f"{label} {game.name} {kind.size}×{kind.size}"
    with progress(title, max(stream.missing, 0), bool(label)) as bar:
        while not stream.is_done:
            first = stream.last_drawn + 1
            # A designed board is too dear to draw in vain.
            end = first + stream.missing + (0 if kind.marks else game.shard_rows)
            tasks = (
                (game.name, tables.seed, want, range(start, min(start + game.shard_rows, end)))
                for start in range(first, first + stream.missing, game.shard_rows)
                if not stream.is_done
            )
            for draws in workers.map(draw_candidates, tasks):
                bar.advance(stream.append(draws))
    return len(stream.seen)


def draw(game: Game, want: Want, key: int) -> Draw:
    row, rejected = game.generate(want, key)
    row |= {"size": want.kind.size, "id": game.identify(row["board"])}
    return row | {"generator_version": game.generator_version}, rejected


def draw_candidates(game_name: str, seed: int, want: Want, numbers: range) -> list[Draw]:
    stream, draws = f"{want.kind.size}{''.join(want.kind.marks)}", list[Draw]()
    for number in numbers:
        row, rejected = draw(
            load_game(game_name), want, random_key(seed, game_name, stream, number)
        )
        draws.append((row | {"number": number}, rejected))
    return draws


class _Stream:
    """The candidates of one size, which do not depend on how the work was shared out."""

    def __init__(self, tables: WorkTables, kind: Kind, count: int) -> None:
        self.tables, self.kind, self.count = tables, kind, count
        self.seen: set[int] = set()
        self.last_kept, self.last_drawn = -1, tables.resume(kind) - 1
        for row in tables.rows("candidates", kind, ["id", "number"]):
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
            self.tables.write("candidates", shard_name(self.kind, numbers), shard)
        return len(rows)
