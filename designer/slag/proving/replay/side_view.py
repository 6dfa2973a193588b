"""One side's ships, with their boxes going dark."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.slag.proving.livery import ship_drawing, ship_of
from designer.slag.proving.replay.action_painter import cross
from designer.window.controls import theme, widgets
from designer.window.controls.painting import paint_fitted, paint_shapes
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.replay.frames import Actor, Marker, Replay
from rules.wording import counted, number, sentence
from templates.shapes import Rect
from templates.slag.outline import hull_of

# Boxes drawn smaller than this many pixels bear no label.
LABELLED_PIXELS = 13
# In ems: a narrower tile has the id and the name on a line each.
ONE_LINE_WIDTH = 8


class SideView(QWidget):
    # A ship's id, or None to follow none.
    clicked = Signal(object)

    def __init__(self, side: int, title: str) -> None:
        super().__init__()
        self.side, self.title = side, title
        self.replay: Replay | None = None
        self.turn = 0
        # The ship that is drawn large, in place of them all.
        self.enlarged: str | None = None
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setMinimumSize(140, 140)

    def sizeHint(self) -> QSize:
        return QSize(300, 300)

    def show_turn(self, replay: Replay | None, turn: int, followed: str | None) -> None:
        enlarged = followed if replay and followed and replay.cast[followed].side == self.side else None
        if replay is not self.replay or (turn, enlarged) != (self.turn, self.enlarged):
            self.replay, self.turn, self.enlarged = replay, turn, enlarged
            self.setAccessibleDescription(self.losses())
            self.update()

    def losses(self) -> str:
        if self.replay is None:
            return ""
        whole = float(sum(ship_of(actor.design).cost for actor in self.replay.cast.values() if actor.side == self.side))
        return f"{number(self.replay.frames[self.turn].points_lost[self.side])} of {counted(whole, 'point')} lost"

    def tiles(self) -> Iterator[tuple[str, QRectF]]:
        cast = self.replay.cast if self.replay else {}
        ships = [self.enlarged] if self.enlarged else [ship for ship in cast if cast[ship].side == self.side]
        room = QRectF(self.rect()).adjusted(4, widgets.em(self, 1.9), -4, -4)

        def tile_size(columns: int) -> tuple[float, float]:
            return room.width() / columns, room.height() / ceil(len(ships) / columns)

        # Ships are taller than they are wide.
        columns = max(range(1, len(ships) + 1), key=lambda it: min(tile_size(it)[0] * 1.5, tile_size(it)[1]), default=1)
        for place, ship in enumerate(ships):
            (row, column), (width, height) = divmod(place, columns), tile_size(columns)
            yield ship, QRectF(room.x() + column * width, room.y() + row * height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, [Rect(0.5, 0.5, self.width() - 1, self.height() - 1, "paper", "faint", 1)])
            self._paint_heading(painter)
            if self.replay:
                for ship, area in self.tiles():
                    self._paint_ship(painter, self.replay, ship, area)

    def _paint_heading(self, painter: QPainter) -> None:
        band = QRectF(1, 1, self.width() - 2, widgets.em(self, 1.6))
        painter.fillRect(band, theme.color(f"{SIDE_INKS[self.side]}-tint"))
        band.adjust(6, 0, -6, 0)
        painter.setPen(theme.color("ink"))
        painter.drawText(band, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.losses())
        room = int(band.width()) - self.fontMetrics().horizontalAdvance(self.losses()) - 8
        painter.setFont(widgets.scaled_font(self, bold=True))
        painter.setPen(theme.color(SIDE_INKS[self.side]))
        title = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideRight, room)
        painter.drawText(band, Qt.AlignmentFlag.AlignVCenter, title)

    def _paint_ship(self, painter: QPainter, replay: Replay, ship: str, area: QRectF) -> None:
        actor, marker = replay.cast[ship], replay.frames[self.turn].markers[ship]
        fresh = marker.dark - replay.frames[max(0, self.turn - 1)].markers[ship].dark
        painter.setFont(widgets.scaled_font(self, 0.8))
        metrics, room = painter.fontMetrics(), int(area.width()) - 2
        lines = _caption(ship, actor, marker, roomy=room >= widgets.em(self, ONE_LINE_WIDTH))
        line = metrics.height() * len(lines)
        picture, hull = area.adjusted(3, 2, -3, -line - 2), hull_of(ship_of(actor.design))
        labelled = min(picture.width() / hull.width, picture.height() / hull.height) >= LABELLED_PIXELS
        painter.setOpacity(0.4 if marker.lost or marker.aboard or marker.left else 1)
        paint_fitted(painter, ship_drawing(actor.design, self.side, marker.dark, fresh, labelled), picture, 1)
        painter.setOpacity(1)
        if marker.lost:
            paint_shapes(painter, cross(picture.center(), min(picture.width(), picture.height()) / 5, "ink", 2.2))
        painter.setPen(theme.color("muted"))
        caption = "\n".join(metrics.elidedText(words, Qt.TextElideMode.ElideRight, room) for words in lines)
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, caption)

    def _ship_at(self, point: QPointF) -> str | None:
        return next((ship for ship, area in self.tiles() if area.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        ship = self._ship_at(event.position())
        self.setToolTip(widgets.tip(sentence(self.replay.cast[ship].name)) if self.replay and ship else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(None if self.enlarged else self._ship_at(event.position()))


def _caption(ship: str, actor: Actor, marker: Marker, *, roomy: bool) -> list[str]:
    if roomy:
        state = ", lost" if marker.lost else ", off the map" if marker.left else ", aboard" * marker.aboard
        return [sentence(actor.name) + state]
    return [ship, actor.name.removeprefix(f"{ship} ")]
