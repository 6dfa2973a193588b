"""The window's tabs: which designs are open, which is in front, and what their tabs say."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QTabWidget

from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document

if TYPE_CHECKING:
    from designer.window.shell.tab import DesignTab


class OpenTabs(QTabWidget):
    """Pages that are not designs, such as the start screen, are added as to any tab widget."""

    opened = Signal(object)
    closed = Signal(object)
    retitled = Signal()

    def __init__(self) -> None:
        super().__init__(documentMode=True, tabsClosable=True, movable=True)
        self.setAccessibleName("Open designs")
        self.tabBar().setAccessibleName(self.accessibleName())
        self.desk = Desk(self)
        self.history = QUndoGroup(self)
        self._designs: dict[object, DesignTab] = {}
        self.currentChanged.connect(self._follow_current)

    @property
    def current(self) -> "DesignTab | None":
        return self.design_at(self.currentIndex())

    def design_at(self, index: int) -> "DesignTab | None":
        return self._designs.get(self.widget(index))

    def design_tabs(self) -> list["DesignTab"]:
        return sorted(self._designs.values(), key=self.indexOf)

    def add_document(self, document: Document) -> "DesignTab":
        # The editors' frame is not needed to show the start screen.
        from designer.window.shell.tab import DesignTab

        tab = DesignTab(document, self.desk)
        self._designs[tab] = tab
        self.desk.documents.append(document)
        self.history.addStack(document.history)
        document.changed.connect(self._retitle)
        document.file_changed.connect(self._retitle)
        document.said.connect(self.desk.said)
        self.setCurrentIndex(self.addTab(tab, ""))
        tab.editor.setFocus()
        self.opened.emit(document)
        return tab

    def discard(self, tab: "DesignTab") -> None:
        """Closes a tab with no questions asked."""
        self.history.removeStack(tab.document.history)
        self.desk.documents.remove(tab.document)
        del self._designs[tab]
        self.removeTab(self.indexOf(tab))
        self.closed.emit(tab.document)
        tab.deleteLater()

    def step(self, places: int) -> None:
        self.setCurrentIndex((self.currentIndex() + places) % self.count())

    def _follow_current(self) -> None:
        tab = self.current
        self.history.setActiveStack(tab.document.history if tab else None)  # type: ignore[arg-type]
        self._retitle()

    def _retitle(self) -> None:
        for tab in self.design_tabs():
            document, index = tab.document, self.indexOf(tab)
            text = widgets.caption(document.design.name or "Unnamed", 28) + (" •" if document.modified else "")
            if text != self.tabText(index):
                self.setTabText(index, text)
            about = widgets.tip(f"{document.report.game.title}\n{document.path or 'Not saved to a file'}")
            self.setTabToolTip(index, about)
        self.retitled.emit()
