"""The layers in which a ship and its overlays are painted on the canvas, each list from the bottom up."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF

from designer.slag import locking, overlays
from designer.slag.workspace import Workspace
from designer.window.controls.layers import Fixtures, Layer, Shapes, Tiles
from rules.slag.model import Cell
from rules.slag.ship import Ship
from templates.shapes import Line, Rect, Shape
from templates.slag.drawing import box_shapes, look_of, ship_lines
from templates.slag.outline import Hull, hull_shapes


def boxes(ship: Ship, pitch: int, *, plain: bool = False) -> Tiles:
    """`plain` leaves out the tints, for a view that lays colours of its own on top."""
    looks = {part.cell: look_of(ship, part) for part in ship.parts}
    return Tiles(
        box_shapes, {cell: look._replace(fill="box") for cell, look in looks.items()} if plain else looks, pitch
    )


def hull_outline(hull: Hull, pitch: int) -> Iterator[Shape]:
    """With a softer edge than on paper, so that the boxes and the marks on them stand out."""
    for shape in hull_shapes(hull, pitch):
        yield shape._replace(stroke="nozzle") if isinstance(shape, Line) else shape


def extent_of(hull: Hull) -> QRectF:
    return QRectF(hull.bounds[0], hull.bounds[1], hull.width, hull.height)


def _tint(ink: str, cell: Cell, pitch: float) -> Iterator[Shape]:
    yield Rect(cell[1] * pitch, cell[0] * pitch, pitch, pitch, ink, None)


def ship_layers(workspace: Workspace, extent: QRectF, pitch: int) -> list[Layer]:
    ship = workspace.ship
    lines = ship_lines(ship, pitch)
    covered = None if workspace.show_cover else set(workspace.selection)
    return [
        Shapes(overlays.guides(workspace, extent, pitch)),
        boxes(ship, pitch),
        Tiles(_tint, dict.fromkeys(workspace.selection & ship.at.keys(), "accent"), pitch, opacity=0.18),
        Fixtures(lines),
        Fixtures(overlays.grips(workspace, lines, pitch)),
        Shapes(overlays.cover_marks(ship, covered, pitch)),
        Tiles(locking.padlock, locking.padlocks(ship.design), pitch),
        Tiles(overlays.finding_mark, overlays.marked_cells(workspace), pitch),
    ]


def band_layers(corners: tuple[QPointF, QPointF] | None, pitch: int) -> list[Layer]:
    """The rubber band of a selection under way."""
    areas = [QRectF(corners[0] * pitch, corners[1] * pitch).normalized()] if corners else []
    bands = [Rect(area.x(), area.y(), area.width(), area.height(), None, "accent", 1) for area in areas]
    return [Shapes((band._replace(fill="accent", stroke=None) for band in bands), opacity=0.12), Shapes(bands)]


def ghost_layers(ghost: Ship | None, cells: Iterable[Cell], pitch: int) -> list[Layer]:
    """The boxes that are about to be placed, as the ship that has them would show them."""
    looks = {cell: look_of(ghost, ghost.at[cell]) for cell in cells} if ghost else {}
    return [Tiles(box_shapes, looks, pitch, opacity=0.65)]
