"""An unexpected exception gets a dialog with details to copy, and the designs survive."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from designer import __version__


class CrashDialog(QMessageBox):
    def __init__(self, window: QWidget) -> None:
        text = (
            "Something went wrong inside Hullwright.\n\nYour designs are still open, and unsaved edits are journalled."
        )
        super().__init__(QMessageBox.Icon.Critical, "Unexpected error", text, QMessageBox.StandardButton.Close, window)
        copy = self.addButton("Copy Details", QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(self.detailedText()))


def catch_for(window: QWidget, rescue: Callable[[], object]) -> None:
    dialog = cache(lambda: CrashDialog(window))

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = f"Hullwright {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n\n"
        details += "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        with suppress(Exception):
            rescue()
        # A fault in painting repeats, and must not bury the window in dialogs.
        if not dialog().isVisible():
            dialog().setDetailedText(details)
            dialog().show()

    sys.excepthook = report
