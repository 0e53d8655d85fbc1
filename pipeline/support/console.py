"""Progress and warnings, which go to standard error so that results can be piped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

# Messages quote users' text, which must never be read as Rich's markup.
results = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def note(message: str) -> None:
    messages.print(message)


def warn(message: str) -> None:
    messages.print(f"Warning: {message}", style="yellow")


@contextmanager
def progress(label: str, total: int | None, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """A bar, and the function that advances it. A log gets one line when the work is done."""
    columns = ("{task.description:<24}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    hidden = total == 0 or not shown
    with Progress(*columns, console=messages, disable=hidden, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.advance(task, done)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
