"""Long work in a spawned process, so that the window stays smooth and the work can be cancelled."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from rules.errors import DesignError

POLL_MILLISECONDS = 25


class Job(QObject):
    """Runs `work(*arguments, progress=...)`, a module-level function whose module needs no Qt.

    The work may call `progress(done, total)`, or `progress(done, total, partial)` to send something
    early. Starting again cancels the last run, so a stale result never arrives.
    """

    progressed = Signal(int, int)
    partial = Signal(object)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: list[Any] = []
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        running = self._running
        self.destroyed.connect(lambda: _stop(running))

    @property
    def running(self) -> bool:
        return bool(self._running)

    @property
    def process_id(self) -> int | None:
        return int(self._running[0].pid) if self._running else None

    def start(self, work: Callable[..., object], *arguments: object) -> None:
        import multiprocessing

        from designer.worker import serve

        self.cancel()
        context = multiprocessing.get_context("spawn")
        try:
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=serve, args=(sender, work, arguments), daemon=True)
            process.start()
        except OSError as error:
            reason = f"the work could not be started: {error.strerror or error}."
            QTimer.singleShot(0, self, lambda: self.failed.emit(reason))
            return
        sender.close()
        self._running += (process, receiver)
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        _stop(self._running)

    def _poll(self) -> None:
        deadline = time.monotonic() + POLL_MILLISECONDS / 2000
        while self._running and time.monotonic() < deadline:
            process, receiver = self._running
            # On Windows, the pipe stays open if the process dies before it has taken its end.
            alive = process.is_alive()
            kind, values = "failed", ["the work stopped unexpectedly."]
            with suppress(EOFError, OSError):
                if receiver.poll():
                    kind, *values = receiver.recv()
                elif alive:
                    return
            if kind in ("finished", "failed"):
                self.cancel()
            getattr(self, kind).emit(*values)


def _stop(running: list[Any]) -> None:
    if running:
        process, receiver = running
        running.clear()
        process.kill()
        process.join()
        receiver.close()


def run_with_progress(parent: QWidget, text: str, work: Callable[..., object], *arguments: object) -> Any:
    """The work's result, or None if the player cancels. Its failure raises `DesignError`."""
    dialog = QProgressDialog(text, "Cancel", 0, 0, parent, autoClose=False, autoReset=False)
    dialog.setWindowTitle("Hullwright")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    outcome: dict[str, Any] = {}

    def advance(done: int, total: int) -> None:
        dialog.setMaximum(total)
        dialog.setValue(done)

    def end(**result: object) -> None:
        outcome.update(result)
        dialog.accept()

    job = Job(dialog)
    job.progressed.connect(advance)
    job.finished.connect(lambda result: end(result=result))
    job.failed.connect(lambda reason: end(reason=reason))
    dialog.canceled.connect(dialog.reject)
    job.start(work, *arguments)
    dialog.exec()
    job.cancel()
    dialog.deleteLater()
    if "reason" in outcome:
        raise DesignError(outcome["reason"])
    return outcome.get("result")
