"""Lets the window's shortcuts through from a text field, which would keep keys such as Ctrl+E for itself."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMainWindow, QMenu, QPlainTextEdit, QWidget

from designer.window.controls.keyboard import keys_for

Key = QKeySequence.StandardKey
# These mean the text, wherever there is text.
TEXT_KEYS = (Key.Cut, Key.Copy, Key.Paste, Key.SelectAll)


def menu_actions(owner: QWidget) -> Iterator[QAction]:
    for action in owner.actions():
        menu = action.menu()
        yield from menu_actions(menu) if isinstance(menu, QMenu) else (action,)


class ShortcutGuard(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.window = window
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _left: QWidget | None, entered: QWidget | None) -> None:
        if isinstance(entered, QLineEdit | QAbstractSpinBox | QPlainTextEdit) and entered.window() is self.window:
            entered.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        pressed = QKeySequence(event.keyCombination())
        if any(map(event.matches, TEXT_KEYS)) or pressed in keys_for("Del"):
            return False
        return any(pressed in action.shortcuts() for action in menu_actions(self.window.menuBar()))
