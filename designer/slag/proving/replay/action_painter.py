"""Paints what moves on the map: the ships, their paths and their fire."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from designer.slag.proving.replay.camera import Camera
from designer.slag.proving.replay.tokens import Token
from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.model import Cell
from rules.slag.replay.account import Blow
from rules.slag.replay.frames import Replay
from rules.slag.ship import Ship
from templates.shapes import Line, Point, Rect, Shape, label_in
from templates.slag.outline import hull_of, hull_shapes

TRAIL_TURNS = 3
TAG_HEIGHT = 14
ARROW = 7
# Intact boxes are drawn only if they are so many pixels across.
SMALLEST_BOX, BOX_GAP = 4.5, 0.2


def _xy(point: QPointF) -> Point:
    return point.x(), point.y()


def paint_paths(painter: QPainter, replay: Replay, turn: int, camera: Camera, ships: Collection[str]) -> None:
    """This turn's boldly, and those before it ever fainter."""
    for age in range(min(turn, TRAIL_TURNS + 1)):
        markers = replay.frames[turn - age].markers
        paths = {(replay.cast[ship].side, markers[ship].path) for ship in ships if len(markers[ship].path) > 1}
        painter.setOpacity(0.16 / age if age else 0.3)
        for side, path in paths:
            points, width = [_xy(camera.pixel(sector)) for sector in path], max(3, min(7, camera.pitch * 0.11))
            (x, y), ink = points[0], SIDE_INKS[side]
            start = Rect(x - width, y - width, 2 * width, 2 * width, ink, None, radius=width)
            paint_shapes(painter, [Line(points, ink, width), *([] if age else [start])])
    painter.setOpacity(1)


def tethers(replay: Replay, turn: int, camera: Camera, tokens: Sequence[Token]) -> Iterator[Shape]:
    """Ties each token that has been moved out of its sector back to the middle of it."""
    for token in tokens:
        home = camera.pixel(replay.frames[turn].markers[token.ships[0]].sector)
        if hypot(*_xy(token.at - home)) > camera.pitch * 0.45:
            yield Line((_xy(home), _xy(token.at)), "disabled", 1)
            yield Rect(home.x() - 2.5, home.y() - 2.5, 5, 5, "disabled", None, radius=2.5)


def paint_hull(painter: QPainter, token: Token, ship: Ship, ink: str, dark: Collection[Cell]) -> None:
    hull = hull_of(ship)
    pitch = token.length / max(hull.height, hull.width)
    painter.save()
    painter.translate(token.at)
    painter.rotate(token.angle)
    tip, half = -hull.height * pitch / 2 - 8, 4.5
    paint_shapes(painter, [Line(((-half, tip + half), (0, tip), (half, tip + half)), ink, 1.8)])
    painter.translate(-(hull.bounds[0] + hull.width / 2) * pitch, -(hull.bounds[1] + hull.height / 2) * pitch)
    shapes = [shape for shape in hull_shapes(hull, pitch, ink, ink) if isinstance(shape, Line)]
    paint_shapes(painter, [shape._replace(stroke="paper", weight=3) for shape in shapes])
    paint_shapes(painter, [shape._replace(stroke=ink, weight=0.8) for shape in shapes])
    gap = pitch * BOX_GAP
    for row, col in ship.at if pitch >= SMALLEST_BOX else dark:
        fill = theme.color("burnt") if (row, col) in dark else theme.wash("on-highlight", 170)
        painter.fillRect(QRectF(col * pitch + gap / 2, row * pitch + gap / 2, pitch - gap, pitch - gap), fill)
    painter.restore()


def cross(at: QPointF, half: float, ink: str, weight: float) -> Iterator[Shape]:
    for slope in (-half, half):
        yield Line(((at.x() - half, at.y() - slope), (at.x() + half, at.y() + slope)), ink, weight)


def tag(at: QPointF, text: str, fill: str, ink: str, stroke: str) -> Iterator[Shape]:
    width = max(TAG_HEIGHT, 6.5 * len(text) + 6)
    plate = Rect(at.x() - width / 2, at.y() - TAG_HEIGHT / 2, width, TAG_HEIGHT, fill, stroke, 1, TAG_HEIGHT / 2)
    yield from (plate, label_in(plate, text, 10, bold=True, ink=ink)._replace(max_width=None))


def blow_shapes(replay: Replay, blows: Sequence[Blow], tokens: Sequence[Token], share: float) -> Iterator[Shape]:
    """An arrow for each pair of tokens: dashed for missiles, and thin if it did no harm. `share` of it has flown."""
    place = {ship: index for index, token in enumerate(tokens) for ship in token.ships}
    harm: Counter[tuple[int, int, bool]] = Counter()
    for by, target, missile, boxes in blows:
        if by in place and target in place:
            harm[place[by], place[target], missile] += boxes
    for (one, other, missile), boxes in harm.items():
        start, end = tokens[one], tokens[other]
        span = end.at - start.at
        length = hypot(*_xy(span)) or 1
        along, aside = span / length, QPointF(-span.y(), span.x()) / length
        # Each keeps to its own right, so that fire both ways can be told apart.
        lane = aside * (9 if missile else 3.5)
        tail = start.at + along * min(start.length / 2, length * 0.2) + lane
        head = tail + (end.at - along * min(end.length / 2, length * 0.3) + lane - tail) * share
        ink, neck = SIDE_INKS[replay.cast[start.ships[0]].side], head - along * ARROW
        yield Line((_xy(tail), _xy(neck)), ink, 2 if boxes else 1, dashed=missile)
        barbs = neck + aside * ARROW / 2, neck - aside * ARROW / 2
        yield Line([_xy(point) for point in (head, *barbs)], ink, 1, fill=ink if boxes else "paper")


def harm_shapes(blows: Sequence[Blow], tokens: Sequence[Token]) -> Iterator[Shape]:
    """The boxes that each token has lost to these blows."""
    for token in tokens:
        if boxes := sum(blow.boxes for blow in blows if blow.target in token.ships):
            corner = token.at + QPointF(token.length * 0.42, -token.length * 0.42)
            yield from tag(corner, f"−{boxes}", "caution", "ink", "side-4")
