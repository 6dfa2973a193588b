"""A ship whose boxes can be pointed at and chosen, by mouse or keyboard, but not edited."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QToolTip

from designer.slag.canvas import Canvas
from designer.slag.gestures import cell_at
from designer.slag.grid import ARROWS
from designer.slag.grid_painter import boxes, extent_of, hull_outline
from designer.slag.overlays import cursor_corners, end_marks
from designer.window.controls import theme, widgets
from designer.window.controls.layers import Stale
from designer.window.controls.painting import paint_shapes
from rules.slag.model import Cell
from rules.slag.places import place_words
from rules.slag.ship import Ship
from templates.shapes import Shape
from templates.slag.drawing import ship_lines
from templates.slag.outline import hull_of

Key = Qt.Key


class ShipView(Canvas):
    """`overlay` gives shapes for a pitch; `washes` tints cells with an ink; `remark` says more about a cell."""

    chosen = Signal(int, int)

    def __init__(self, name: str, ship: Ship) -> None:
        super().__init__()
        self.ship = ship
        self.current: Cell | None = None
        self.overlay: Callable[[int], Iterable[Shape]] = lambda _: ()
        self.washes: Mapping[Cell, tuple[str, int]] = {}
        self.remark: Callable[[Cell], str] = lambda _: ""
        # Boxes without their own colours, so that washes can be compared.
        self.plain = False
        self._keyed = False
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.show_ship(ship)

    def sizeHint(self) -> QSize:
        return QSize(360, 300)

    def show_ship(self, ship: Ship) -> None:
        self.ship = ship
        if self.current not in ship.at:
            self.current = next(iter(ship.at), None)
        self.set_extent(extent_of(hull_of(ship)))
        self.fit()

    def redraw(self) -> None:
        self.setAccessibleDescription(self.describe(self.current) if self.current else "")
        self.viewport().update()

    def describe(self, cell: Cell) -> str:
        part = self.ship.at.get(cell)
        if part is None:
            return ""
        return f"{part.system.name}, {part.layer}, {place_words(cell, self.ship.at)}. {self.remark(cell)}".strip()

    def paintEvent(self, event: QPaintEvent) -> None:
        ship, pitch = self.ship, self.pitch
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.color("paper"))
            if not ship.parts:
                painter.setPen(theme.color("muted"))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "The ship has no boxes yet.")
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.origin)
            paint_shapes(painter, hull_outline(hull_of(ship), pitch))
            boxes(ship, pitch, plain=self.plain).paint(
                painter, Stale(painter, event.region().translated(-self.origin), pitch)
            )
            for (row, col), (ink, alpha) in self.washes.items():
                painter.fillRect(col * pitch, row * pitch, pitch, pitch, theme.wash(ink, alpha))
            front, _ = end_marks(self.extent, pitch)
            paint_shapes(painter, [front, *ship_lines(ship, pitch), *self.overlay(pitch)])
            if self.current and self._keyed and self.hasFocus():
                paint_shapes(painter, cursor_corners(self.current, pitch, "ink", 3))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            cell = cell_at(self.to_cells(event.pos().toPointF()))
            QToolTip.showText(event.globalPos(), widgets.tip(self.describe(cell)), self)
            return True
        return super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._keyed = True
            self.viewport().update()
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._point_at(event) and self.current and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(*self.current)

    def _point_at(self, event: QMouseEvent) -> bool:
        cell = cell_at(self.to_cells(event.position()))
        if cell in self.ship.at and (cell != self.current or self._keyed):
            self.current, self._keyed = cell, False
            self.redraw()
        return cell in self.ship.at

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current and event.key() in ARROWS:
            self.current, self._keyed = self._next_box(self.current, ARROWS[event.key()]), True
            self.keep_in_view(self.current)
            self.redraw()
        elif self.current and event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.chosen.emit(*self.current)
        else:
            event.ignore()

    def _next_box(self, start: Cell, step: Cell) -> Cell:
        """The nearest box in a direction, across any gap."""

        def ahead_and_aside(cell: Cell) -> tuple[int, int]:
            down, right = cell[0] - start[0], cell[1] - start[1]
            return down * step[0] + right * step[1], abs(down * step[1] + right * step[0])

        offsets = [(*ahead_and_aside(cell), cell) for cell in self.ship.at]
        return min(((ahead + 2 * aside, cell) for ahead, aside, cell in offsets if ahead > 0), default=(0, start))[1]
