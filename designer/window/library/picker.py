"""The one dialog for choosing designs: from open tabs, recent files, the library, the stock or any file."""

import time
from collections.abc import Callable, Collection, Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QDialog, QDialogButtonBox, QWidget

from catalog.registry import KINDS
from designer.files.library import Entry
from designer.files.shelf import OpenTab, Shelf
from designer.window import preferences
from designer.window.controls import dialogs, widgets
from designer.window.document.desk import Desk
from designer.window.exchange.choosing import read_chosen_files
from designer.window.library.browser import Browser
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.wording import listed, printable

Button = QDialogButtonBox.StandardButton
SLICE_SECONDS = 0.1


class Picker(QDialog):
    def __init__(self, parent: QWidget, title: str, shelf: Shelf, *, several: bool, heading: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.shelf, self.several = shelf, several
        self.chosen: list[Design] = []
        self.browser = Browser(shelf)
        if not several:
            self.browser.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        self.choose = buttons.button(Button.Ok)
        self.choose.setText("Choose")
        other = widgets.button("Another File…", self._take_files, "Any file that Hullwright opens, from any folder.")
        hint = widgets.label("Ctrl+click to choose several." if several else "", muted=True)
        head = [widgets.label(heading, scale=1.25, bold=True, wrap=True)] if heading else []
        self.setLayout(
            widgets.column(*head, self.browser, widgets.row(other, hint, widgets.STRETCH, buttons), margin=10)
        )
        self.resize(parent.window().size() * 0.92)
        self._steps: Iterator[None] = iter(())
        self._stepper = QTimer(self, interval=0)
        self._stepper.timeout.connect(self._step)
        buttons.accepted.connect(self._take_selection)
        buttons.rejected.connect(self.reject)
        self.browser.activated.connect(self._take_selection)
        self.browser.selection_changed.connect(self._enable)
        self.browser.watcher.changed.connect(self._restock)
        self.finished.connect(self._stepper.stop)
        self._enable()
        self._restock()
        self.browser.setFocus()

    def _enable(self) -> None:
        self.choose.setEnabled(self.browser.selected_count() > 0)

    def _restock(self) -> None:
        self._steps = self.shelf.restock(self.browser.watcher.index)
        self._stepper.start()
        self._step()

    def _step(self) -> None:
        until = time.monotonic() + SLICE_SECONDS
        for _ in self._steps:
            if time.monotonic() > until:
                break
        else:
            self._stepper.stop()
        self.browser.reload()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The search box and the table have each answered Enter already.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _take(self, chosen: list[Design]) -> None:
        if chosen:
            self.chosen = chosen
            self.accept()

    def _take_selection(self) -> None:
        self._take(self.browser.load_selected(self._load))

    def _load(self, entry: Entry) -> Design:
        design = self.shelf.design_of(entry)
        if objection := self._objection(design):
            raise DesignError(f"it has changed, and what it holds now {objection}.")
        return design

    def _take_files(self) -> None:
        chosen = read_chosen_files(self, self.windowTitle(), self._objection)
        if len(chosen) > 1 and not self.several:
            names = [f"{number}. {printable(design.name)}" for number, design in enumerate(chosen, 1)]
            place = dialogs.pick_one(self, self.windowTitle(), "Which one?", names)
            chosen = [] if place is None else [chosen[place]]
        self._take(chosen)

    def _objection(self, design: Design) -> str:
        if design.game not in self.shelf.kinds:
            return f"is not a {listed((KINDS[kind].full_name for kind in self.shelf.kinds), 'or')}"
        if self.shelf.suits and not self.shelf.suits(design):
            return f"({evaluate(design).summary.kind}) cannot be used here"
        return ""


def choose_designs(
    parent: QWidget,
    desk: Desk,
    title: str,
    kinds: Collection[str],
    *,
    several: bool = True,
    suits: Callable[[Design], bool] | None = None,
    heading: str = "",
) -> list[Design]:
    """Empty if the player cancels. `suits` is asked only about designs of these kinds."""
    tabs = [OpenTab(document.design, document.path) for document in desk.documents]
    picker = Picker(
        parent, title, Shelf(kinds, suits, tabs, preferences.recent_files()), several=several, heading=heading
    )
    picker.exec()
    picker.browser.watcher.job.cancel()
    picker.deleteLater()
    return picker.chosen
