"""What a press of the mouse starts. Each gesture is told where the pointer goes, in cells."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt

from designer.slag.workspace import Workspace
from rules.slag import edits
from rules.slag.model import Cell
from templates.slag.drawing import midline_points

GRAB_DISTANCE = 0.13
GRIP_DISTANCE = 0.3


def cell_at(point: QPointF) -> Cell:
    return math.floor(point.y()), math.floor(point.x())


class Gesture:
    """Its edits share one undo step."""

    band: tuple[QPointF, QPointF] | None = None

    def __init__(self, workspace: Workspace, start: QPointF) -> None:
        self.workspace, self.document, self.start = workspace, workspace.document, start
        self.before, self.selection = workspace.document.report, workspace.selection

    def drag(self, point: QPointF) -> None:
        raise NotImplementedError

    def release(self) -> None:
        """Ends the gesture."""

    def cancel(self) -> None:
        self.document.edit("Cancel", lambda _: self.before.design, self)
        self.workspace.select(self.selection)


class Stamping(Gesture):
    """A click replaces a box, but a stroke only fills empty cells."""

    def __init__(self, workspace: Workspace, start: QPointF, key: str) -> None:
        super().__init__(workspace, start)
        self.key = key
        workspace.place(key, cell_at(start), self)

    def drag(self, point: QPointF) -> None:
        if cell_at(point) not in self.workspace.ship.at:
            self.workspace.place(self.key, cell_at(point), self)


class Moving(Gesture):
    def __init__(self, workspace: Workspace, start: QPointF) -> None:
        cell = cell_at(start)
        workspace.select(workspace.selection if cell in workspace.selection else [cell], cell)
        super().__init__(workspace, start)
        self.twins = workspace.with_twins()
        self.offset = (0, 0)
        self.moved = False

    def drag(self, point: QPointF) -> None:
        (row, col), (from_row, from_col) = cell_at(point), cell_at(self.start)
        rows, cols = row - from_row, col - from_col
        if (rows, cols) != self.offset:
            self.offset, self.moved = (rows, cols), True
            design = self.before.design
            if self.document.edit("Move", lambda _: edits.move(design, self.selection, rows, cols, self.twins), self):
                self.workspace.select(((r + rows, c + cols) for r, c in self.selection), (row, col))

    def release(self) -> None:
        if not self.moved:
            self.workspace.go_to(cell_at(self.start))


class Banding(Gesture):
    def __init__(self, workspace: Workspace, start: QPointF, *, adding: bool) -> None:
        cell = cell_at(start)
        workspace.select(workspace.selection ^ ({cell} & workspace.ship.at.keys()) if adding else [], cell)
        super().__init__(workspace, start)

    def drag(self, point: QPointF) -> None:
        if self.band or cell_at(point) != cell_at(self.start):
            self.band = self.start, point
            self.workspace.select(
                self.selection.union(self.workspace.boxes_between(cell_at(self.start), cell_at(point)))
            )


class DraggingMidline(Gesture):
    """Near the edge between two rows the line is straight; inside a row it steps at the pointer."""

    def drag(self, point: QPointF) -> None:
        row, cols = round(point.y()), []
        if abs(point.y() - row) > 0.25:
            row = math.floor(point.y())
            in_row = [part.cell[1] for part in self.workspace.ship.body if part.cell[0] == row]
            cols = [col for col in in_row if col + 0.5 < point.x()]
            if cols == in_row:
                row, cols = round(point.y()), []
            elif not cols:
                row = round(point.y())
        self.document.edit("Move the midline", lambda design: edits.set_midline(design, row, cols), self)


def on_midline(workspace: Workspace, point: QPointF) -> bool:
    if len(workspace.ship.body) < 2:
        return False
    points, x, y = midline_points(workspace.ship, 1), point.x(), point.y()
    if any(math.dist(end, (x, y)) < GRIP_DISTANCE for end in (points[0], points[-1])):
        return True
    return any(
        x0 - GRAB_DISTANCE <= x <= x1 + GRAB_DISTANCE
        and min(y0, y1) - GRAB_DISTANCE <= y <= max(y0, y1) + GRAB_DISTANCE
        for (x0, y0), (x1, y1) in pairwise(points)
    )


def begin(workspace: Workspace, point: QPointF, modifiers: Qt.KeyboardModifier) -> Gesture | None:
    if modifiers & Qt.KeyboardModifier.ShiftModifier:
        workspace.extend_to(cell_at(point))
        return None
    if modifiers & Qt.KeyboardModifier.ControlModifier:
        return Banding(workspace, point, adding=True)
    if workspace.stamp:
        return Stamping(workspace, point, workspace.stamp)
    if on_midline(workspace, point):
        return DraggingMidline(workspace, point)
    return Moving(workspace, point) if cell_at(point) in workspace.ship.at else Banding(workspace, point, adding=False)
