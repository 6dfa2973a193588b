"""Fits words into lines. Shaping text is slow and most words come again, so the results are kept."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QStaticText

# The share of a line's spare room that comes before its text.
LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Face:
    """A font with its measures. `face_of` gives the same one for the same font, so it is quick to use as a key."""

    def __init__(self, font: QFont) -> None:
        self.font, self.metrics = font, QFontMetrics(font)
        self.height = self.metrics.height()

    def em(self, count: float) -> int:
        return round(self.height * count)


@lru_cache(maxsize=256)
def face_of(font: QFont) -> Face:
    return Face(QFont(font))


@lru_cache(maxsize=256)
def scaled(face: Face, scale: float = 1, *, bold: bool = False) -> Face:
    font = QFont(face.font)
    font.setPointSizeF(max(font.pointSizeF(), 6) * scale)
    font.setBold(bold)
    return face_of(font)


@lru_cache(maxsize=512)
def width_of(text: str, face: Face) -> int:
    return face.metrics.horizontalAdvance(text)


def elided(text: str, face: Face, width: int) -> str:
    return text if width_of(text, face) <= width else face.metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=256)
def shrunk_to_fit(text: str, face: Face, room: int) -> Face:
    """A little smaller, if the text is too long."""
    if (width := width_of(text, face)) <= room:
        return face
    font = QFont(face.font)
    font.setPointSizeF(font.pointSizeF() * max(0.72, room / width * 0.96))
    return face_of(font)


@lru_cache(maxsize=32)
def wrapped(phrases: tuple[str, ...], face: Face, width: int, most_lines: int) -> tuple[str, ...]:
    """Joins them with commas, and breaks only between them. What does not fit is elided."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]}, {phrase},", face) <= width):
            lines[-1] += f", {phrase}"
        else:
            lines[-1:] = [f"{lines[-1]},", phrase] if lines else [phrase]
    return tuple(elided(line, face, width) for line in lines)


@lru_cache(maxsize=512)
def shaped(text: str, face: Face) -> QStaticText:
    """One line, ready to paint."""
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line
