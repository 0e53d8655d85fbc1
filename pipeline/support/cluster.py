"""Dask as the executor, for work that outgrows one machine. Its workers need no shared disk."""

from concurrent.futures import Executor
from contextlib import ExitStack
from typing import Any

from pipeline.games import GAME_NAMES, load_game
from pipeline.support.errors import InputError, PurrzleError

PATIENCE_SECONDS = 15


def connect(address: str, closing: ExitStack) -> tuple[Executor, int]:
    """An executor on the scheduler's workers, and how many tasks they can run at once."""
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--scheduler needs Dask; in the project's folder, run `pip install '.[dask]'`."
        ) from None
    dask: Any = distributed
    try:
        client = closing.enter_context(dask.Client(address, timeout=PATIENCE_SECONDS))
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except ValueError:
        raise InputError(
            f"--scheduler is {address!r}, not an address such as tcp://host:8786."
        ) from None
    except OSError:
        raise PurrzleError(f"No Dask scheduler with a worker answered at {address}.") from None
    try:
        is_alike = all(theirs == _versions() for theirs in client.run(_versions).values())
    except ImportError:
        is_alike = False
    if not is_alike:
        raise PurrzleError(f"Every worker at {address} needs this same version of Purrzle.")
    return client.get_executor(pure=False), sum(client.nthreads().values())


def _versions() -> str:
    games = map(load_game, GAME_NAMES)
    return " ".join(f"{game.generator_version}.{game.grader_version}" for game in games)
