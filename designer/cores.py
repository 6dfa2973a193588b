"""Shares long work among the machine's cores. The result never depends on how many there are.

The standard pools are not used, since their locks are left behind when a job is cancelled by killing it.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from rules.memory import collecting_seldom
from rules.verdict import Spread

MOST_CORES = 16
# The first helper starts at once. Work that is over sooner than this is not worth starting the others for.
WORTH_SHARING_SECONDS = 0.1
# How often a wait looks for a task that a failed helper has handed back.
LOOK_AGAIN_SECONDS = 0.1
# A helper stands idle until its thread here gets a turn, which Python otherwise gives only every 5 ms.
THREAD_TURN_SECONDS = 0.0002


class _Task(NamedTuple):
    work: Callable[[Any], Any]
    argument: object
    result: Future[Any]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(MOST_CORES, cores)


def _help(connection: Any) -> None:
    """A helper process. It is sent its work, imports what that needs, and only then says that it is ready.

    After that a task names its work only if that is another, since the work may hold whole fleets.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(connection, inbox), daemon=True).start()
    # On any failure the parent does the task again itself, and so raises the error where it can be told.
    with suppress(Exception), collecting_seldom():
        work = pickle.loads(inbox.get())
        connection.send("ready")
        while True:
            other_work, argument = pickle.loads(inbox.get())
            work = other_work or work
            connection.send(work(argument))


def _listen(connection: Any, inbox: SimpleQueue[bytes]) -> None:
    """Takes in the next task while the last is under way, and ends the helper as soon as its parent has gone."""
    with suppress(OSError, EOFError):
        while True:
            inbox.put(connection.recv_bytes())
    os._exit(0)


class _Crew:
    """This process works too, so nothing waits for the helpers to start, and nothing is lost if they cannot."""

    def __init__(self, helpers: int) -> None:
        self._helpers = helpers
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._processes: list[Any] = []
        self._over, self._starting = threading.Event(), threading.Lock()

    def map(self, work: Callable[[Any], Any], arguments: Sequence[Any]) -> Iterator[Any]:
        tasks = [_Task(work, argument, Future()) for argument in arguments]
        for task in tasks:
            self._tasks.put(task)
        while len(self._threads) < self._helpers:
            delay = WORTH_SHARING_SECONDS if self._threads else 0
            self._threads.append(threading.Thread(target=self._keep_busy, args=(work, delay), daemon=True))
            self._threads[-1].start()
        for task in tasks:
            while not task.result.done():
                try:
                    if own := self._tasks.get_nowait():
                        own.result.set_result(own.work(own.argument))
                except Empty:
                    wait([task.result], LOOK_AGAIN_SECONDS)
            yield task.result.result()

    def _keep_busy(self, work: object, delay: float) -> None:
        """Starts one helper, and hands it tasks for as long as it answers."""
        if self._over.wait(delay):
            return
        sent: deque[_Task] = deque()
        with suppress(OSError, EOFError), self._start() as connection:
            connection.send(work)
            connection.recv()
            while True:
                if task := self._next_for(sent):
                    sent.append(task)
                    connection.send((None if task.work is work else task.work, task.argument))
                    work = task.work
                elif sent:
                    sent[0].result.set_result(connection.recv())
                    sent.popleft()
                else:
                    return
        for task in sent:
            self._tasks.put(task)

    def _next_for(self, sent: Sequence[_Task]) -> _Task | None:
        """A busy helper gets one task in advance, so that it never waits, unless others might then have none."""
        if not sent:
            return self._tasks.get()
        if len(sent) == 1 and self._tasks.qsize() > self._helpers + 1:
            with suppress(Empty):
                return self._tasks.get_nowait()
        return None

    def _start(self) -> Any:
        # A job of the window's is a daemon, which may otherwise start no process.
        multiprocessing.current_process().daemon = False
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with self._starting, theirs:
            if not self._over.is_set():
                process = context.Process(target=_help, args=(theirs,), daemon=True)
                process.start()
                self._processes.append(process)
        return ours

    def dismiss(self) -> None:
        with self._starting:
            self._over.set()
        for process in self._processes:
            process.kill()
            process.join()
        for _ in self._threads:
            self._tasks.put(None)


@contextmanager
def sharing(cores: int | None = None) -> Iterator[Spread]:
    """A `map` that uses so many cores, or all of them."""
    crew = _Crew((cores or usable_cores()) - 1)
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    try:
        yield crew.map
    finally:
        sys.setswitchinterval(usual_turn)
        crew.dismiss()
