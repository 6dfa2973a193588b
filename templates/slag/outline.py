"""A hull made from a ship's own layout. Lengths are in cells: cell (row, col) has its top left at (col, row)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.slag.model import POD, Cell
from rules.slag.ship import Ship
from templates.shapes import Drawing, Line, Placed, Point, Shape
from templates.slag import fittings
from templates.slag.fittings import SKIN, Polygon

# How far a shoulder climbs toward the bow, and a quarter falls toward the stern, for each cell of its width.
SHOULDER, QUARTER = 0.46, 0.14
BASE_CHAMFER = 0.26
SILHOUETTE_PITCH = 10.0

Corner = tuple[int, int]
# What decides the look of each cell: see `fittings.kind_of`.
Plan = Mapping[Cell, str]


class Plate(NamedTuple):
    """The edge of one piece of the hull, or of a hole in it."""

    edge: Polygon
    hole: bool


class Hull(NamedTuple):
    """Fittings lie behind the plates, and pods in front. `bounds` is left, top, right and bottom, round them all."""

    plates: tuple[Plate, ...]
    fittings: tuple[Polygon, ...]
    pods: tuple[Polygon, ...]
    bounds: tuple[float, float, float, float]

    def __hash__(self) -> int:
        """It is looked up at every repaint, and has hundreds of corners."""
        return hash(self.bounds)

    @property
    def width(self) -> float:
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self) -> float:
        return self.bounds[3] - self.bounds[1]


def _loops(cells: set[Cell]) -> Iterator[list[Corner]]:
    """The corners of each boundary, as (x, y), with the cells on the right. Cells that touch at a corner are joined."""
    edges: dict[tuple[Corner, Corner], None] = {}
    for y, x in sorted(cells):
        for beyond, start, heading in (
            ((y - 1, x), (x, y), (1, 0)),
            ((y, x + 1), (x + 1, y), (0, 1)),
            ((y + 1, x), (x + 1, y + 1), (-1, 0)),
            ((y, x - 1), (x, y + 1), (0, -1)),
        ):
            if beyond not in cells:
                edges[start, heading] = None
    walked = set()
    for edge in edges:
        corners = []
        while edge not in walked:
            walked.add(edge)
            (x, y), (dx, dy) = edge
            end = x + dx, y + dy
            edge = next((end, turn) for turn in ((dy, -dx), (dx, dy), (-dy, dx)) if (end, turn) in edges)
            if edge[1] != (dx, dy):
                corners.append(end)
        if corners:
            yield corners


def _area(loop: list[Corner]) -> int:
    """Doubled, and negative for a hole."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(loop, [*loop[1:], loop[0]], strict=True))


class _Ledge(NamedTuple):
    """A level stretch of boundary. Where a wall is positive, the hull goes on past that end by so many rows."""

    y: int
    left: int
    right: int
    # -1 if it faces the bow, 1 if the stern.
    facing: int
    left_wall: int
    right_wall: int

    def cells(self, rows_out: int) -> list[Cell]:
        """Its own boxes at 0, and then each row of space beyond them."""
        row = self.y - (self.facing > 0) + self.facing * rows_out
        return [(row, col) for col in range(self.left, self.right)]


def _ledges(loop: list[Corner]) -> Iterator[_Ledge]:
    for index, (x0, y) in enumerate(loop):
        before, (x1, y1), after = loop[index - 1], loop[(index + 1) % len(loop)], loop[(index + 2) % len(loop)]
        if y == y1 and x0 < x1:
            yield _Ledge(y, x0, x1, -1, y - before[1], y - after[1])
        elif y == y1:
            yield _Ledge(y, x1, x0, 1, after[1] - y, before[1] - y)


