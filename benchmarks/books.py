"""New boards on demand, and books of them, with the kernels already compiled."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Figures, run_purrzle

ORDERS = {"cats": ("--size", 8, "--size", 9, "--size", 10), "sudoku": ()}
BOOK = ("--paper", "6x9", "--cover", "--out", "book.pdf")


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        for game, sizes in ORDERS.items():
            run_purrzle("boards", game, "--count", 1, cwd=Path(scratch))
            for count in (200, 2000):
                order = ("--count", count, *sizes, "--seed", 1, "--out", "boards.jsonl")
                made = run_purrzle("boards", game, *order, cwd=Path(scratch))
                yield f"boards {game}, {count:,}", str(made)
                source = ("--boards", "boards.jsonl")
                book = run_purrzle("booklet", game, *source, *BOOK, cwd=Path(scratch))
                yield f"a book of those {count:,}", str(book)
