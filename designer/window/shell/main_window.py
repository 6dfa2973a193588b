"""The window: a tab for the start screen, and one for each open design."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QTabBar

from designer.window.controls.number_box import finish_typing
from designer.window.shell.file_commands import FileCommands
from designer.window.shell.fleet_commands import add_to_fleet
from designer.window.shell.menus import Menus
from designer.window.shell.open_tabs import OpenTabs
from designer.window.shell.part_bar import PartBar
from designer.window.shell.session import Session
from designer.window.shell.shortcut_guard import ShortcutGuard
from designer.window.shell.start import StartScreen
from rules.wording import printable

if TYPE_CHECKING:
    from designer.window.library.page import LibraryPage

MESSAGE_MILLISECONDS = 10_000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.tabs = OpenTabs()
        self.files = FileCommands(self.tabs)
        self.session = Session(self, self.tabs, self.files)
        self.start = StartScreen(self.files, self.show_library)
        self.tabs.addTab(self.start, "Start")
        for side in QTabBar.ButtonPosition:
            self.tabs.tabBar().setTabButton(0, side, None)
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.menus = Menus(self, self.tabs, self.files, self.show_library)
        self.part_bar = PartBar(self.tabs)
        self.addToolBar(self.part_bar)
        ShortcutGuard(self)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.tabs.currentChanged.connect(self._follow_disk)
        self.tabs.retitled.connect(self._retitle)
        self.tabs.desk.said.connect(self._say)
        self.tabs.desk.copy_wanted.connect(self.files.open_copy)
        self.tabs.desk.new_wanted.connect(self.files.open_unsaved)
        self._retitle()

    def sizeHint(self) -> QSize:
        return QSize(1366, 800)

    @cached_property
    def library(self) -> "LibraryPage":
        # Its database and table are not needed to show the start screen.
        from designer.window.library.page import LibraryPage

        page = LibraryPage(self, self.tabs.desk)
        page.files_wanted.connect(self.files.open_paths)
        page.fleet_wanted.connect(partial(add_to_fleet, self.tabs))
        return page

    def show_library(self) -> None:
        if self.tabs.indexOf(self.library) < 0:
            self.tabs.insertTab(1, self.library, "Library")
        self.tabs.setCurrentWidget(self.library)
        self.library.setFocus()

    def close_tab(self, index: int) -> None:
        finish_typing()
        if tab := self.tabs.design_at(index):
            if tab.document.whole is not tab.document or self.files.may_discard(tab.document):
                self.tabs.discard(tab)
        elif self.tabs.widget(index) is not self.start:
            self.tabs.removeTab(index)

    def _say(self, text: str) -> None:
        self.statusBar().showMessage(text, MESSAGE_MILLISECONDS)

    def _retitle(self) -> None:
        current = self.tabs.current
        name = printable(current.document.design.name).replace("[*]", "[*][*]") if current else ""
        self.setWindowTitle(f"{name}[*] – Hullwright" if current else "Hullwright[*]")
        if self.isWindowModified() != (modified := bool(current and current.document.modified)):
            self.setWindowModified(modified)

    def _follow_disk(self) -> None:
        if tab := self.tabs.current:
            self.files.follow_disk(tab.document)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            for tab in self.tabs.whole_tabs():
                self.files.follow_disk(tab.document)
            if self.tabs.current:
                self.tabs.desk.turned_to.emit(self.tabs.current.document)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if event.source() is None and (data.hasUrls() or data.hasText() or data.hasImage()):
            # A copy, or the program that it came from might delete it.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files.open_mime(event.mimeData(), "What you dropped")

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        current = self.tabs.currentWidget()
        for tab in self.tabs.whole_tabs():
            self.files.follow_disk(tab.document)
            if tab.document.modified:
                self.tabs.setCurrentWidget(tab)
            if not self.files.may_discard(tab.document):
                event.ignore()
                return
        self.tabs.setCurrentWidget(current)
        self.session.remember()
        self.session.journal.close()
