"""Worker processes, any of which may be killed at any moment.

The standard library's pool, like loky's, takes all answers from one pipe, and waits for ever for
the rest of one whose sender has died. Here each worker has its own pipe, which ends when it does.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any


class Processes(Executor):
    """Threads that each hand their tasks to a process of their own, and wait for its answers."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._own = threading.local()
        self._workers: list[BaseProcess] = []
        self._is_closed = False

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        return self._threads.submit(self._ask, partial(work, *arguments, **options))

    def close(self) -> None:
        """Gives up whatever is unfinished."""
        self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.join()

    def _ask(self, task: Callable[[], Any]) -> Any:
        if not hasattr(self._own, "pipe"):
            self._own.pipe = self._start_worker()
        try:
            self._own.pipe.send(task)
            result, error = self._own.pipe.recv()
        except (EOFError, OSError):
            raise BrokenExecutor from None
        if error:
            raise error
        return result

    def _start_worker(self) -> Connection:
        if sys.platform != "win32":
            # The worker inherits this thread's mask, so Ctrl-C cannot catch it half loaded.
            # The tracker goes first, because starting it lifts the mask.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        # Forking is unsafe here: CP-SAT and pyarrow have threads.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            worker = context.Process(target=_serve, args=(theirs,), daemon=True)
            worker.start()
        self._workers.append(worker)
        if self._is_closed:  # Since this task was taken up, so `close` may have missed it.
            worker.kill()
        return ours


def _serve(pipe: Connection) -> None:
    """A worker's life. It leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Grading makes millions of small tuples and next to no cycles.
    gc.set_threshold(50_000)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(task: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
