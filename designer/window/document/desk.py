"""All that an editor may know of the window around it."""

from PySide6.QtCore import QObject, Signal

from designer.window.document.document import Document


class Desk(QObject):
    # A short message for the status bar.
    said = Signal(str)
    # Asks for a design to be opened in a tab of its own, with no file.
    copy_wanted = Signal(object)
    # The same for a design that exists nowhere else, so that closing it asks to save.
    new_wanted = Signal(object)
    # Asks for a design inside a document, at this path, to be opened for editing in place.
    part_wanted = Signal(object, object)
    # The player has turned to this document, perhaps after changing other tabs or files.
    turned_to = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: list[Document] = []
