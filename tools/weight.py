"""What a visit downloads, for the test that limits it and the benchmark that reports it."""

import gzip
from collections.abc import Iterable
from pathlib import Path


def gzipped_bytes(dist: Path, address: str, urls: Iterable[str]) -> int:
    """The files behind these URLs, each gzipped, where `dist` is served at `address`."""
    paths = [dist / url.removeprefix(address) for url in urls]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(len(gzip.compress(file.read_bytes())) for file in files)
