"""Dask as the executor, for work that outgrows one machine. Its workers need no shared disk."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import ExitStack
from typing import Any

from pipeline.support.errors import InputError, PurrzleError

PATIENCE_SECONDS = 15


def connect(
    address: str, version: Callable[[], str], closing: ExitStack
) -> tuple[Executor, int, type[Exception]]:
    """Joins a scheduler, on each of whose workers `version` must answer as it does here."""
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
        is_alike = all(theirs == version() for theirs in client.run(version).values())
    except ImportError:
        is_alike = False
    if not is_alike:
        raise PurrzleError(f"Every worker at {address} needs this same version of Purrzle.")
    return client.get_executor(pure=False), sum(client.nthreads().values()), dask.KilledWorker
