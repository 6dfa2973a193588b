"""An endless grid that scrolls and zooms. It knows cells, but nothing of ships."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from rules.slag.model import Cell

SMALLEST_PITCH, LARGEST_FITTED_PITCH, LARGEST_PITCH = 6, 56, 140
ZOOM_STEP = 1.2


class Canvas(QAbstractScrollArea):
    """The scroll bars hold the point at the middle of the view, in pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.pitch = LARGEST_FITTED_PITCH
        self.extent = QRectF(0, 0, 1, 1)
        # Where the corner of cell (0, 0) is in the view.
        self.origin = QPoint()
        self._fit_on_resize = True
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def centre(self) -> QPoint:
        return QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def to_cells(self, position: QPointF) -> QPointF:
        return (position - QPointF(self.origin)) / self.pitch

    def position_of(self, cell: Cell) -> QPoint:
        return self.origin + QPoint(round((cell[1] + 0.5) * self.pitch), round((cell[0] + 0.5) * self.pitch))

    def look_at(self, centre: QPoint) -> None:
        """Scrolls, widening the scroll bars' ranges as far as that takes."""
        extent, size = self.extent, self.viewport().size()
        for bar, value, low, high, page in (
            (self.horizontalScrollBar(), centre.x(), extent.left(), extent.right(), size.width()),
            (self.verticalScrollBar(), centre.y(), extent.top(), extent.bottom(), size.height()),
        ):
            with QSignalBlocker(bar):
                bar.setRange(min(value, round((low - 2) * self.pitch)), max(value, round((high + 2) * self.pitch)))
                bar.setPageStep(page)
                bar.setSingleStep(max(8, self.pitch // 2))
                bar.setValue(value)
        self._follow_scroll_bars()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._follow_scroll_bars()

    def _follow_scroll_bars(self) -> None:
        self.origin = self.viewport().rect().center() - self.centre
        self.viewport().update()

    def set_extent(self, extent: QRectF) -> None:
        if extent != self.extent:
            self.extent = extent
            self.look_at(self.centre)

    def keep_in_view(self, cell: Cell) -> None:
        position, area = self.position_of(cell), self.viewport().rect()
        margin = min(self.pitch, area.width() // 3, area.height() // 3)
        x = position.x() - max(margin, min(position.x(), area.width() - margin))
        y = position.y() - max(margin, min(position.y(), area.height() - margin))
        if x or y:
            self.look_at(self.centre + QPoint(x, y))

    def fit(self) -> None:
        size = self.viewport().size()
        fitting = min(size.width() / (self.extent.width() + 1), size.height() / (self.extent.height() + 1.3))
        self.pitch = max(SMALLEST_PITCH, min(LARGEST_FITTED_PITCH, int(fitting)))
        self.look_at((self.extent.center() * self.pitch).toPoint())

    def zoom(self, steps: float, position: QPointF | None = None) -> None:
        middle = QPointF(self.viewport().rect().center())
        position = position or middle
        fixed, wanted = self.to_cells(position), self.pitch * ZOOM_STEP**steps
        self.pitch = max(SMALLEST_PITCH, min(LARGEST_PITCH, math.ceil(wanted) if steps > 0 else math.floor(wanted)))
        self.hold_still()
        self.look_at((fixed * self.pitch - position + middle).toPoint())

    def hold_still(self) -> None:
        """Once the player is at work, the view no longer refits itself."""
        self._fit_on_resize = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fit_on_resize:
            self.fit()
        else:
            self.look_at(self.centre)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if event.angleDelta().y():
                self.zoom(event.angleDelta().y() / 120, event.position())
        else:
            super().wheelEvent(event)
