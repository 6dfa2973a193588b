"""Paints the templates' shapes with Qt, in the theme's colours."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QFontDatabase, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.window.controls import theme
from rules.wording import printable
from templates import typeface
from templates.shapes import Drawing, Line, Rect, Shape, Text

ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}


@lru_cache(maxsize=256)
def _pen(ink: str | None, weight: float, dashed: bool, dark: bool) -> QPen:
    if ink is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(theme.color(ink, dark), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([2.5, 2.5])
    return pen


@cache
def _brush(ink: str | None, dark: bool) -> QBrush:
    return QBrush(theme.color(ink, dark)) if ink else QBrush()


@cache
def _sheet_family() -> str:
    for file in (typeface.REGULAR, typeface.BOLD):
        QFontDatabase.addApplicationFont(str(typeface.FOLDER / file))
    return typeface.FAMILY


@lru_cache(maxsize=4096)
def _set_text(text: str, size: float, bold: bool, room: float | None, tracking: float) -> tuple[QFont, float]:
    """The font at which some text fits its room, and its width in that font."""
    font = QFont(_sheet_family())
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(100)
    unit = QFontMetricsF(font).horizontalAdvance(text) / 100 + tracking * len(text)
    font.setPixelSize(max(1, int(min(size + 0.5, room / unit if room and unit else size + 0.5))))
    # A font has whole pixels. One that was rounded up is set tighter, to take no more room than on paper.
    excess = unit * max(0, font.pixelSize() - size)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, tracking * font.pixelSize() - excess / max(1, len(text)))
    return font, unit * font.pixelSize() - excess


def paint_shapes(painter: QPainter, shapes: Iterable[Shape]) -> None:
    dark = theme.is_dark()
    for shape in shapes:
        if isinstance(shape, Text):
            font, width = _set_text(shape.text, shape.size, shape.bold, shape.max_width, shape.tracking)
            painter.setFont(font)
            painter.setPen(_pen(shape.ink, 1, False, dark))
            painter.drawText(QPointF(shape.x - width * ALIGNMENT[shape.align], shape.y), printable(shape.text))
        elif isinstance(shape, Rect | Line):
            painter.setPen(_pen(shape.stroke, shape.weight, shape.dashed, dark))
            painter.setBrush(_brush(shape.fill, dark))
            _paint_outline(painter, shape)
        else:
            painter.save()
            painter.translate(shape.x, shape.y)
            painter.scale(shape.scale, shape.scale)
            paint_shapes(painter, shape.drawing.shapes)
            painter.restore()


def _paint_outline(painter: QPainter, shape: Rect | Line) -> None:
    if isinstance(shape, Line):
        points = [QPointF(x, y) for x, y in shape.points]
        if shape.fill:
            painter.drawPolygon(points)
        else:
            painter.drawPolyline(points)
    elif shape.radius:
        painter.drawRoundedRect(QRectF(*shape[:4]), shape.radius, shape.radius)
    else:
        painter.drawRect(QRectF(*shape[:4]))


def paint_fitted(painter: QPainter, drawing: Drawing, area: QRectF, largest_scale: float = 2) -> None:
    scale = min(largest_scale, area.width() / max(drawing.width, 1), area.height() / max(drawing.height, 1))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center() - QPointF(drawing.width, drawing.height) * scale / 2)
    painter.scale(scale, scale)
    paint_shapes(painter, drawing.shapes)
    painter.restore()


def thumbnail(drawing: Drawing, size: QSize, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(size * pixel_ratio)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(theme.color("paper"))
    with QPainter(pixmap) as painter:
        paint_fitted(painter, drawing, QRectF(2, 2, size.width() - 4, size.height() - 4), 1)
    return pixmap


class DrawingView(QWidget):
    """Shows one drawing, scaled to fit."""

    def __init__(self, name: str, largest_scale: float = 2) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.drawing = Drawing(0, 0)
        self.largest_scale = largest_scale

    def show_drawing(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("paper"))
            paint_fitted(painter, self.drawing, QRectF(self.rect()).adjusted(6, 6, -6, -6), self.largest_scale)
