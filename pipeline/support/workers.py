"""Runs tasks on all cores or on a cluster, and hands back their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack
from itertools import chain, islice
from typing import Any, Self, TypeVar

from pipeline.support.errors import PurrzleError
from pipeline.support.processes import Processes

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough to keep every worker busy, and few enough that memory does not grow with the work.
TASKS_AHEAD_PER_JOB = 4

# Gives a cluster's executor, how many tasks it runs at once, and its error for a dead worker.
Connect = Callable[[ExitStack], tuple[Executor, int, type[Exception]]]


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


class Workers:
    """A pool that starts only when there is work to share. Tasks take and return plain data."""

    def __init__(self, jobs: int | None = None, cluster: Connect | None = None) -> None:
        self._jobs = jobs
        self._connect = cluster
        self._closing = ExitStack()
        self._deaths: tuple[type[BaseException], ...] = (BrokenExecutor, CancelledError)
        self._executor: Executor | None = None

    @property
    def jobs(self) -> int:
        self._jobs = self._jobs or _usable_cores()
        return self._jobs

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def map(
        self, work: Callable[..., Result], tasks: Iterable[tuple[Any, ...]]
    ) -> Iterator[Result]:
        remaining = iter(tasks)
        first_two = list(islice(remaining, 2))
        every_task = chain(first_two, remaining)
        is_worth_sharing = self._connect or (len(first_two) > 1 and self.jobs > 1)
        if not (self._executor or is_worth_sharing):
            yield from (work(*task) for task in every_task)
            return
        pending: deque[Future[Result]] = deque()
        try:
            for task in every_task:
                pending.append(self._pool().submit(work, *task))
                if len(pending) > TASKS_AHEAD_PER_JOB * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except self._deaths:
            raise PurrzleError(
                "A worker process died; finished work is kept, so run the command again."
            ) from None

    def _pool(self) -> Executor:
        if self._executor is None and self._connect:
            self._executor, self._jobs, death = self._connect(self._closing)
            self._deaths += (death,)
        elif self._executor is None:
            self._executor = Processes(self.jobs)
            self._closing.callback(self._executor.close)
        return self._executor


def _usable_cores() -> int:
    """Unlike the standard library's counts, this one respects a container's CPU quota."""
    from loky import cpu_count

    return int(cpu_count())
