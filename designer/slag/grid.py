"""The grid on which a ship is laid out: it turns the mouse and the keyboard into edits."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from designer.slag import gestures, grid_painter
from designer.slag.canvas import Canvas
from designer.slag.gestures import Gesture, cell_at
from designer.slag.scene import Scene
from designer.slag.typing_codes import CodeTyper
from designer.slag.workspace import Workspace
from designer.window.controls import widgets
from designer.window.controls.keyboard import latin_text
from designer.window.controls.layers import Layer
from designer.window.controls.palette import PART_MIME
from designer.window.panels.forecast import Forecast
from rules.slag import edits
from rules.slag.advice.words import lock_on
from rules.slag.model import Cell, SlagDesign
from rules.slag.offers import split_key
from rules.slag.ship import Ship
from templates.slag.outline import hull_of

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ARROWS: dict[int, Cell] = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}
WELCOME = "Click a system in the palette and then a cell, or drag it here.\nOr just type its code, such as H or PD."


class Grid(Canvas):
    menu_requested = Signal(QPoint)

    def __init__(self, workspace: Workspace, forecast: Forecast[SlagDesign, Ship]) -> None:
        super().__init__()
        self.workspace, self.forecast = workspace, forecast
        # Commands on keys with no modifier, by the character typed.
        self.plain_keys: dict[str, Callable[[], object]] = {}
        self.typer = CodeTyper(workspace)
        self.gesture: Gesture | None = None
        self._panning: QPoint | None = None
        # The palette key and the cell of a box that is about to be placed, and the ship that placing it would give.
        self._hover: tuple[str, Cell] | None = None
        self.ghost: Ship | None = None
        self._painter = grid_painter.ShipPainter(workspace)
        self.scene = Scene(self, self._ship_layers, self._band_layers, self._ghost_layers)
        self.setAccessibleName("Ship grid")
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)
        workspace.changed.connect(self._redraw)

    def refresh(self) -> None:
        ship = self.workspace.ship
        self.scene.show_hull(hull_of(ship) if ship.parts else None)
        self._redraw()

    def _redraw(self) -> None:
        # Another ship, system or mirror would make another edit.
        self._hover = self.ghost = None
        self.forecast.clear()
        self.scene.redraw(self._ship_layers, self._band_layers, self._ghost_layers)

    def _ship_layers(self, pitch: int) -> list[Layer]:
        return self._painter.layers(self.extent, pitch)

    def _band_layers(self, pitch: int) -> list[Layer]:
        return grid_painter.band_layers(self.gesture.band if self.gesture else None, pitch)

    def _ghost_layers(self, pitch: int) -> list[Layer]:
        cells = self.workspace.mirrored([self._hover[1]] if self._hover else [])
        return grid_painter.ghost_layers(self.ghost, cells, pitch)

    def _cell_under(self, position: QPointF) -> Cell:
        return cell_at(self.to_cells(position))

    def _hover_over(self, key: str | None, cell: Cell) -> None:
        if key is None:
            self._stop_hovering()
        elif (key, cell) != self._hover:
            self._hover = key, cell
            name = self.workspace.ship.systems[split_key(key)[0]].name
            after = self.forecast.show_edit(name, self.workspace.placing(key, cell))
            self.ghost = after.planned if after else None
            self.scene.redraw(self._ghost_layers)

    def _stop_hovering(self) -> None:
        self._hover = self.ghost = None
        self.forecast.clear()
        self.scene.redraw(self._ghost_layers)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.scene.paint(painter, event.region())
        if self.scene.hull is None:
            widgets.paint_notice(self.viewport(), WELCOME)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hold_still()
        self.typer.reset()
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture = gestures.begin(self.workspace, self.to_cells(event.position()), event.modifiers())
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning = self.centre + event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_cells(event.position())
        if self._panning is not None:
            self.look_at(self._panning - event.position().toPoint())
        elif self.gesture:
            self.gesture.drag(point)
            if self.workspace.document.report is not self.gesture.before:
                self.forecast.show_since("This drag", self.gesture.before)
            if not self.viewport().rect().contains(event.position().toPoint()):
                self.look_at(self.centre + (event.position().toPoint() - self.viewport().rect().center()) / 25)
        else:
            self._hover_over(self.workspace.stamp, cell_at(point))
            draggable = not self.workspace.stamp and gestures.on_midline(self.workspace, point)
            shape = Qt.CursorShape.SplitVCursor if draggable else Qt.CursorShape.ArrowCursor
            if shape != self.viewport().cursor().shape():
                self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, self.gesture, self._panning = self.gesture, None, None
        if gesture:
            gesture.release()
            self._redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        if self._hover:
            self._hover_over(self._hover[0], self._cell_under(event.position()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cell = self.workspace.cursor
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            cell = self._cell_under(QPointF(event.pos()))
            if cell not in self.workspace.selection:
                self.workspace.go_to(cell)
        self.workspace.select(self.workspace.selection, cell)
        self.menu_requested.emit(self.viewport().mapToGlobal(self.position_of(cell)))

    def viewportEvent(self, event: QEvent) -> bool:
        # Asking an event for its type is slow, so its class first rules out paints and moves.
        if type(event) is QEvent and event.type() == QEvent.Type.Leave:
            self._stop_hovering()
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(
                event.globalPos(), widgets.tip(self._describe(self._cell_under(QPointF(event.pos())))), self
            )
            return True
        return super().viewportEvent(event)

    def _describe(self, cell: Cell) -> str:
        part = self.workspace.ship.at.get(cell)
        if part is None:
            return ""
        findings = self.workspace.document.report.planned_findings
        about = [finding.message for finding in findings if f"/boxes/{part.position}" in finding.targets]
        locks = lock_on(self.workspace.ship, part.cell)
        return "\n".join(filter(None, [f"{part.system.name}, {part.layer}. {part.system.note}", locks, *about]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        workspace, key, text = self.workspace, event.key(), latin_text(event)
        command = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier)
        self.hold_still()
        if text.isascii() and text.isalpha() and not command:
            self.typer.type(text)
            return
        if key != Key.Key_Shift:
            self.typer.reset()
        if key in ARROWS:
            self._arrow(ARROWS[key], event.modifiers())
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and workspace.stamp:
            workspace.place(workspace.stamp, workspace.cursor)
        elif text in self.plain_keys:
            self.plain_keys[text]()
        elif key == Key.Key_Backspace:
            workspace.change_selected("Delete", edits.delete)
        elif key == Key.Key_Escape:
            self._escape()
        elif key == Key.Key_F10 and event.modifiers() & Modifier.ShiftModifier:
            self.contextMenuEvent(QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
        else:
            super().keyPressEvent(event)

    def _arrow(self, step: Cell, modifiers: Qt.KeyboardModifier) -> None:
        workspace = self.workspace
        cell = workspace.cursor[0] + step[0], workspace.cursor[1] + step[1]
        if modifiers & Modifier.ControlModifier:
            workspace.move_selection(*step)
        elif modifiers & Modifier.ShiftModifier:
            workspace.extend_to(cell)
        else:
            workspace.go_to(cell)
            self._hover_over(workspace.stamp, workspace.cursor)
        self.keep_in_view(workspace.cursor)

    def _escape(self) -> None:
        if self.gesture:
            gesture, self.gesture = self.gesture, None
            gesture.cancel()
        elif self.workspace.stamp:
            self.workspace.take_stamp(None)
        else:
            self.workspace.select([])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PART_MIME))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._hover_over(self._dragged(event), self._cell_under(event.position()))
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._stop_hovering()

    def dropEvent(self, event: QDropEvent) -> None:
        if key := self._dragged(event):
            self.hold_still()
            self.workspace.place(key, self._cell_under(event.position()))
            self.setFocus()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _dragged(self, event: QDropEvent) -> str | None:
        key = bytes(event.mimeData().data(PART_MIME).data()).decode(errors="replace")
        return key if key.partition(" ")[0] in self.workspace.ship.systems else None
