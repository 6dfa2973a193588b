"""Paints a pencil's strokes on a sheet."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from designer.window.controls import theme
from designer.window.controls.painting import ALIGNMENT, paint_shapes
from templates.play.pencil import Stroke
from templates.play.targets import Target
from templates.shapes import Text

# The bare paper round a sheet.
EDGE = 10.0
# How far a mark may reach beyond its box.
OVERHANG = 3
MOST_PIXELS_KEPT = 20_000


def area_of(on: Target | Text) -> QRectF:
    if isinstance(on, Target):
        return QRectF(on.x, on.y, on.width, on.height)
    room = on.max_width or 100
    return QRectF(on.x - room * ALIGNMENT[on.align], on.y - on.size, room, on.size * 1.3)


@lru_cache(maxsize=4096)
def reach_of(mark: Stroke | Target) -> QRect:
    """All that a stroke, or any mark on a target, may cover."""
    area = area_of(mark.on if isinstance(mark, Stroke) else mark)
    return area.adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG).toAlignedRect()


def placing(scale: float, corner: QPoint) -> QTransform:
    """From the sheet to the screen, given where the top left of the paper is."""
    return QTransform(scale, 0, 0, scale, corner.x() + EDGE * scale, corner.y() + EDGE * scale)


def onto_sheet(painter: QPainter, scale: float, corner: QPoint) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(placing(scale, corner))


def _paint(painter: QPainter, stroke: Stroke) -> None:
    if stroke.style in ("cross", "slash"):
        painter.fillRect(area_of(stroke.on), theme.wash("paper", 125))
    if stroke.style == "cross":
        painter.fillRect(area_of(stroke.on), theme.wash("mark", 24))
    paint_shapes(painter, _shapes(stroke))


_shapes = lru_cache(maxsize=4096)(Stroke.shapes)


@lru_cache(maxsize=256)
def _picture(stroke: Stroke, scale: float, pixel_ratio: float, _dark: bool) -> tuple[QPoint, QPixmap] | None:
    """With its place from the paper's corner. None if it is too large to keep, or would not lie on whole pixels."""
    frame = placing(scale, QPoint()).mapRect(reach_of(stroke))
    if not pixel_ratio.is_integer() or frame.width() * frame.height() * pixel_ratio**2 > MOST_PIXELS_KEPT:
        return None
    picture = QPixmap(frame.size() * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        onto_sheet(painter, scale, -frame.topLeft())
        _paint(painter, stroke)
    return frame.topLeft(), picture


def paint_strokes(painter: QPainter, strokes: Iterable[Stroke], scale: float, corner: QPoint) -> None:
    """It leaves the painter on the sheet.

    Crosses and rings are repainted whenever a neighbour changes, so they are kept as pictures. Figures seldom recur.
    """
    ratio, dark, others = painter.device().devicePixelRatioF(), theme.is_dark(), []
    for stroke in strokes:
        if kept := isinstance(stroke.on, Target) and _picture(stroke, scale, ratio, dark):
            painter.drawPixmap(corner + kept[0], kept[1])
        else:
            others.append(stroke)
    onto_sheet(painter, scale, corner)
    for stroke in others:
        _paint(painter, stroke)
