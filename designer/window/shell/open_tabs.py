"""The window's tabs: which designs are open, which is in front, and what their tabs say."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QTabWidget

from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.part import Part
from rules.paths import Path

if TYPE_CHECKING:
    from designer.window.shell.tab import DesignTab


def _facts(tab: "DesignTab") -> object:
    """What its title depends on."""
    document, whole = tab.document, tab.document.whole
    return whole.design.name, document.design.name, document.modified, whole.path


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
        # Most edits change nothing that a title is made from.
        self._titled_for: dict[DesignTab, object] = {}
        self.currentChanged.connect(self._follow_current)
        self.desk.part_wanted.connect(self.open_part)

    @property
    def current(self) -> "DesignTab | None":
        return self.design_at(self.currentIndex())

    def design_at(self, index: int) -> "DesignTab | None":
        return self._designs.get(self.widget(index))

    def design_tabs(self) -> list["DesignTab"]:
        return sorted(self._designs.values(), key=self.indexOf)

    def whole_tabs(self) -> list["DesignTab"]:
        """Without those that show a part of another's design."""
        return [tab for tab in self.design_tabs() if tab.document.whole is tab.document]

    def show_document(self, document: Document) -> None:
        self.setCurrentWidget(next(tab for tab in self.design_tabs() if tab.document is document))

    def open_part(self, whole: Document, place: Path) -> None:
        for document in self.desk.documents:
            if isinstance(document, Part) and (document.whole, document.place) == (whole, place):
                self.show_document(document)
                return
        part: Part = Part(whole, place)
        tab = self.add_document(part)
        part.gone.connect(lambda: self.discard(tab) if tab in self._designs else None)

    def add_document(self, document: Document) -> "DesignTab":
        # The editors' frame is not needed to show the start screen.
        from designer.window.shell.tab import DesignTab

        tab = DesignTab(document, self.desk)
        self._designs[tab] = tab
        self.desk.documents.append(document)
        self.history.addStack(document.history)
        document.changed.connect(self._follow_edit)
        document.file_changed.connect(self._retitle)
        document.said.connect(self.desk.said)
        self.setCurrentIndex(self.addTab(tab, ""))
        tab.editor.setFocus()
        if document.whole is document:
            self.opened.emit(document)
        return tab

    def discard(self, tab: "DesignTab") -> None:
        """Closes a tab with no questions asked."""
        document, was_in_front = tab.document, tab is self.current
        for part in (other for other in self.design_tabs() if other is not tab and other.document.whole is document):
            self.discard(part)
        self.desk.documents.remove(document)
        del self._designs[tab]
        self._titled_for.pop(tab, None)
        self.removeTab(self.indexOf(tab))
        if document.whole is document:
            self.history.removeStack(document.history)
            self.closed.emit(document)
        elif was_in_front:
            self.show_document(document.whole)
        tab.deleteLater()

    def step(self, places: int) -> None:
        self.setCurrentIndex((self.currentIndex() + places) % self.count())

    def _follow_current(self) -> None:
        tab = self.current
        self.history.setActiveStack(tab.document.history if tab else None)  # type: ignore[arg-type]
        if tab:
            self.desk.turned_to.emit(tab.document)
        self._retitle()

    def _follow_edit(self) -> None:
        """Most edits change no title. The bar of a fleet's ship follows them all."""
        tabs = self._designs.values()
        is_part_open = any(tab.document.whole is not tab.document for tab in tabs)
        if is_part_open or any(self._titled_for.get(tab) != _facts(tab) for tab in tabs):
            self._retitle()

    def _retitle(self) -> None:
        for tab in self._designs.values():
            if (facts := _facts(tab)) != self._titled_for.get(tab):
                self._titled_for[tab] = facts
                self._title(tab)
        self.retitled.emit()

    def _title(self, tab: "DesignTab") -> None:
        document, whole, index = tab.document, tab.document.whole, self.indexOf(tab)
        names = [it.design.name or "Unnamed" for it in dict.fromkeys((whole, document))]
        text = " ▸ ".join(widgets.caption(name, 28) for name in names) + (" •" if document.modified else "")
        self.setTabText(index, text)
        self.setTabToolTip(index, widgets.tip(f"{document.report.game.title}\n{whole.path or 'Not saved to a file'}"))
