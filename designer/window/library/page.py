"""The library's tab."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QWidget

from designer.window import preferences
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.exchange.output import Output
from designer.window.library.browser import Browser
from designer.window.library.compare import MOST_COMPARED, CompareDialog, compare_with_others
from rules import limits

MOST_OPENED = 20


class LibraryPage(QWidget):
    # Asks for some files to be opened, or for some designs to be added to a fleet.
    files_wanted = Signal(object)
    fleet_wanted = Signal(object)

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self.browser = Browser()
        self.open = widgets.button("Open", self._open, "Stock designs open as copies.")
        self.compare = widgets.button(
            "Compare",
            self._compare,
            f"Select up to {MOST_COMPARED} with Ctrl+click. With one, you choose the others next.",
        )
        self.enlist = widgets.button("Add to Fleet…", lambda: self.fleet_wanted.emit(self.browser.selected_designs()))
        output = Output(self, desk.said.emit)
        self.export = widgets.button(
            "Export PDF…", lambda: self._send(output.export_pdf), "The selected designs' sheets, as one file."
        )
        self.printing = widgets.button(
            "Print…", lambda: self._send(output.print_sheet), "The selected designs' sheets."
        )
        self.export.setShortcut("Ctrl+E")
        self.printing.setShortcut(QKeySequence.StandardKey.Print)
        folder = widgets.button("Change Folder…", self._change_folder)
        buttons = widgets.row(self.open, self.compare, self.enlist, self.export, self.printing, widgets.STRETCH, folder)
        self.setLayout(widgets.column(self.browser, buttons, margin=10))
        self.setFocusProxy(self.browser)
        self.browser.activated.connect(self._open)
        self.browser.selection_changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        count = self.browser.selected_count()
        self.open.setEnabled(1 <= count <= MOST_OPENED)
        self.compare.setEnabled(1 <= count <= MOST_COMPARED)
        for button in (self.enlist, self.export, self.printing):
            button.setEnabled(1 <= count <= limits.FLEET_SHIPS)

    def _open(self) -> None:
        for entry in self.browser.selected()[:MOST_OPENED]:
            if entry.stock:
                self.desk.copy_wanted.emit(entry.load())
            else:
                self.files_wanted.emit([entry.path])

    def _compare(self) -> None:
        designs = self.browser.selected_designs()
        if len(designs) == 1:
            compare_with_others(self, self.desk, designs[0])
        elif designs:
            CompareDialog(self, designs).show()

    def _send(self, send: Callable[..., None]) -> None:
        if designs := self.browser.selected_designs():
            send(*designs)

    def _change_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Your Library Folder", str(preferences.library_folder())):
            preferences.store("library", folder)
            self.browser.watcher.look_again()
