"""The base of every view of a document."""

from typing import Generic

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.window.document.document import Document
from rules.generics import D, F


class Page(QWidget, Generic[D, F]):
    """A view of a document. It is refreshed on every edit while it can be seen, and when it next shows."""

    def __init__(self, document: Document[D, F]) -> None:
        super().__init__()
        self.document = document
        self._stale = True
        document.changed.connect(self._changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def _changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._changed()
