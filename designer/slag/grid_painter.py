"""The layers in which a ship and its overlays are painted on the canvas, each list from the bottom up."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF

from designer.slag import locking, overlays
from designer.slag.workspace import Workspace
from designer.window.controls.layers import Fixtures, Layer, Shapes, Tiles
from rules.slag.model import POD, Box, Cell
from rules.slag.ship import Ship
from templates.shapes import Line, Rect, Shape
from templates.slag.drawing import BoxLook, box_shapes, look_of, ship_lines
from templates.slag.outline import Hull, hull_shapes

T = TypeVar("T")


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


class _Kept(Generic[T]):
    """The last thing made, which serves again for as long as what it depends on stays the same."""

    def __init__(self) -> None:
        self._last: tuple[object, T] | None = None

    def get(self, basis: object, make: Callable[[], T]) -> T:
        if self._last is None or self._last[0] != basis:
            self._last = basis, make()
        return self._last[1]


class ShipPainter:
    """Most edits leave most layers, and most boxes, as they were."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._guides, self._lines, self._grips = _Kept[Shapes](), _Kept[Fixtures](), _Kept[Fixtures]()
        self._looks = _Kept[dict[Cell, tuple[Box, BoxLook]]]()

    def layers(self, extent: QRectF, pitch: int) -> list[Layer]:
        workspace, ship = self.workspace, self.workspace.ship
        chosen, covered = (
            workspace.selection & ship.at.keys(),
            None if workspace.show_cover else set(workspace.selection),
        )
        spines = [(part.cell, part.box.group) for part in ship.parts if part.box.group or part.spine]
        plan = pitch, list(ship.at), [pod.cell for pod in ship.having(POD)], spines, ship.design.midline
        lines = self._lines.get(plan, lambda: Fixtures(ship_lines(ship, pitch)))
        return [
            self._guides.get(
                (pitch, extent, workspace.mirror, not ship.parts),
                lambda: Shapes(overlays.guides(workspace, extent, pitch)),
            ),
            self._boxes(ship, pitch),
            Tiles(_tint, dict.fromkeys(chosen, "accent"), pitch, opacity=0.18),
            lines,
            self._grips.get(
                (lines, chosen, workspace.cursor), lambda: Fixtures(overlays.grips(workspace, lines.shapes, pitch))
            ),
            Shapes(overlays.cover_marks(ship, covered, pitch)),
            Tiles(locking.padlock, locking.padlocks(ship.design), pitch),
            Tiles(overlays.finding_mark, overlays.marked_cells(workspace), pitch),
        ]

    def _boxes(self, ship: Ship, pitch: int) -> Tiles:
        """A gun's label depends on the rest of the ship, and any other box's look on the box alone."""
        known, looks = self._looks.get(ship.systems, dict), {}
        for part in ship.parts:
            kept = known.get(part.cell)
            if kept is None or kept[0] is not part.box or part.system.mountable:
                kept = known[part.cell] = part.box, look_of(ship, part)
            looks[part.cell] = kept[1]
        return Tiles(box_shapes, looks, pitch)


def band_layers(corners: tuple[QPointF, QPointF] | None, pitch: int) -> list[Layer]:
    """The rubber band of a selection under way."""
    areas = [QRectF(corners[0] * pitch, corners[1] * pitch).normalized()] if corners else []
    bands = [Rect(area.x(), area.y(), area.width(), area.height(), None, "accent", 1) for area in areas]
    return [Shapes((band._replace(fill="accent", stroke=None) for band in bands), opacity=0.12), Shapes(bands)]


def ghost_layers(ghost: Ship | None, cells: Iterable[Cell], pitch: int) -> list[Layer]:
    """The boxes that are about to be placed, as the ship that has them would show them."""
    looks = {cell: look_of(ghost, ghost.at[cell]) for cell in cells} if ghost else {}
    return [Tiles(box_shapes, looks, pitch, opacity=0.65)]
