"""Keeps the index in step with the disk while a widget is showing.

It polls, in slices, because folder notifications miss files rewritten in place and many network drives.
"""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from designer.files.library import Entry, Stamp, read_entries, stamps
from designer.files.library_index import Index
from designer.window import preferences
from designer.window.controls.jobs import Job

PAUSE_MILLISECONDS = 1200
LONGEST_PAUSE = 60_000
SLICE = 300


class LibraryWatcher(QObject):
    changed = Signal()
    # What the indexing is doing, or nothing when it is at rest.
    status = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.index = Index(preferences.library_folder(), preferences.cache_folder())
        self.job = Job(self)
        self._sweep: Iterator[Stamp] | None = None
        self._found: set[Stamp] = set()
        # The files that the index was last brought into step with, and how often it had been restarted by then.
        self._indexed: tuple[set[Stamp], int] | None = None
        self._pause = PAUSE_MILLISECONDS
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self.job.partial.connect(self._add)
        self.job.progressed.connect(lambda done, total: self.status.emit(f"Reading designs: {done:,} of {total:,}"))
        self.job.finished.connect(self._finished)
        self.job.failed.connect(self._failed)
        owner.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.look_again()
        elif event.type() == QEvent.Type.Hide:
            self._timer.stop()
        return False

    def look_again(self) -> None:
        if self.index.folder != preferences.library_folder():
            self.job.cancel()
            self.index.close()
            self.index, self._indexed = Index(preferences.library_folder(), preferences.cache_folder()), None
            self.changed.emit()
        self._sweep = None
        self._timer.start(50)

    def _step(self) -> None:
        if self.job.running:
            self._timer.start(PAUSE_MILLISECONDS // 4)
            return
        if self._sweep is None:
            self._sweep, self._found = stamps(self.index.folder), set()
        found = list(islice(self._sweep, SLICE))
        self._found.update(found)
        if len(found) < SLICE:
            self._sweep = None
            if self._indexed != (self._found, self.index.restarts):
                self._catch_up()
        self._timer.start(5 if self._sweep else self._pause)

    def _catch_up(self) -> None:
        known = self.index.known()
        self._indexed = self._found, self.index.restarts
        self.index.remove({file for file, _, _ in known} - {file for file, _, _ in self._found})
        self.changed.emit()
        if fresh := sorted(self._found - known):
            self.status.emit("Reading designs…")
            self.job.start(read_entries, fresh)

    def _add(self, entries: list[Entry]) -> None:
        self.index.add(entries)
        self.changed.emit()

    def _finished(self) -> None:
        self._pause = PAUSE_MILLISECONDS
        self.status.emit("")

    def _failed(self, reason: str) -> None:
        """The next sweep starts another worker, after a longer pause each time."""
        self._indexed, self._pause = None, min(LONGEST_PAUSE, 2 * self._pause)
        self.status.emit(f"Reading designs stopped, and will start again: {reason.splitlines()[0]}")
