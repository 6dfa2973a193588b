"""Shows the open craft's squares, or those that a previewed change would give it. It repaints only what differs."""

import math
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from designer.terajoule import grid_painter
from designer.terajoule.lattice import Lattice, lattice_of
from designer.terajoule.workspace import Workspace, craft_at
from designer.window.controls import theme
from designer.window.controls.layers import Stale
from rules.terajoule import stowage
from rules.terajoule.squares import SIDE

GUTTER, MARGIN = 30, 5
SMALLEST_PITCH, LARGEST_PITCH = 18, 110


class Board(QAbstractScrollArea):
    """The size of a square depends on the frame and the window alone. An overload goes on below, and scrolls."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.pitch, self.origin, self._in_sight = SMALLEST_PITCH, QPoint(), range(0)
        self._placed_for: Lattice | None = None
        self._view: grid_painter.View | None = None
        # The width that is not squares. The scroll bar's is kept for it, so that nothing moves when it appears.
        self._trim = GUTTER + self.verticalScrollBar().sizeHint().width() + 2
        self._layers: list[Any] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        workspace.changed.connect(self.redraw)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._trim + SIDE * SMALLEST_PITCH, SIDE * SMALLEST_PITCH // 2)

    def width_for(self, height: int) -> int:
        """At which a ship's ten rows, and one of overload, fill a height."""
        return self._trim + SIDE * ((height - 2 * MARGIN) // (SIDE + 1))

    @property
    def lattice(self) -> Lattice:
        return lattice_of(self.workspace.craft)

    def to_cells(self, position: QPointF) -> QPointF:
        return (position - QPointF(self.origin)) / self.pitch

    def square_under(self, position: QPointF) -> int:
        point = self.to_cells(position)
        return self.lattice.square(math.floor(point.y()), math.floor(point.x()))

    def rect_of(self, square: int) -> QRect:
        row, col = self.lattice.cell(square)
        return QRect(self.origin + QPoint(col, row) * self.pitch, QSize(self.pitch, self.pitch))

    def keep_in_view(self, square: int) -> None:
        box, bar = self.rect_of(square), self.verticalScrollBar()
        below = box.bottom() + MARGIN - self.viewport().height()
        bar.setValue(bar.value() + (min(0, box.top() - MARGIN) or max(0, below)))

    def _place(self, lattice: Lattice) -> None:
        """Fits the squares to the room that there is. All of them are then repainted."""
        bar, width, height = self.verticalScrollBar(), self.width() - self._trim, self.height()
        rows_to_fit = min(SIDE, lattice.usual // lattice.across) + 1
        fitting = min(width // lattice.across, (height - 2 * MARGIN) // rows_to_fit)
        self.pitch = pitch = max(SMALLEST_PITCH, min(LARGEST_PITCH, fitting))
        top = bar.value() - MARGIN
        self.origin = QPoint(GUTTER + max(0, width - lattice.across * pitch) // 2, -top)
        self._in_sight = range(max(0, top // pitch) * lattice.across, ((top + height) // pitch + 1) * lattice.across)
        self._placed_for, self._view = lattice, None
        bar.setPageStep(height)
        bar.setSingleStep(pitch // 2)

    def _look(self) -> grid_painter.View:
        workspace = self.workspace
        report, craft, chosen = workspace.document.report, workspace.craft, workspace.selected
        if workspace.previewed:
            change, report = workspace.previewed
            craft, chosen = craft_at(report.facts, craft.path), change.row
        cursor = workspace.cursor if self.hasFocus() else None
        return grid_painter.View(report, craft, stowage.runs_of(craft), chosen, cursor, self._in_sight)

    def redraw(self) -> None:
        if (lattice := self.lattice) != self._placed_for:
            self._place(lattice)
        view, shown = self._look(), self._view
        if view == shown:
            return
        before, self._view, self._layers = self._layers, view, grid_painter.layers(view, self.pitch)
        viewport = self.viewport()
        # At a scale such as 125%, cells do not end on whole pixels, and a patch would leave a seam.
        if shown is None or not viewport.devicePixelRatioF().is_integer():
            viewport.update()
        else:
            # One rectangle is quicker to paint in than several that leave a few cells out.
            stale = QRect()
            for old, new in zip(before, self._layers, strict=True):
                for patch in new.changes_from(old):
                    stale |= patch
            viewport.update(stale.translated(self.origin))
        # Last, since a shorter range may scroll the view, and so redraw it.
        rows = lattice.rows_for(max(view.craft.mass, self.workspace.craft.mass))
        self.verticalScrollBar().setMaximum(max(0, rows * self.pitch + 2 * MARGIN - self.height()))

    def _start_afresh(self) -> None:
        self._place(self.lattice)
        self.redraw()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._start_afresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start_afresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.color("paper"))
            painter.translate(origin := self.origin)
            area = Stale(painter, event.region().translated(-origin), self.pitch)
            for layer in filter(None, self._layers):
                layer.paint(painter, area)
