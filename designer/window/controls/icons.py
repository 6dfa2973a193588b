"""A few line icons, drawn in the theme's ink on a grid of 16."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from designer.window.controls.painting import paint_shapes
from templates.shapes import Line

_PIXELS_PER_UNIT = 4
# Each stroke is x y x y…
_STROKES = {
    "new": ("3 1.5 10 1.5 13 4.5 13 14.5 3 14.5 3 1.5", "8 6.5 8 11.5", "5.5 9 10.5 9"),
    "open": ("1.5 13 1.5 3 6 3 7.5 4.5 13 4.5 13 7", "1.5 13 4 7 15 7 12.5 13 1.5 13"),
    "save": ("8 1.5 8 10", "4.5 6.5 8 10 11.5 6.5", "2 10.5 2 14 14 14 14 10.5"),
    "undo": ("5.5 2.5 2 6 5.5 9.5", "2 6 10 6 12.5 7 13.7 9.5 12.5 12 10 13 6.5 13"),
    "redo": ("10.5 2.5 14 6 10.5 9.5", "14 6 6 6 3.5 7 2.3 9.5 3.5 12 6 13 9.5 13"),
    "print": (
        "4 5.5 4 1.5 12 1.5 12 5.5",
        "4 12 1.5 12 1.5 5.5 14.5 5.5 14.5 12 12 12",
        "4 9.5 12 9.5 12 14.5 4 14.5 4 9.5",
    ),
    "pdf": ("3 1.5 10 1.5 13 4.5 13 14.5 3 14.5 3 1.5", "5.5 6.5 10.5 6.5", "5.5 9 10.5 9", "5.5 11.5 8.5 11.5"),
    "share": ("8 10.5 8 1.5", "4.5 5 8 1.5 11.5 5", "4.5 8 2.5 8 2.5 14.5 13.5 14.5 13.5 8 11.5 8"),
    "library": ("2 2 2 14 5 14 5 2 2 2", "5 4 8 4 8 14 5 14", "9 3.8 11.8 3 14.8 13.2 12 14 9 3.8"),
}


def icon(name: str) -> QIcon:
    pixmap = QPixmap(16 * _PIXELS_PER_UNIT, 16 * _PIXELS_PER_UNIT)
    pixmap.fill(Qt.GlobalColor.transparent)
    strokes = ([float(number) for number in stroke.split()] for stroke in _STROKES[name])
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_PIXELS_PER_UNIT, _PIXELS_PER_UNIT)
        paint_shapes(painter, (Line(list(zip(s[::2], s[1::2], strict=True)), "ink", 1.25) for s in strokes))
    return QIcon(pixmap)
