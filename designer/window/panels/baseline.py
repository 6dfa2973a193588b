"""The pinned design that the stat block is measured against."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.report import Report
from rules.wording import printable

HELP = "Keeps this design's figures as they are now. The stat block of every such design then shows how it differs."


class Baselines(QObject):
    """One for each kind of design, shared by a window's tabs so that a variant can be held against its original."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.by_game: dict[str, Report] = {}

    @classmethod
    def of(cls, desk: Desk) -> "Baselines":
        return desk.findChild(cls) or cls(desk)

    def toggle(self, report: Report) -> None:
        if self.by_game.pop(report.game.id, None) is None:
            self.by_game[report.game.id] = report
        self.changed.emit()


class BaselineBar(QWidget):
    def __init__(self, document: Document, baselines: Baselines) -> None:
        super().__init__()
        self.document, self.baselines = document, baselines
        self.name = widgets.OneLine(muted=True)
        self.button = widgets.button("Pin as baseline", lambda: baselines.toggle(document.report), HELP)
        layout = widgets.row(self.name, self.button)
        layout.setStretchFactor(self.name, 1)
        self.setLayout(layout)

    @property
    def pinned(self) -> Report | None:
        return self.baselines.by_game.get(self.document.design.game)

    def refresh(self) -> None:
        pinned = self.pinned
        self.name.setText(f"Baseline: {printable(pinned.design.name)}" if pinned else "")
        self.button.setText("Unpin" if pinned else "Pin as baseline")
