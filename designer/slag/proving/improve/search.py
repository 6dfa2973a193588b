"""Keeps the advice together with the question that it answers, so that outdated advice is never taken."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from designer.slag.proving.improve.work import Question, answer
from designer.window.controls.job_bar import JobBar
from rules.slag.advice.improve import Advice
from rules.wording import sentence

# Several boxes are often locked in a row.
SETTLE_MILLISECONDS = 700


class Search(QObject):
    """`question` gives what would be asked now. Old advice is kept, so that Undo brings it back."""

    changed = Signal()

    def __init__(self, parent: QObject, question: Callable[[], Question]) -> None:
        super().__init__(parent)
        self.question = question
        self.asked: Question | None = None
        self.advice: list[Advice] = []
        # Why it stopped early, if it did.
        self.halted = ""
        self.bar = JobBar("Search for changes")
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self.start)
        self.bar.job.partial.connect(self._take)
        self.bar.job.finished.connect(self._take)
        self.bar.job.failed.connect(lambda reason: self._halt(sentence(reason)))
        self.bar.cancelled.connect(lambda: self._halt("Cancelled."))

    @property
    def busy(self) -> bool:
        return self._settle.isActive() or self.bar.job.running

    @property
    def outdated(self) -> str:
        """Why none of the advice may be taken, if that is so."""
        return self.question().differs_from(self.asked) if self.asked else ""

    @property
    def worth_starting(self) -> bool:
        """The same question always gets the same answer."""
        return not self.busy and (bool(self.halted) or self.question() != self.asked)

    def start(self) -> None:
        self._settle.stop()
        self.asked, self.advice, self.halted = self.question(), [], ""
        self.bar.begin().start(answer, self.asked)
        self.changed.emit()

    def stop(self) -> None:
        if self.busy:
            self._halt("The search was stopped early.")

    def follow(self) -> None:
        """Call it when the question may have changed. A search under way starts again if only the locks have."""
        if self.busy and self.outdated:
            self.stop()
        elif self.busy and self.question() != self.asked:
            self.bar.job.cancel()
            self.bar.begin()
            self._settle.start()
        self.changed.emit()

    def _take(self, advice: list[Advice]) -> None:
        self.advice = advice
        self.changed.emit()

    def _halt(self, reason: str) -> None:
        self._settle.stop()
        self.bar.stop()
        self.halted = reason
        self.changed.emit()
