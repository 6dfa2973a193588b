"""The window: a tab for the start screen, and one for each open design."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QTabBar, QTabWidget

from designer.window import widgets
from designer.window.document import Document
from designer.window.file_commands import FileCommands
from designer.window.menus import Menus
from designer.window.session import Session
from designer.window.start import StartScreen
from rules.wording import printable

if TYPE_CHECKING:
    from designer.window.tab import DesignTab


class MainWindow(QMainWindow):
    current_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._designs: dict[object, DesignTab] = {}
        self.history = QUndoGroup(self)
        self.files = FileCommands(self)
        self.session = Session(self)
        self.tabs = widgets.named(QTabWidget(documentMode=True, tabsClosable=True, movable=True), "Open designs")
        self.tabs.tabBar().setAccessibleName("Open designs")
        self.start = StartScreen(self)
        self.library: Any = None
        self.tabs.addTab(self.start, "Start")
        for side in QTabBar.ButtonPosition:
            self.tabs.tabBar().setTabButton(0, side, None)
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.menus = Menus(self)
        self.tabs.currentChanged.connect(self._tab_changed)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self._tab_changed()

    def sizeHint(self) -> QSize:
        return QSize(1366, 800)

    @property
    def current(self) -> "DesignTab | None":
        return self._designs.get(self.tabs.currentWidget())

    def design_tabs(self) -> list["DesignTab"]:
        return sorted(self._designs.values(), key=self.tabs.indexOf)

    def add_document(self, document: Document) -> "DesignTab":
        # The editors' frame is not needed to show the start screen.
        from designer.window.tab import DesignTab

        tab = DesignTab(document)
        self._designs[tab] = tab
        self.history.addStack(document.history)
        self.session.journal.watch(document)
        document.changed.connect(self._retitle)
        document.file_changed.connect(self._retitle)
        document.file_changed.connect(self._remember)
        document.said.connect(self._say)
        tab.editor.open_requested.connect(self.files.open_copy)
        self.tabs.setCurrentIndex(self.tabs.addTab(tab, ""))
        tab.editor.setFocus()
        self.session.remember()
        return tab

    def show_library(self) -> None:
        from designer.window.library.page import LibraryPage

        self.library = self.library or LibraryPage(self)
        if self.tabs.indexOf(self.library) < 0:
            self.tabs.insertTab(1, self.library, "Library")
        self.tabs.setCurrentWidget(self.library)
        self.library.setFocus()

    def close_tab(self, index: int) -> None:
        page = self.tabs.widget(index)
        if tab := self._designs.get(page):
            if not self.files.may_discard(tab.document):
                return
            self.session.journal.forget(tab.document)
            self.history.removeStack(tab.document.history)
            self._designs.pop(tab).deleteLater()
        if page is not self.start:
            self.tabs.removeTab(index)
            self.session.remember()

    def _remember(self) -> None:
        # Once edited, a tab with no file is the journal's to bring back.
        self.session.remember()

    def _say(self, text: str) -> None:
        self.statusBar().showMessage(text, 8_000)

    def _tab_changed(self) -> None:
        tab = self.current
        self.history.setActiveStack(tab.document.history if tab else None)  # type: ignore[arg-type]
        self._retitle()
        self.current_changed.emit()
        if tab:
            self.files.follow_disk(tab.document)

    def _retitle(self) -> None:
        for tab in self.design_tabs():
            document, index = tab.document, self.tabs.indexOf(tab)
            text = widgets.caption(document.design.name or "Unnamed", 28) + (" •" if document.modified else "")
            if text != self.tabs.tabText(index):
                self.tabs.setTabText(index, text)
            about = widgets.tip(f"{document.report.game.title}\n{document.path or 'Not saved to a file'}")
            self.tabs.setTabToolTip(index, about)
        current = self.current
        name = printable(current.document.design.name).replace("[*]", "[*][*]") if current else ""
        self.setWindowTitle(f"{name}[*] – Hullwright" if current else "Hullwright[*]")
        self.setWindowModified(bool(current and current.document.modified))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.current:
            self.files.follow_disk(self.current.document)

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
        current = self.tabs.currentWidget()
        for tab in self.design_tabs():
            if tab.document.modified:
                self.tabs.setCurrentWidget(tab)
            if not self.files.may_discard(tab.document):
                event.ignore()
                return
        self.tabs.setCurrentWidget(current)
        self.session.remember()
        self.session.journal.close()
