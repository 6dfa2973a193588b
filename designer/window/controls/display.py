"""A widget that lists what it shows as plain values, so that an edit repaints only those that differ."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLabel

from designer.window.controls import theme
from designer.window.controls.lettering import LEFT, Face, elided, face_of, shaped, shrunk_to_fit, width_of

# Left, top, width and height.
Area = tuple[int, int, int, int]
# How far a letter or a smoothed edge may reach beyond its area.
OVERHANG = 2
# Qt's enumerations are slow to look up.
SMOOTH, NO_PEN = QPainter.RenderHint.Antialiasing, QPen(Qt.PenStyle.NoPen)
WRAPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value


def area_of(rect: QRect) -> Area:
    return rect.x(), rect.y(), rect.width(), rect.height()


class Patch(NamedTuple):
    area: Area
    ink: str
    radius: float = 0

    def paint(self, painter: QPainter) -> None:
        if not self.radius:
            painter.fillRect(*self.area, theme.color(self.ink))
            return
        painter.setRenderHint(SMOOTH)
        painter.setPen(NO_PEN)
        painter.setBrush(theme.color(self.ink))
        painter.drawRoundedRect(*self.area, self.radius, self.radius)


class Words(NamedTuple):
    area: Area
    ink: str
    text: str
    face: Face

    def paint(self, painter: QPainter) -> None:
        painter.setPen(theme.color(self.ink))
        painter.setFont(self.face.font)
        painter.drawStaticText(self.area[0], self.area[1], shaped(self.text, self.face))


class Passage(NamedTuple):
    """Words that wrap."""

    area: Area
    ink: str
    text: str
    face: Face

    def paint(self, painter: QPainter) -> None:
        painter.setPen(theme.color(self.ink))
        painter.setFont(self.face.font)
        painter.drawText(*self.area, WRAPPED, self.text)


Item = Patch | Words | Passage


@lru_cache(maxsize=512)
def words(room: Area, text: str, ink: str, face: Face, align: float = LEFT, *, shrink: bool = False) -> Words:
    """One line, halfway down its room. If it is too long it is elided, after it has shrunk a little if it may."""
    left, top, width, depth = room
    face = shrunk_to_fit(text, face, width) if shrink else face
    text = elided(text, face, width)
    length = width_of(text, face)
    area = left + int((width - length) * align), top + (depth - face.height) // 2, length, face.height
    return Words(area, ink, text, face)


@lru_cache(maxsize=512)
def _reach(area: Area) -> QRect:
    return QRect(*area).adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG)


class Display(QLabel):
    """With a `ground`, which is the ink of what it stands on, nothing behind it is repainted with it.

    It is a label so that screen readers take it for text.
    """

    def __init__(self, ground: str | None = "window") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, ground is not None)
        self.face = face_of(self.font())
        self._size = 0, 0
        # Each with its reach. None until it is next painted in full.
        self._items: dict[Item, QRect] | None = None

    def items(self, width: int, height: int) -> Iterable[Item]:
        """From the bottom up."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Call it when `items` may give something else."""
        gone, update = self._items, self.update
        if gone is None:
            return
        self._items = items = {}
        for item in self.items(*self._size):
            if (reach := gone.pop(item, None)) is None:
                update(reach := _reach(item.area))
            items[item] = reach
        for reach in gone.values():
            update(reach)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._items = None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.face, self._items = face_of(self.font()), None
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._items is None:
            self._size = self.width(), self.height()
            self._items = {item: _reach(item.area) for item in self.items(*self._size)}
        is_stale = event.region().intersects
        with QPainter(self) as painter:
            if self.ground:
                painter.fillRect(0, 0, *self._size, theme.color(self.ground))
            for item, reach in self._items.items():
                if is_stale(reach):
                    item.paint(painter)
