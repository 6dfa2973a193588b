"""Keeps the index in step with the disk while a widget is showing.

It polls, in slices, because folder notifications miss files rewritten in place and many network drives.
"""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from designer.files.library import Index, Stamp, stamps, update_index
from designer.window import preferences
from designer.window.controls.jobs import Job

PAUSE_MILLISECONDS = 1200
SLICE = 300


class LibraryWatcher(QObject):
    changed = Signal()
    # What the indexing is doing, or nothing when it is at rest.
    status = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.index = Index(preferences.library_folder(), preferences.cache_folder())
        self._sweep: Iterator[Stamp] | None = None
        self._found: set[Stamp] = set()
        self._indexed: set[Stamp] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._job = Job(self)
        self._job.progressed.connect(self._progressed)
        self._job.finished.connect(lambda: self._ended(""))
        self._job.failed.connect(
            lambda reason: self._ended(f"The library could not be read: {reason.splitlines()[-1]}")
        )
        owner.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.look_again()
        elif event.type() == QEvent.Type.Hide:
            self._timer.stop()
        return False

    def look_again(self) -> None:
        if self.index.folder != preferences.library_folder():
            self._job.cancel()
            self.index.close()
            self.index, self._indexed = Index(preferences.library_folder(), preferences.cache_folder()), None
            self.changed.emit()
        self._sweep = None
        self._timer.start(50)

    def _step(self) -> None:
        if self._job.running:
            self._timer.start(PAUSE_MILLISECONDS // 4)
            return
        if self._sweep is None:
            self._sweep, self._found = stamps(self.index.folder), set()
        found = list(islice(self._sweep, SLICE))
        self._found.update(found)
        if len(found) < SLICE:
            self._sweep = None
            if self._found != (self.index.known() if self._indexed is None else self._indexed):
                self.status.emit("Reading designs…")
                self._job.start(update_index, self.index.folder, self.index.file.parent)
            self._indexed = self._found
        self._timer.start(5 if self._sweep else PAUSE_MILLISECONDS)

    def _progressed(self, done: int, total: int) -> None:
        self.status.emit(f"Reading designs: {done:,} of {total:,}")
        self.changed.emit()

    def _ended(self, status: str) -> None:
        self.status.emit(status)
        self.changed.emit()
