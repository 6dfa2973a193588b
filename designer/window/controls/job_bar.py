"""A job's progress, in a page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from designer.window.controls import widgets
from designer.window.controls.jobs import Job


class JobBar(QWidget):
    """A job with its progress and Cancel, seen only while it runs."""

    cancelled = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.job = Job(self)
        self.bar = widgets.named(QProgressBar(textVisible=False), name)
        self.cancel_button = widgets.button("Cancel", self._cancel)
        self.setLayout(widgets.row(self.bar, self.cancel_button))
        self.job.progressed.connect(self._advance)
        self.job.finished.connect(self.hide)
        self.job.failed.connect(self.hide)
        self.hide()

    def begin(self) -> Job:
        self.bar.setRange(0, 0)
        self.show()
        return self.job

    def stop(self) -> None:
        self.job.cancel()
        self.hide()

    def _advance(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _cancel(self) -> None:
        self.stop()
        self.cancelled.emit()
