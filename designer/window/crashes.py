"""An unexpected exception gets a dialog with details to copy, and the designs survive."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from designer import __version__

DIALOG_NAME = "unexpected-error"


def catch_for(window: QWidget, rescue: Callable[[], object]) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = f"Hullwright {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n\n"
        details += "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        with suppress(Exception):
            rescue()
        # A fault in painting repeats, and must not bury the window in dialogs.
        if not any(box.isVisible() for box in window.findChildren(QMessageBox, DIALOG_NAME)):
            _dialog(window, details).show()

    sys.excepthook = report


def _dialog(window: QWidget, details: str) -> QMessageBox:
    text = "Something went wrong inside Hullwright.\n\nYour designs are still open, and unsaved edits are journalled."
    box = QMessageBox(QMessageBox.Icon.Critical, "Unexpected error", text, QMessageBox.StandardButton.Close, window)
    box.setObjectName(DIALOG_NAME)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDetailedText(details)
    copy = box.addButton("Copy Details", QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    return box
