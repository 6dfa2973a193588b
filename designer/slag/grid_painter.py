"""Paints a ship and its overlays on the canvas."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from designer.slag import overlays
from designer.slag.workspace import Workspace
from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from rules.slag.model import Cell
from rules.slag.ship import Part, Ship
from templates.shapes import Shape
from templates.slag.drawing import box_shapes, look_of, ship_lines

Draw = Callable[[Any, Cell, float], Iterable[Shape]]


@lru_cache(maxsize=512)
def _picture(draw: Draw, look: Hashable, pitch: int, pixel_ratio: float, _dark: bool) -> QPixmap:
    """Most cells look alike from one edit to the next, so each look is painted once."""
    picture = QPixmap(round(pitch * pixel_ratio), round(pitch * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_shapes(painter, draw(look, (0, 0), pitch))
    return picture


def _paint_cells(painter: QPainter, draw: Draw, looks: Mapping[Cell, Hashable], pitch: int) -> None:
    ratio, dark = painter.device().devicePixelRatioF(), theme.is_dark()
    for (row, col), look in looks.items():
        painter.drawPixmap(QPoint(col * pitch, row * pitch), _picture(draw, look, pitch, ratio, dark))


def paint_boxes(painter: QPainter, ship: Ship, parts: Iterable[Part], pitch: int, *, plain: bool = False) -> None:
    """`plain` leaves out the tints, for a view that lays colours of its own on top."""
    looks = ((part.cell, look_of(ship, part)) for part in parts)
    _paint_cells(
        painter, box_shapes, {cell: look._replace(fill="box") if plain else look for cell, look in looks}, pitch
    )


def paint_ship(painter: QPainter, workspace: Workspace, pitch: int, view: QRectF) -> None:
    """`view` is the visible area, in cells."""
    ship = workspace.ship
    top, left, bottom, right = view.top() - 1, view.left() - 1, view.bottom(), view.right()
    seen = [part for part in ship.parts if top <= part.cell[0] <= bottom and left <= part.cell[1] <= right]
    paint_shapes(painter, overlays.guides(workspace, pitch))
    paint_boxes(painter, ship, seen, pitch)
    tint = theme.wash("accent", 45)
    for row, col in (part.cell for part in seen if part.cell in workspace.selection):
        painter.fillRect(QRectF(QPointF(col, row) * pitch, QPointF(col + 1, row + 1) * pitch), tint)
    shapes: list[Shape] = [
        *ship_lines(ship, pitch),
        *overlays.grips(workspace, pitch),
        *overlays.cover_marks(ship, None if workspace.show_cover else set(workspace.selection), pitch),
    ]
    paint_shapes(painter, shapes)
    _paint_cells(painter, overlays.finding_mark, overlays.marked_cells(workspace), pitch)
