"""Shows a record sheet at any zoom. The printed sheet is cached in tiles, and only changed marks are repainted."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QRegion, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from designer.window.controls import theme
from designer.window.controls.painting import ALIGNMENT, paint_shapes
from templates.play.pencil import Stroke
from templates.play.targets import Markable, Target
from templates.shapes import Drawing, Placed, Shape, Text

EDGE = 10.0
# How far a mark may reach beyond its box.
OVERHANG = 3
TILE = 1024
MOST_TILES = 8
LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP = 0.4, 5.0, 1.2
# A wide window is not filled, or too little of the sheet's height would show.
WIDEST_FIT = 1.75
PAGE_HEIGHT = 780.0
# Where the name and the stat strip end. Scrolling to the ship does not stop halfway through either.
HEAD_STOPS = (0.0, 54.0, 104.0)
# The small print can still be read at this.
LEGIBLE = 1.05


def area_of(on: Target | Text) -> QRectF:
    if isinstance(on, Target):
        return QRectF(on.x, on.y, on.width, on.height)
    room = on.max_width or 100
    return QRectF(on.x - room * ALIGNMENT[on.align], on.y - on.size, room, on.size * 1.3)


@lru_cache(maxsize=4096)
def _reach(on: Target | Text) -> QRect:
    """All that a mark there may cover."""
    return area_of(on).adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG).toAlignedRect()


@lru_cache(maxsize=4096)
def _drawn(stroke: Stroke) -> list[Shape]:
    return stroke.shapes()


def _between(drawing: Drawing, top: float, bottom: float) -> Iterable[Shape]:
    """The blocks of a stack that reach into a band."""
    for shape in drawing.shapes:
        if not isinstance(shape, Placed) or (shape.y - EDGE < bottom and shape.y + shape.drawing.height + EDGE > top):
            yield shape


class SheetCanvas(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sheet: Markable | None = None
        # Each with its reach.
        self.strokes: dict[Stroke, QRect] = {}
        # The targets that are outlined, each with its ink and whether it is washed too.
        self._lit: set[tuple[Target, str, bool]] = set()
        self.scale, self._fit = 1.0, "ship"
        self._tiles: dict[tuple[int, int], QPixmap] = {}

    def show_sheet(self, sheet: Markable | None) -> None:
        self.sheet, self.strokes, self._lit = sheet, {}, set()
        self._rescale(self.scale)

    def show_strokes(self, strokes: Iterable[Stroke]) -> None:
        before = self.strokes
        self.strokes = {stroke: _reach(stroke.on) for stroke in strokes}
        self._repaint({stroke.on for stroke in set(before).symmetric_difference(self.strokes)})

    def light(self, lit: set[tuple[Target, str, bool]]) -> None:
        self._repaint(target for target, *_ in self._lit ^ lit)
        self._lit = lit

    def _repaint(self, places: Iterable[Target | Text]) -> None:
        to_screen, update = self._placing(self._corner).mapRect, self.viewport().update
        for place in places:
            update(to_screen(_reach(place)))

    def zoom(self, steps: float) -> None:
        self._fit = ""
        self._rescale(self.scale * ZOOM_STEP**steps)

    def fit(self, what: str) -> None:
        """To the "ship", the sheet's "width", or a whole "page"."""
        self._fit = what
        self._rescale(self.scale)

    def _ship_span(self) -> tuple[float, float]:
        """The top and bottom of the first page's damage boxes."""
        targets = self.sheet.targets if self.sheet else []
        boxes = [it for it in targets if it.spot and it.spot.lasting and it.y < PAGE_HEIGHT]
        bottom = max((it.y + it.height for it in boxes), default=0)
        return min((it.y for it in boxes), default=0) - EDGE, bottom + EDGE

    def _rescale(self, scale: float) -> None:
        view, across, down = self.viewport().size(), self.horizontalScrollBar(), self.verticalScrollBar()
        ground = self.sheet.ground if self.sheet else Drawing(1, 1)
        width, height = ground.width + 2 * EDGE, ground.height + 2 * EDGE
        first, last = self._ship_span()
        if self._fit:
            tall = {
                "page": view.height() / min(height, PAGE_HEIGHT),
                "ship": max(LEGIBLE, view.height() / (last - first)),
            }
            scale = min(view.width() / width, tall.get(self._fit, WIDEST_FIT), WIDEST_FIT)
        before, self.scale = self.scale, max(LEAST_ZOOM, min(MOST_ZOOM, scale))
        for bar, room, size in ((across, view.width(), width), (down, view.height(), height)):
            middle = (bar.value() + room / 2) * self.scale / before if bar.value() or bar is across else 0
            bar.setRange(0, max(0, int(size * self.scale) - room))
            bar.setPageStep(room)
            bar.setSingleStep(30)
            bar.setValue(round(middle - room / 2))
        if self._fit == "ship":
            top = last + EDGE - view.height() / self.scale
            down.setValue(
                round(min(first + EDGE, next((stop for stop in HEAD_STOPS if stop >= top), top)) * self.scale)
            )
        self._tiles.clear()
        self.viewport().update()

    @property
    def _corner(self) -> QPoint:
        """Where the top left of the paper is."""
        spare = self.viewport().width() - ((self.sheet.ground.width if self.sheet else 0) + 2 * EDGE) * self.scale
        return QPoint(max(0, int(spare / 2)) - self.horizontalScrollBar().value(), -self.verticalScrollBar().value())

    def _placing(self, corner: QPoint) -> QTransform:
        scale = self.scale
        return QTransform(scale, 0, 0, scale, corner.x() + EDGE * scale, corner.y() + EDGE * scale)

    def on_screen(self, area: QRectF) -> QRect:
        return self._placing(self._corner).mapRect(area).toAlignedRect()

    def on_sheet(self, point: QPointF) -> QPointF:
        return (point - QPointF(self._corner)) / self.scale - QPointF(EDGE, EDGE)

    def reveal(self, target: Target) -> None:
        area, view = self.on_screen(area_of(target).adjusted(-12, -12, 12, 12)), self.viewport().rect()
        for bar, over, under in (
            (self.horizontalScrollBar(), area.right() - view.right(), area.left()),
            (self.verticalScrollBar(), area.bottom() - view.bottom(), area.top()),
        ):
            bar.setValue(bar.value() + min(under, max(0, over)))

    def _tile(self, ground: Drawing, col: int, row: int) -> QPixmap:
        if (tile := self._tiles.pop((col, row), None)) is None:
            ratio = self.devicePixelRatioF()
            tile = QPixmap(round(TILE * ratio), round(TILE * ratio))
            tile.setDevicePixelRatio(ratio)
            tile.fill(theme.color("window"))
            with QPainter(tile) as painter:
                self._to_sheet(painter, QPoint(-col * TILE, -row * TILE))
                paper = QRectF(0, 0, ground.width, ground.height).adjusted(-EDGE, -EDGE, EDGE, EDGE)
                painter.fillRect(paper, theme.color("paper"))
                top = row * TILE / self.scale - EDGE
                paint_shapes(painter, _between(ground, top, top + TILE / self.scale))
        self._tiles[col, row] = tile
        if len(self._tiles) > MOST_TILES:
            del self._tiles[next(iter(self._tiles))]
        return tile

    def _to_sheet(self, painter: QPainter, corner: QPoint) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._placing(corner))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.color("window"))
            if self.sheet is None:
                return
            corner = self._corner
            wanted = event.rect().translated(-corner)
            cols = range(max(0, wanted.left() // TILE), wanted.right() // TILE + 1)
            for col, row in product(cols, range(wanted.top() // TILE, wanted.bottom() // TILE + 1)):
                painter.drawPixmap(corner + QPoint(col, row) * TILE, self._tile(self.sheet.ground, col, row))
            self._to_sheet(painter, corner)
            self._paint_marks(painter, event.region())

    def _paint_marks(self, painter: QPainter, dirty: QRegion) -> None:
        stale = painter.transform().inverted()[0].map(dirty)
        for stroke, reach in self.strokes.items():
            if stale.intersects(reach):
                if stroke.style in ("cross", "slash"):
                    painter.fillRect(area_of(stroke.on), theme.wash("paper", 125))
                if stroke.style == "cross":
                    painter.fillRect(area_of(stroke.on), theme.wash("mark", 24))
                paint_shapes(painter, _drawn(stroke))
        for target, ink, washed in sorted(self._lit, key=lambda lit: lit[1]):
            painter.setPen(QPen(theme.color(ink), (2 if ink == "accent" else 3.5) / self.scale))
            painter.setBrush(theme.wash(ink, 28 if washed else 0))
            painter.drawRoundedRect(area_of(target), 2, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale(self.scale)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._rescale(self.scale)
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120)
        else:
            super().wheelEvent(event)
