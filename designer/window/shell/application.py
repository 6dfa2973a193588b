"""Sets up a running Hullwright."""

import signal
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from designer import __version__
from designer.window import preferences
from designer.window.controls import theme
from designer.window.shell import crashes
from designer.window.shell.main_window import MainWindow

ICON = Path(__file__).with_name("hullwright.png")


class Application(QApplication):
    def __init__(self, arguments: Sequence[str]) -> None:
        # Finder sends its files as events, which may come before there is a window.
        self._waiting: list[Path] = []
        self._ready: MainWindow | None = None
        super().__init__(arguments)

    def start(self, files: Sequence[Path]) -> MainWindow:
        self.setApplicationName("Hullwright")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("hullwright")
        self.setWindowIcon(QIcon(str(ICON)))
        # Python would hold Ctrl+C until the next event. The journal keeps any unsaved edits.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        _apply_theme()
        self.styleHints().colorSchemeChanged.connect(_apply_theme)
        window = MainWindow()
        crashes.catch_for(window, window.session.journal.flush)
        window.show()
        self._waiting += files
        QTimer.singleShot(0, window, lambda: self._restore(window))
        return window

    def _restore(self, window: MainWindow) -> None:
        window.session.restore()
        self._ready = window
        window.files.open_paths(self._waiting)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if self._ready:
            self._ready.files.open_paths([Path(event.file())])
        else:
            self._waiting.append(Path(event.file()))
        return True


def _apply_theme() -> None:
    theme.apply(preferences.text("theme", "system"))
