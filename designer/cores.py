"""Shares long work among the machine's cores. The result never depends on how many there are."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import Any

from rules.verdict import Spread

MOST_CORES = 16
# Work that is over sooner than this is not worth starting other processes for.
WORTH_SHARING_SECONDS = 0.1
TASKS_AHEAD = 2


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(MOST_CORES, cores)


def _join_work() -> None:
    """A helper leaves Ctrl+C to its parent, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


class _Crew:
    """This process works too, so nothing waits for the helpers to start, and nothing is lost if they cannot."""

    def __init__(self, helpers: int) -> None:
        self.helpers, self.started = helpers, time.monotonic()
        self.pool: ProcessPoolExecutor | None = None
        self.ready: Future[Any] | None = None

    def _hand_over(self, work: Callable[[Any], Any], task: object) -> Future[Any] | None:
        if not self.helpers or time.monotonic() - self.started < WORTH_SHARING_SECONDS:
            return None
        try:
            if self.pool is None or self.ready is None:
                # A job of the window's is a daemon, which may otherwise start no process.
                multiprocessing.current_process().daemon = False
                self.pool = ProcessPoolExecutor(self.helpers, multiprocessing.get_context("spawn"), _join_work)
                self.ready = self.pool.submit(callable, work)
            return self.pool.submit(work, task) if self.ready.done() else None
        except (OSError, BrokenProcessPool, NotImplementedError):
            self.helpers = 0
            return None

    def map(self, work: Callable[[Any], Any], tasks: Sequence[Any]) -> Iterator[Any]:
        shared: dict[int, Future[Any]] = {}
        own: dict[int, Any] = {}
        taken = 0
        for index in range(len(tasks)):
            while index not in own and not (index in shared and (shared[index].done() or taken == len(tasks))):
                busy = sum(not future.done() for future in shared.values())
                spare = busy < self.helpers * TASKS_AHEAD and len(tasks) - taken > 1 + busy // max(1, self.helpers)
                if spare and (future := self._hand_over(work, tasks[taken])):
                    shared[taken] = future
                else:
                    own[taken] = work(tasks[taken])
                taken += 1
            if index in shared:
                with suppress(BrokenProcessPool):
                    own[index] = shared.pop(index).result()
            yield own.pop(index) if index in own else work(tasks[index])


@contextmanager
def sharing(cores: int | None = None) -> Iterator[Spread]:
    """A `map` that uses so many cores, or all of them."""
    crew = _Crew((cores or usable_cores()) - 1)
    try:
        yield crew.map
    finally:
        if crew.pool:
            crew.pool.shutdown(wait=False, cancel_futures=True)
