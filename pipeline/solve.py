"""Judges boards from outside, and prints a verdict on each in the order they came."""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.boardfile import read_boards
from pipeline.console import progress
from pipeline.errors import InputError
from pipeline.games import load_game
from pipeline.games.protocol import Verdict
from pipeline.plans import Row
from pipeline.workers import Workers, batched


def solve(
    name: str, file: str, as_json: bool, explain: bool, defaults: Row, workers: Workers
) -> None:
    game = load_game(name)
    with rereadable(file) as (path, label):
        # Reading it all first means that a bad line stops the command before it prints anything.
        total = sum(1 for _ in read_boards(game, path, label))
        if not total:
            raise InputError(f"{label} holds no boards.")
        batches = batched(
            (defaults | row for row in read_boards(game, path, label)), game.shard_rows // 2
        )
        tasks = ((name, batch, explain) for batch in batches)
        # On a terminal the verdicts themselves show the progress.
        needs_bar = total > game.shard_rows and not sys.stdout.isatty()
        with progress(f"Solve {name}", total, needs_bar) as advance:
            for verdicts in workers.map(judge_boards, tasks):
                for verdict in verdicts:
                    print(_as_json(verdict) if as_json else _in_words(verdict))
                advance(len(verdicts))


def judge_boards(name: str, rows: list[Row], explain: bool) -> list[Verdict]:
    return [load_game(name).judge(row, explain) for row in rows]


@contextmanager
def rereadable(file: str) -> Iterator[tuple[Path, str]]:
    """A path that can be read twice, which a pipe cannot, and the name to call it by."""
    path = Path(file)
    if file != "-" and path.is_file():
        yield path, file
        return
    if file != "-" and (path.is_dir() or not path.exists()):
        raise InputError(
            f"{file} {'is a folder, not a file' if path.is_dir() else 'does not exist'}."
        )
    with TemporaryDirectory() as folder:
        copy = Path(folder, "boards")
        with (
            copy.open("wb") as target,
            sys.stdin.buffer if file == "-" else path.open("rb") as pipe,
        ):
            shutil.copyfileobj(pipe, target)
        yield copy, "standard input" if file == "-" else file


def _as_json(verdict: Verdict) -> str:
    return json.dumps(verdict.facts | ({"steps": verdict.steps} if verdict.steps else {}))


def _in_words(verdict: Verdict) -> str:
    steps = [f"{number:4}. {step}" for number, step in enumerate(verdict.steps, start=1)]
    return "\n".join([f"{verdict.facts['board']}: {verdict.summary}", *steps])
