"""Shows a record sheet at any zoom. The printed sheet is cached in tiles, and only changed marks are repainted."""

from collections.abc import Iterable
from itertools import compress, product

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QRegion, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from designer.play.stroke_painter import EDGE, area_of, onto_sheet, paint_strokes, placing, reach_of
from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from templates.play.pencil import Stroke
from templates.play.targets import Markable, Target
from templates.shapes import Drawing, Placed, Shape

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
        self.strokes: list[Stroke] = []
        # The targets that are outlined, each with its ink and whether it is washed too.
        self._lit: set[tuple[Target, str, bool]] = set()
        self.scale, self._fit = 1.0, "ship"
        self._tiles: dict[tuple[int, int], QPixmap] = {}
        # Where the top left of the paper is.
        self._corner, self._to_screen = QPoint(), QTransform()

    def show_sheet(self, sheet: Markable | None) -> None:
        self.sheet, self.strokes, self._lit = sheet, [], set()
        self._rescale(self.scale)

    def show_strokes(self, strokes: list[Stroke]) -> None:
        self._repaint(set(self.strokes).symmetric_difference(strokes))
        self.strokes = strokes

    def light(self, lit: set[tuple[Target, str, bool]]) -> None:
        self._repaint(target for target, *_ in self._lit ^ lit)
        self._lit = lit

    def _repaint(self, marks: Iterable[Stroke | Target]) -> None:
        update = self.viewport().update
        for mark in marks:
            update(self._to_screen.mapRect(reach_of(mark)))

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
        self._place()

    def _place(self) -> None:
        spare = self.viewport().width() - ((self.sheet.ground.width if self.sheet else 0) + 2 * EDGE) * self.scale
        left = max(0, int(spare / 2)) - self.horizontalScrollBar().value()
        self._corner = QPoint(left, -self.verticalScrollBar().value())
        self._to_screen = placing(self.scale, self._corner)
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._place()

    def on_screen(self, area: QRectF) -> QRect:
        return self._to_screen.mapRect(area).toAlignedRect()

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
                onto_sheet(painter, self.scale, QPoint(-col * TILE, -row * TILE))
                paper = QRectF(0, 0, ground.width, ground.height).adjusted(-EDGE, -EDGE, EDGE, EDGE)
                painter.fillRect(paper, theme.color("paper"))
                top = row * TILE / self.scale - EDGE
                paint_shapes(painter, _between(ground, top, top + TILE / self.scale))
        self._tiles[col, row] = tile
        if len(self._tiles) > MOST_TILES:
            del self._tiles[next(iter(self._tiles))]
        return tile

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
            self._paint_marks(painter, event.region())

    def _paint_marks(self, painter: QPainter, dirty: QRegion) -> None:
        stale = self._to_screen.inverted()[0].map(dirty)
        touched = compress(self.strokes, map(stale.intersects, map(reach_of, self.strokes)))
        paint_strokes(painter, touched, self.scale, self._corner)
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
