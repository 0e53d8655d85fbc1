"""All that is said to a person. Only results go to standard output, so that they can be piped."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn

# Control codes, marks that reorder a line, and the stand-ins for a name's undecodable bytes.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# Messages quote users' text, which must never be read as Rich's markup.
results = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


# While it is set, nothing is printed, and warnings are kept in it.
_kept: ContextVar[list[str] | None] = ContextVar("warnings", default=None)


@contextmanager
def silenced() -> Iterator[list[str]]:
    """For a program that calls the pipeline, and does its own talking. It gets the warnings."""
    warnings: list[str] = []
    token = _kept.set(warnings)
    try:
        yield warnings
    finally:
        _kept.reset(token)


def say(result: str) -> None:
    results.print(_printable(result))


def note(message: str) -> None:
    if _kept.get() is None:
        messages.print(_printable(message))


def warn(message: str) -> None:
    if (kept := _kept.get()) is None:
        messages.print(_printable(f"Warning: {message}"), style="yellow")
    else:
        kept.append(_printable(message))


def _printable(text: str) -> str:
    """A file's name or a config key may hold escapes, which a terminal would obey."""
    return UNPRINTABLE.sub(lambda mark: ascii(mark[0])[1:-1], text)


class Bar(NamedTuple):
    display: Progress
    task: TaskID

    def advance(self, done: float) -> None:
        self.display.advance(self.task, done)

    def move_to(self, done: float) -> None:
        self.display.update(self.task, completed=done)


@contextmanager
def progress(label: str, total: int | None, shown: bool = True) -> Iterator[Bar]:
    """A log gets one line, when the work is done."""
    columns = ("{task.description:<24}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    hidden = total == 0 or not shown or _kept.get() is not None
    with Progress(*columns, console=messages, disable=hidden, redirect_stdout=False) as display:
        yield Bar(display, display.add_task(label, total=total))
