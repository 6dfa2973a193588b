"""The library's tab."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from designer.fleet.enlisting import add_to_fleet
from designer.window import preferences, widgets
from designer.window.library.browser import Browser
from designer.window.library.compare import MOST_COMPARED, CompareDialog

if TYPE_CHECKING:
    from designer.window.main_window import MainWindow

MOST_OPENED = 20


class LibraryPage(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.main = window
        self.browser = Browser()
        self.open = widgets.button("Open", self._open, "Stock designs open as copies.")
        self.compare = widgets.button(
            "Compare", self._compare, f"Select two to {MOST_COMPARED} designs, with Ctrl+click."
        )
        self.enlist = widgets.button("Add to Fleet…", lambda: add_to_fleet(window, self.browser.selected_designs()))
        folder = widgets.button("Change Folder…", self._change_folder)
        self.setLayout(
            widgets.column(
                self.browser, widgets.row(self.open, self.compare, self.enlist, widgets.STRETCH, folder), margin=10
            )
        )
        self.setFocusProxy(self.browser)
        self.browser.activated.connect(self._open)
        self.browser.selection_changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        count = self.browser.selected_count()
        self.open.setEnabled(1 <= count <= MOST_OPENED)
        self.compare.setEnabled(2 <= count <= MOST_COMPARED)
        self.enlist.setEnabled(count > 0)

    def _open(self) -> None:
        for entry in self.browser.selected()[:MOST_OPENED]:
            if entry.stock:
                self.main.files.open_copy(entry.load())
            else:
                self.main.files.open_paths([entry.path])

    def _compare(self) -> None:
        if designs := self.browser.selected_designs():
            CompareDialog(self, designs).show()

    def _change_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Your Library Folder", str(preferences.library_folder())):
            preferences.store("library", folder)
            self.browser.watcher.look_again()