def _end(ledge: _Ledge, plan: Plan, base: bool) -> list[Point]:
    """The shape of a ledge that is open on both sides, as (x, height): a bow, a stern or a base's wall."""
    left, right = ledge.left - SKIN, ledge.right + SKIN
    kinds = [plan[cell] for cell in ledge.cells(0)]
    if base:
        return [(left, -BASE_CHAMFER), (left + BASE_CHAMFER, 0), (right - BASE_CHAMFER, 0), (right, -BASE_CHAMFER)]
    if any(cell in plan for cell in (*ledge.cells(1), *ledge.cells(2))):
        return [(left, 0), (right, 0)]
    if ledge.facing < 0:
        return fittings.bow(kinds, left, right)
    return [(left, -0.1), (left + 0.16, 0.06), (right - 0.16, 0.06), (right, -0.1)]


def _profile(ledge: _Ledge, plan: Plan, base: bool) -> list[Point]:
    """A ledge's part of the hull's edge, in the order of its loop."""
    walls = ledge.left_wall, ledge.right_wall
    if max(walls) < 0:
        heights = _end(ledge, plan, base)
    else:
        sweep = 0.0
        if min(walls) < 0 and not any(cell in plan for cell in ledge.cells(1)):
            slope = BASE_CHAMFER if base else SHOULDER if ledge.facing < 0 else QUARTER
            # A wall of one row may be shared with the ledge that faces this one.
            sweep = slope * min(ledge.right - ledge.left, max(walls), 3)
        left = (ledge.left + SKIN, sweep) if ledge.left_wall > 0 else (ledge.left - SKIN, 0)
        right = (ledge.right - SKIN, sweep) if ledge.right_wall > 0 else (ledge.right + SKIN, 0)
        heights = [left, right]
    points = [(x, ledge.y + ledge.facing * (SKIN + height)) for x, height in heights]
    return points if ledge.facing < 0 else points[::-1]


@lru_cache(maxsize=256)
def _hull(layout: tuple[tuple[Cell, str], ...], base: bool) -> Hull:
    plan = dict(layout)
    loops = sorted(_loops({cell for cell, kind in layout if kind != POD}), key=lambda loop: -abs(_area(loop)))
    plates = tuple(
        Plate(tuple(point for ledge in _ledges(loop) for point in _profile(ledge, plan, base)), _area(loop) < 0)
        for loop in loops
    )
    fitted = tuple(fittings.of_base(plan) if base else fittings.of_ship(plan))
    pods = tuple(fittings.pod(cell) for cell, kind in layout if kind == POD)
    points = [point for polygon in (*(plate.edge for plate in plates), *fitted, *pods) for point in polygon]
    xs, ys = zip(*(points or [(0, 0), (1, 1)]), strict=True)
    return Hull(plates, fitted, pods, (min(xs), min(ys), max(xs), max(ys)))


def hull_of(ship: Ship) -> Hull:
    return _hull(tuple((part.cell, fittings.kind_of(part)) for part in ship.parts), ship.is_base)


def _scaled(polygon: Polygon, pitch: float) -> list[Point]:
    return [(x * pitch, y * pitch) for x, y in polygon]


def hull_shapes(hull: Hull, pitch: float, fill: str = "hull", trim: str = "nozzle") -> list[Shape]:
    """To go behind the boxes. `trim` fills the nozzles, barrels and pods."""
    weight = min(pitch, 48) / 26
    return [
        *(Line(_scaled(it, pitch), "ink", weight * 0.6, fill=trim, tag="hull") for it in hull.fittings),
        *(
            Line(_scaled(it.edge, pitch), "ink", weight, fill="paper" if it.hole else fill, tag="hull")
            for it in hull.plates
        ),
        *(Line(_scaled(it, pitch), "ink", weight * 0.6, fill=trim, tag="hull") for it in hull.pods),
    ]


def silhouette(ship: Ship, ink: str) -> Drawing:
    """The outline alone, bow up."""
    hull, pitch = hull_of(ship), SILHOUETTE_PITCH
    width, height = hull.width * pitch, hull.height * pitch
    shapes = Drawing(width, height, hull_shapes(hull, pitch, ink, ink))
    return Drawing(width, height, [Placed(-hull.bounds[0] * pitch, -hull.bounds[1] * pitch, shapes)])
