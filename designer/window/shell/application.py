"""Sets up a running Hullwright."""

import signal
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from designer import __version__
from designer.window import preferences
from designer.window.controls import theme
from designer.window.shell import crashes
from designer.window.shell.main_window import MainWindow

ICON = Path(__file__).with_name("hullwright.png")


def start(application: QApplication, files: Sequence[Path]) -> MainWindow:
    application.setApplicationName("Hullwright")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("hullwright")
    application.setWindowIcon(QIcon(str(ICON)))
    # Python would hold Ctrl+C until the next event. The journal keeps any unsaved edits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    theme.apply(preferences.text("theme", "system"))
    application.styleHints().colorSchemeChanged.connect(lambda: theme.apply(preferences.text("theme", "system")))
    window = MainWindow()
    crashes.catch_for(window, window.session.journal.flush)
    window.show()
    QTimer.singleShot(0, window, lambda: window.session.restore(files))
    return window
