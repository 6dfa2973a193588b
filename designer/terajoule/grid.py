"""The grid on which a craft is built: it turns the mouse into gestures, and hands keys to `GridKeys`."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from designer.terajoule.board import Board
from designer.terajoule.gestures import Moving, Placing, Resizing
from designer.terajoule.grid_keys import GridKeys
from designer.terajoule.workspace import Workspace
from designer.window.controls import widgets
from designer.window.controls.palette import PART_MIME
from rules.terajoule import stowage, yields
from rules.terajoule.stowage import Run
from rules.validation import pointer
from rules.wording import sentence

# In squares: how far an edge can be gripped from inside and from outside, and how far away is off the grid.
EDGE, PAST_EDGE, OFF_GRID = 0.34, 0.16, 1.0
Shape = Qt.CursorShape


class MassGrid(Board):
    menu_requested = Signal(QPoint)
    # The palette's key and the square, once a drop is over.
    dropped = Signal(str, int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.keys = GridKeys(workspace)
        # Where the button went down, until the pointer has gone far enough to make a drag of it.
        self._pressed: QPointF | None = None
        self._dragging = False
        self.setAccessibleName("Mass grid")
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)

    def _edge_under(self, position: QPointF) -> Run | None:
        """The end of a last square, or the very start of the square after it."""
        square = self.square_under(position)
        row, col = self.lattice.cell(square)
        along = (self.to_cells(position).x() - col - 0.5) * self.lattice.heading(row) + 0.5
        past = 0 <= along < PAST_EDGE and square % self.lattice.across > 0
        end = square if past else square + 1 if 1 - EDGE < along < 1 + PAST_EDGE else None
        return next((run for run in self.workspace.runs if run.end == end and run.mass and not run.fixed), None)

    def _is_off_grid(self, position: QPointF) -> bool:
        point = self.to_cells(position)
        beside = not -OFF_GRID < point.x() < self.lattice.across + OFF_GRID
        return beside or (position.y() < -OFF_GRID * self.pitch and not self.verticalScrollBar().value())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.workspace.let_go()
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = event.position(), False
            edge = self._edge_under(event.position())
            self.workspace.go_to(edge.end - 1 if edge else self.square_under(event.position()))

    def _take_hold(self, position: QPointF) -> None:
        workspace, edge = self.workspace, self._edge_under(position)
        if edge:
            workspace.hold(Resizing(workspace, edge))
        elif run := workspace.selected_run:
            workspace.hold(Moving(workspace, run, self.square_under(position)))
            self.viewport().setCursor(Shape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self._pressed and (position - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self._take_hold(self._pressed)
            self._pressed, self._dragging = None, True
        if self._dragging and (gesture := self.workspace.gesture):
            square = self.square_under(position)
            gesture.drag(square, outside=self._is_off_grid(position))
            self.keep_in_view(square)
        else:
            self._shape_pointer(position)

    def _shape_pointer(self, position: QPointF) -> None:
        run = stowage.run_at(self.workspace.runs, self.square_under(position))
        shape = Shape.OpenHandCursor if run and not run.fixed else Shape.ArrowCursor
        self.viewport().setCursor(Shape.SplitHCursor if self._edge_under(position) else shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self.workspace.finish()
        self._pressed, self._dragging = None, False
        self._shape_pointer(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.workspace.go_to(self.square_under(event.position()))
            self.workspace.enter()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.workspace.let_go()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.workspace.go_to(self.square_under(QPointF(event.pos())))
        self.menu_requested.emit(self.viewport().mapToGlobal(self.rect_of(self.workspace.cursor).center()))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            words = self.describe(self.square_under(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), widgets.tip(words), self)
            return True
        return super().viewportEvent(event)

    def describe(self, square: int) -> str:
        workspace = self.workspace
        run = stowage.run_at(workspace.runs, square)
        if run is None:
            craft = workspace.craft
            return "Free" if square < craft.mass + craft.room else "Past what it, or its carrier, has room for"
        row = f"{pointer(run.row)}/"
        findings = (found for found in workspace.document.report.findings if found.severity != "advice")
        about = [found.message for found in findings if any(f"{it}/".startswith(row) for it in found.targets)]
        return "\n".join(
            [f"{run.name}, {run.mass:,} mass. {sentence(yields.row_text(workspace.craft, run.row))}", *about]
        )

    def event(self, event: QEvent) -> bool:
        # Esc calls a gesture off before it leaves a munition.
        escaping = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escaping and event.type() == QEvent.Type.ShortcutOverride and self.workspace.gesture:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F10 and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.contextMenuEvent(QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
        elif self.keys.press(event):
            self.keep_in_view(self.workspace.cursor)
            self.setAccessibleDescription(self.describe(self.workspace.cursor))
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.workspace.gesture:
            self.workspace.let_go()
        super().focusOutEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PART_MIME))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._hold_dragged(event)
        event.accept()

    def _hold_dragged(self, event: QDropEvent) -> Placing:
        key = bytes(event.mimeData().data(PART_MIME).data()).decode(errors="replace")
        square, gesture = self.square_under(event.position()), self.workspace.gesture
        if not (isinstance(gesture, Placing) and gesture.key == key):
            self.workspace.hold(gesture := Placing(self.workspace, key, square))
        gesture.drag(square)
        return gesture

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.workspace.let_go()

    def dropEvent(self, event: QDropEvent) -> None:
        gesture = self._hold_dragged(event)
        self.workspace.finish()
        self.setFocus()
        self.dropped.emit(gesture.key, gesture.square)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
