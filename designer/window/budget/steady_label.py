"""A label for words that change on every edit."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

UNBOUNDED = 100_000


class SteadyLabel(QLabel):
    """QLabel has every row laid out again when its text changes. This does so only if the text needs other room."""

    def __init__(self, *, wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._text = ""
        if wrap:
            # A long unbroken name must not widen the window.
            self.setMinimumWidth(1)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        self.setAccessibleName(text)
        width, height = self._size_of(text)
        if self.isVisible() and width <= self._area.width() and height == self._size_of(super().text())[1]:
            self.update()
        else:
            super().setText(text)

    @property
    def _area(self) -> QRect:
        return self.contentsRect().adjusted(max(0, self.indent()), 0, 0, 0)

    @property
    def _flags(self) -> int:
        return self.alignment().value | (Qt.TextFlag.TextWordWrap.value if self.wordWrap() else 0)

    def _size_of(self, text: str) -> tuple[int, int]:
        box = self.fontMetrics().boundingRect(0, 0, self._area.width(), UNBOUNDED, self._flags, text)
        return box.width(), box.height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().setText(self._text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self._area, self._flags, self._text)
