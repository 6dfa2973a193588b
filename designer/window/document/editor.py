"""What a game's editor gives the window."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.forms import Form
from designer.window.document.page import Page
from rules.generics import D, F


class Editor(Page[D, F]):
    """The page on which a design is built. Everything but `refresh` is optional."""

    # Asks for this page to be brought to the front.
    wanted = Signal()

    # The palette that stands beside the editor, and its tab's title.
    parts: QWidget | None = None
    parts_title = "Systems"
    title = "Design"
    # A panel to stand in the place of the design's figures. The findings then show only while there are some.
    aside: QWidget | None = None

    def __init__(self, document: Document[D, F], desk: Desk) -> None:
        super().__init__(document)
        self.desk = desk

    def add_fields(self, form: Form[D, F]) -> None:
        """Adds the game's own fields to the panel that holds the name, author and notes."""

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        """Further tabs, beside this one."""
        return ()

    def commands(self) -> Sequence[QAction]:
        """The game's part of the Design menu."""
        return ()

    def come_forward_for(self, actions: Iterable[QAction]) -> None:
        """These commands work on this page, so they must not be carried out unseen."""
        for action in actions:
            action.triggered.connect(self.wanted)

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
