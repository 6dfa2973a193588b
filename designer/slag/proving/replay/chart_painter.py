"""Paints the hex map, with its terrain and the counters that lie on it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product, starmap
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from designer.slag.proving.replay.camera import Camera, point_of
from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.battle.chart import Chart
from rules.slag.battle.setup import Feature
from rules.slag.combat import hexes
from rules.slag.replay.frames import Pile
from templates.shapes import Line, Rect, Shape, Text

RADIUS = 3**-0.5
# Clockwise from the right, so that corners 3 to 6 are the upper three edges.
CORNERS = [QPointF(cos(step * pi / 3), sin(step * pi / 3)) * RADIUS for step in range(7)]
# The edge from each corner to the next is shared with the sector this step away.
BEYOND = [hexes.FACINGS[(corner + 2) % 6] for corner in range(6)]
FINEST_GRID, NUMBERED_PITCH = 7, 46
PATCH = 4
ROCKS = ((-0.2, -0.16, 0.13), (0.17, -0.22, 0.08), (0.22, 0.1, 0.12), (-0.08, 0.22, 0.09), (-0.3, 0.12, 0.05))
# Where in its sector each kind of counter lies. The second side's are mirrored.
COUNTER_PLACES = {"mines": (-0.2, 0.32), "drones": (-0.2, -0.32), "lifepods": (-0.38, 0.0)}


class _Patch(NamedTuple):
    """A square of the map, ready to paint at any scale. `rim` is its share of the map's edge."""

    sectors: list[hexes.Sector]
    ground: QPainterPath
    lines: list[QLineF]
    rim: list[QLineF]


@lru_cache(maxsize=512)
def _patch(chart: Chart, across: int, down: int) -> _Patch:
    places = product(range(across * PATCH, (across + 1) * PATCH), range(down * PATCH, (down + 1) * PATCH))
    patch = _Patch(list(filter(chart.holds, starmap(hexes.sector_at, places))), QPainterPath(), [], [])
    for sector in patch.sectors:
        corners = [point_of(sector) + corner for corner in CORNERS]
        patch.ground.addPolygon(corners)
        for edge, step in enumerate(BEYOND):
            if not chart.holds(hexes.step(sector, step)):
                patch.rim.append(QLineF(corners[edge], corners[edge + 1]))
            elif edge >= 3:
                patch.lines.append(QLineF(corners[edge], corners[edge + 1]))
    return patch


def _in_view(camera: Camera, view: QRectF, chart: Chart) -> list[_Patch]:
    near, far = ((corner - camera.origin) / camera.pitch for corner in (view.topLeft(), view.bottomRight()))
    width = 1.5 * RADIUS * PATCH
    columns = range(floor((near.x() - 1) / width), ceil((far.x() + 1) / width))
    rows = range(floor((near.y() - 1) / PATCH), ceil((far.y() + 1) / PATCH))
    return [_patch(chart, across, down) for across, down in product(columns, rows)]


def paint_grid(painter: QPainter, camera: Camera, view: QRectF, chart: Chart) -> None:
    painter.fillRect(view, theme.color("band" if chart.fixed else "paper"))
    patches = _in_view(camera, view, chart) if chart.fixed or camera.pitch >= FINEST_GRID else []
    painter.save()
    painter.translate(camera.origin)
    painter.scale(camera.pitch, camera.pitch)
    # Smoothed edges would leave seams between the patches.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for patch in patches:
        painter.fillPath(patch.ground, theme.color("paper"))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for patch in patches:
        for edges, ink in ((patch.lines, theme.wash("faint", 150)), (patch.rim, theme.color("disabled"))):
            painter.setPen(QPen(ink, 0))
            painter.drawLines(edges)
    painter.restore()
    if camera.pitch >= NUMBERED_PITCH:
        tops = ((it, camera.pixel(it) - QPointF(0, camera.pitch / 2 - 11)) for patch in patches for it in patch.sectors)
        numbers = (
            Text(at.x(), at.y(), hexes.label(it), 9, False, "center", "faint") for it, at in tops if view.contains(at)
        )
        paint_shapes(painter, numbers)


def _disc(x: float, y: float, radius: float, fill: str | None, stroke: str | None, weight: float = 1) -> Rect:
    return Rect(x - radius, y - radius, 2 * radius, 2 * radius, fill, stroke, weight, radius)


def _star(x: float, y: float, points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    radii = [outer, inner] * points
    return [(x + it * sin(pi * step / points), y - it * cos(pi * step / points)) for step, it in enumerate(radii)]


def feature_shapes(feature: Feature, at: QPointF, pitch: float) -> Iterator[Shape]:
    x, y = at.x(), at.y()
    if feature == "asteroids":
        for across, down, size in ROCKS:
            rock = _star(x + across * pitch, y + down * pitch, 3, size * pitch, size * pitch * 0.8)
            yield Line(rock, "nozzle", 1, fill="shade")
    elif feature == "alien base":
        yield Line(_star(x, y, 6, pitch * 0.44, pitch * 0.24), "series-4", 1.5, fill="shade")
        yield _disc(x, y, pitch * 0.1, "series-4", None)
    elif feature == "gas giant":
        yield _disc(x, y, pitch * 0.46, "side-4-tint", "side-4", 1.5)
        for down, half in ((-0.2, 0.36), (0.0, 0.41), (0.2, 0.36)):
            yield Line(((x - half * pitch, y + down * pitch), (x + half * pitch, y + down * pitch)), "side-4", 1)
    elif feature == "planet":
        yield _disc(x, y, pitch * 0.42, "side-3-tint", "side-3", 1.5)
    else:
        yield _disc(x, y, pitch * 0.3, "shade", "nozzle", 1.5)
        yield _disc(x + pitch * 0.1, y - pitch * 0.08, pitch * 0.06, None, "nozzle")
    if pitch >= NUMBERED_PITCH / 2:
        yield Text(x, y + pitch / 2 + 10, feature, 10, align="center", ink="muted")


def counter_shapes(counters: Mapping[Pile, int], camera: Camera) -> Iterator[Shape]:
    size = max(3.5, min(8, camera.pitch * 0.12))
    for (kind, side, sector), count in counters.items():
        across, down = COUNTER_PLACES[kind]
        at = camera.pixel(sector) + QPointF(-across if side else across, down) * camera.pitch
        x, y, ink = at.x(), at.y(), SIDE_INKS[side]
        if kind == "mines":
            yield Line(_star(x, y, 8, size * 1.2, size * 0.6), None, fill=ink)
        elif kind == "drones":
            yield from (_disc(x, y, size, "paper", ink, 1.2), _disc(x, y, size * 0.35, ink, None))
        else:
            yield Rect(x - size * 0.6, y - size, size * 1.2, size * 2, "paper", ink, 1.2, size * 0.6)
        if count > 1 and camera.pitch >= NUMBERED_PITCH / 2:
            yield Text(x + size * 1.3, y + 3.5, str(count), 9, True, ink=ink)
