"""Fits words into lines, and paints them. Shaping text is slow and most words come again, so the results are kept."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QStaticText

# The share of a line's spare room that comes before its text.
LEFT, CENTRE, RIGHT = 0, 0.5, 1


@lru_cache(maxsize=256)
def width_of(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def elided(text: str, font: QFont, width: int) -> str:
    if width_of(text, font) <= width:
        return text
    return QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def shrunk_to_fit(text: str, font: QFont, room: int) -> QFont:
    """A little smaller, if the text is too long."""
    if (width := width_of(text, font)) > room:
        font = QFont(font)
        font.setPointSizeF(font.pointSizeF() * max(0.72, room / width * 0.96))
    return font


@lru_cache(maxsize=32)
def wrapped(phrases: tuple[str, ...], font: QFont, width: int, most_lines: int) -> tuple[str, ...]:
    """Joins them with commas, and breaks only between them. What does not fit is elided."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]}, {phrase},", font) <= width):
            lines[-1] += f", {phrase}"
        else:
            lines[-1:] = [f"{lines[-1]},", phrase] if lines else [phrase]
    return tuple(elided(line, font, width) for line in lines)


@lru_cache(maxsize=256)
def _lettering(text: str, font: QFont, width: int) -> tuple[QStaticText, int, int]:
    """The text ready to paint, with its width and height."""
    shown = elided(text, font, width)
    lettering = QStaticText(shown)
    lettering.setTextFormat(Qt.TextFormat.PlainText)
    return lettering, width_of(shown, font), QFontMetrics(font).height()


def write_line(painter: QPainter, area: QRect, text: str, font: QFont, align: float = LEFT) -> None:
    """One line, halfway down the area, and elided if it is too long."""
    left, top, room, depth = area.x(), area.y(), area.width(), area.height()
    lettering, width, height = _lettering(text, font, room)
    painter.setFont(font)
    painter.drawStaticText(left + int((room - width) * align), top + (depth - height) // 2, lettering)
