"""What every Numba search needs: a typed compile decorator, bit counting and seeded randomness."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

from pipeline.support.hashing import short_hash

Ints = NDArray[np.int64]
Words = NDArray[np.uint64]
Function = TypeVar("Function", bound=Callable[..., Any])

NONE = -1
STRIDE = np.uint64(0x9E3779B97F4A7C15)


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code on disk if there is anywhere to write."""
    # Numba watches only a kernel's own file, though its code includes the kernels that it calls.
    # It names the cached file after the kernel, so the name can stand for all those sources.
    function.__qualname__ += f"_{_sources_hash(Path(function.__code__.co_filename).parent)}"
    compiled = numba.njit(error_model="numpy", forceinline=True)(function)
    with suppress(RuntimeError):
        compiled.enable_caching()
    return cast(Function, compiled)


@cache
def _sources_hash(folder: Path) -> str:
    """A kernel uses only this file, its own folder, and its game's if it is a level down."""
    is_level_down = folder.parents[1] == Path(__file__).parent
    sources = [*folder.glob("*.py"), *(folder.parent.glob("*.py") if is_level_down else ())]
    return short_hash(*map(Path.read_bytes, [Path(__file__), *sorted(sources)]))


def _count_bits(_typing: Any, word: Any) -> Any:
    return numba.int64(word), lambda _context, builder, _types, args: builder.ctpop(args[0])


def _lowest_bit(_typing: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(word), emit


# Each is one processor instruction on a 64-bit word, callable from kernels only.
count_bits: Callable[[Any], int] = intrinsic(_count_bits)
lowest_bit: Callable[[Any], int] = intrinsic(_lowest_bit)
# Numba compiles a function again for each literal that it is called with, unless it is wrapped in
# this. A recursive kernel with two versions cannot be loaded from the cache.
number = cast(Callable[[int], int], np.int64)


def new_random(key: int) -> Words:
    """The state of a SplitMix64 generator: ours, so that no library update changes a board."""
    return np.array([key], dtype=np.uint64)


@kernel
def random_below(random: Words, limit: int) -> int:
    skip_draws(random, number(1))
    return draw_ahead(random, number(0), limit)


@kernel
def skip_draws(random: Words, draws: int) -> None:
    random[0] += STRIDE * np.uint64(draws)


@kernel
def draw_ahead(random: Words, draws: int, limit: int) -> int:
    """What the last of so many calls of `random_below` would give. It changes nothing."""
    mixed = random[0] + STRIDE * np.uint64(draws)
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    mixed ^= mixed >> np.uint64(31)
    return (np.int64(mixed >> np.uint64(33)) * limit) >> 31  # type: ignore[return-value]


@kernel
def shuffle(random: Words, items: Ints) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = random_below(random, last + 1)
        items[last], items[other] = items[other], items[last]
