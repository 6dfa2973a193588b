"""All that an editor may know of the window around it."""

from PySide6.QtCore import QObject, Signal

from designer.window.document.document import Document


class Desk(QObject):
    # A short message for the status bar.
    said = Signal(str)
    # Asks for a design to be opened in a tab of its own, with no file.
    copy_wanted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: list[Document] = []
