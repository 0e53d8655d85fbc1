"""Hashes and shuffles that are the same on every machine and in every version of Python."""

from collections.abc import Iterable
from hashlib import blake2b
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def short_hash(*parts: object) -> str:
    """Sixteen hex digits: among a million boards, a collision is a one in 37 million chance."""
    return blake2b("\0".join(map(str, parts)).encode(), digest_size=8).hexdigest()


def random_key(*parts: object) -> int:
    return int(short_hash(*parts), 16)


def shuffled(random: Random, items: Iterable[Item]) -> list[Item]:
    """Python promises that `random` stays the same in later versions, but not `shuffle`."""
    return sorted(items, key=lambda _: random.random())
