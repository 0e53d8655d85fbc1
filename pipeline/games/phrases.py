"""Words for the player that are data, and so are in no template or script."""

from collections.abc import Callable
from typing import NamedTuple


class Phrase(NamedTuple):
    """`context` sets it apart from the same text in another sense."""

    text: str
    context: str | None = None


Translate = Callable[[Phrase], str]
