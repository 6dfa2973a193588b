"""What a game's editor gives the window."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from designer.window.document import Document

if TYPE_CHECKING:
    from designer.window.forms import Form


class Page(QWidget):
    """A view of a document. It is refreshed on every edit while it can be seen, and when it next shows."""

    def __init__(self, document: Document) -> None:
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


class Editor(Page):
    """The page on which a design is built. Everything but `refresh` is optional."""

    # Asks the window to open another design in a tab of its own.
    open_requested = Signal(object)
    # Asks for this page to be brought to the front.
    wanted = Signal()

    # The palette that stands beside the editor, and its tab's title.
    parts: QWidget | None = None
    parts_title = "Systems"

    def add_fields(self, form: "Form") -> None:
        """Adds the game's own fields to the panel that holds the name, author and notes."""

    def pages(self) -> Sequence[tuple[str, Callable[[], QWidget]]]:
        """Further tabs, each built when it is first chosen."""
        return ()

    def commands(self) -> Sequence[QAction]:
        """The game's part of the Design menu."""
        return ()

    def reveal(self, targets: Sequence[str]) -> None:
        """Selects what a finding is about. Targets are JSON pointers."""

    def copy(self) -> QMimeData | None:
        return None

    def paste(self, data: QMimeData) -> bool:
        """False leaves the window to open the clipboard as a design."""
        return False

    def delete(self) -> None:
        """Removes the selection."""

    def select_all(self) -> None:
        """Selects everything that can be selected."""
