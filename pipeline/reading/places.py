"""Errors that say where in a file they are. Whoever catches one adds the file's name."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.support.errors import InputError


class PlacedError(InputError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


class LineError(PlacedError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}", cause)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Give this place to any error that does not know a better one."""
    try:
        yield
    except PlacedError:
        raise
    except InputError as cause:
        raise PlacedError(place, str(cause)) from None
