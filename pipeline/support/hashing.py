"""Hashes that are the same on every machine, for ids, random keys and noticing changes."""

from hashlib import blake2b


def short_hash(*parts: object) -> str:
    """Sixteen hex digits: among a million boards, a collision is a one in 37 million chance."""
    return blake2b("\0".join(map(str, parts)).encode(), digest_size=8).hexdigest()


def random_key(*parts: object) -> int:
    return int(short_hash(*parts), 16)
