"""Controls and choices that the proving ground's pages share."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QProgressBar,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from designer.window.controls import widgets
from designer.window.controls.jobs import Job
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.desk import Desk
from designer.window.library import picker
from rules.slag.model import SlagDesign

WORDS_ONLY = {"name": "", "author": "", "notes": "", "target_size": None}


def fighting_form(design: SlagDesign) -> SlagDesign:
    """The design without what makes no difference in a fight, so that renaming a ship restarts nothing."""
    return design.model_copy(update=WORDS_ONLY)


def pick_ship(parent: QWidget, desk: Desk, title: str) -> SlagDesign | None:
    chosen = picker.choose_designs(parent, desk, title, ["slag"], several=False)
    return next((design for design in chosen if isinstance(design, SlagDesign)), None)


def narrow_combo(name: str, choices: widgets.Choices = (), letters: int = 6) -> QComboBox:
    """One that gives way when the window is small."""
    box = widgets.combo(name, choices)
    box.setMinimumWidth(box.fontMetrics().averageCharWidth() * letters + 30)
    box.setToolTip(widgets.tip(name))
    box.setMaxVisibleItems(20)
    return box


def spin(name: str, highest: int, prefix: str = "") -> NumberBox:
    return NumberBox(name, NumberFormat(maximum=highest, prefix=prefix))


def tick(text: str, help: str = "") -> QCheckBox:
    return widgets.named(QCheckBox(text), text, toolTip=widgets.tip(help))


def table(name: str) -> QTableWidget:
    result = widgets.named(QTableWidget(), name, alternatingRowColors=True, tabKeyNavigation=False, wordWrap=False)
    result.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    result.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    result.verticalHeader().setMinimumSectionSize(1)
    result.verticalHeader().setDefaultSectionSize(widgets.em(result, 1.4))
    result.horizontalHeader().setMinimumSectionSize(widgets.em(result, 1.6))
    return result


def centred(text: str, help: str = "") -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setToolTip(widgets.tip(help))
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, help)
    return item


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
