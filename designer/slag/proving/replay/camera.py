"""Which part of the map is in view. Lengths on the map are in sectors, from one centre to the next."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from rules.slag.combat.hexes import Sector, centre, sector_at
from rules.slag.replay.frames import Replay

MARGIN = 1.5
# The view never comes closer than to show so many sectors.
LEAST_SPAN = 6.0
# So many sectors at the end of each fighting ship's path are kept in view.
LEAD_IN = 4


def point_of(sector: Sector) -> QPointF:
    return QPointF(*centre(sector))


def around(sectors: Iterable[Sector]) -> QRectF:
    xs, ys = zip(*map(centre, sectors), strict=True)
    area = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
    across, down = (max(MARGIN, (LEAST_SPAN - span) / 2) for span in (area.width(), area.height()))
    return area.adjusted(-across, -down, across, down)


def whole_map(replay: Replay) -> QRectF:
    """With all the ground that the ships cover, where there is no edge to hold them."""
    corners = (0, 0), sector_at(replay.chart.columns - 1, replay.chart.rows - 1)
    paths = (marker.path for frame in replay.frames for marker in frame.markers.values())
    return around([*corners, *(sector for path in paths for sector in path)])


def action(replay: Replay, turn: int, followed: str | None = None) -> QRectF:
    """The ships that trade fire this turn, or all if none does. A ship that is followed keeps others' fights out."""
    frame = replay.frames[turn]
    fights = (it.ships for it in frame.passages if it.blow and followed in (None, *it.ships))
    paths = [frame.markers[ship].path[-LEAD_IN:] for ships in fights for ship in ships]
    sectors = [sector for path in paths or (it.path for it in frame.markers.values()) for sector in path]
    return around(sectors) if sectors else whole_map(replay)


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share, start.size() + (end.size() - start.size()) * share
    )


class Camera(NamedTuple):
    """`pitch` is the pixels from one sector to the next, and `origin` the pixel of the map's first."""

    pitch: float
    origin: QPointF

    @classmethod
    def showing(cls, area: QRectF, room: QSizeF) -> "Camera":
        pitch = min(room.width() / area.width(), room.height() / area.height())
        return cls(pitch, QPointF(room.width(), room.height()) / 2 - area.center() * pitch)

    def pixel(self, sector: Sector) -> QPointF:
        return self.origin + point_of(sector) * self.pitch
