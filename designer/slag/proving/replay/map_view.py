"""The battle on its hex map, at any moment of a turn."""

from math import hypot

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from designer.slag.proving.livery import ship_of
from designer.slag.proving.replay import action_painter, camera, chart_painter, tokens
from designer.slag.proving.replay.moment import Moment
from designer.slag.proving.replay.tokens import Token
from designer.window.controls import theme, widgets
from designer.window.controls.painting import paint_shapes
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.combat import hexes
from rules.slag.replay.account import Blow
from rules.slag.replay.frames import Replay
from rules.wording import counted, sentence

BACKGROUND_OPACITY = 0.3


class MapView(QWidget):
    # A ship's id, or None for empty space.
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self.moment = Moment(0)
        self.notice = ""
        self.followed: str | None = None
        # One attack, shown by itself.
        self.singled_out: Blow | None = None
        self.shows_all = False
        self.setAccessibleName("Map")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 240)

    def sizeHint(self) -> QSize:
        return QSize(600, 600)

    def camera(self, replay: Replay) -> camera.Camera:
        turn = self.moment.turn
        before, after = (camera.action(replay, it, self.followed) for it in (max(0, turn - 1), turn))
        area = camera.whole_map(replay) if self.shows_all else camera.between(before, after, self.moment.moved)
        return camera.Camera.showing(area, QSizeF(self.size()))

    def tokens(self) -> list[Token]:
        if self.replay is None:
            return []
        scene = self.replay, self.moment.turn, self.camera(self.replay)
        return tokens.at_rest(*scene) if self.moment.moved == 1 else tokens.under_way(*scene, self.moment.moved)

    def blows(self, replay: Replay) -> list[Blow]:
        if self.singled_out:
            return [self.singled_out]
        passages = replay.frames[self.moment.turn].passages
        return [it.blow for it in passages if it.blow and self.followed in (None, *it.ships)]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.replay:
                self._paint_table(painter, self.replay)
                self._paint_action(painter, self.replay)
            else:
                painter.fillRect(self.rect(), theme.color("paper"))
                painter.setPen(theme.color("muted"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.notice)
            painter.setPen(theme.color("faint"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def _paint_table(self, painter: QPainter, replay: Replay) -> None:
        view, turn = self.camera(replay), self.moment.turn
        chart_painter.paint_grid(painter, view, QRectF(self.rect()), replay.chart)
        for sector, feature in replay.features.items():
            paint_shapes(painter, chart_painter.feature_shapes(feature, view.pixel(sector), view.pitch))
        action_painter.paint_paths(painter, replay, turn, view, [self.followed] if self.followed else replay.cast)
        paint_shapes(painter, chart_painter.counter_shapes(replay.frames[self.moment.settled].counters, view))
        for ship, marker in replay.frames[turn].markers.items():
            if marker.lost and not (marker.path or marker.aboard):
                ink = SIDE_INKS[replay.cast[ship].side]
                paint_shapes(painter, action_painter.cross(view.pixel(marker.sector), 4, ink, 1.5))

    def _paint_action(self, painter: QPainter, replay: Replay) -> None:
        moment, shown, blows = self.moment, self.tokens(), self.blows(replay)
        markers = replay.frames[moment.settled].markers
        involved = {self.followed, *(ship for blow in blows for ship in (blow.by, blow.target))}
        if moment.moved == 1:
            paint_shapes(painter, action_painter.tethers(replay, moment.turn, self.camera(replay), shown))
        for token in shown:
            actor, marker = replay.cast[token.ships[0]], markers[token.ships[0]]
            aside = (self.followed or self.singled_out) and involved.isdisjoint(token.ships)
            painter.setOpacity(BACKGROUND_OPACITY if aside else 0.5 if marker.lost else 1)
            dark = frozenset.intersection(*(markers[ship].dark for ship in token.ships))
            action_painter.paint_hull(painter, token, ship_of(actor.design), SIDE_INKS[actor.side], dark)
            painter.setOpacity(1)
            if marker.lost:
                paint_shapes(painter, action_painter.cross(token.at, token.length * 0.3, "paper", 5))
                paint_shapes(painter, action_painter.cross(token.at, token.length * 0.3, "ink", 2.2))
        if moment.fired:
            paint_shapes(painter, action_painter.blow_shapes(replay, blows, shown, moment.fired))
        if moment.moved == 1:
            self._paint_numbers(painter, replay, shown)
        if moment.fired == 1:
            paint_shapes(painter, action_painter.harm_shapes(blows, shown))

    def _paint_numbers(self, painter: QPainter, replay: Replay, shown: list[Token]) -> None:
        """A ship's id, or how many a stack holds. A duel needs neither."""
        for token in shown if len(replay.cast) > 2 else ():
            ship, ink = token.ships[0], SIDE_INKS[replay.cast[token.ships[0]].side]
            text = f"×{len(token.ships)}" if token.ships[1:] else ship
            corner = token.at + QPointF(-token.length * 0.42, token.length * 0.42)
            paint_shapes(painter, action_painter.tag(corner, text, "paper", ink, ink))

    def ships_at(self, point: QPointF) -> tuple[str, ...]:
        gaps = [(hypot(*(token.at - point).toTuple()) / token.length, token.ships) for token in self.tokens()]
        return min((gap for gap in gaps if gap[0] < 0.7), default=(0, ()))[1]

    def describe(self, point: QPointF) -> str:
        replay = self.replay
        if replay is None:
            return ""
        view, frame = self.camera(replay), replay.frames[self.moment.settled]

        def is_here(sector: hexes.Sector) -> bool:
            return hypot(*(view.pixel(sector) - point).toTuple()) < view.pitch * 0.55

        ships = [f"{replay.cast[it].name}, in {hexes.label(frame.markers[it].sector)}" for it in self.ships_at(point)]
        piles = [
            f"{('yours', 'the enemy’s')[pile.side]}: {counted(count, pile.kind[:-1])}"
            for pile, count in frame.counters.items()
            if is_here(pile.sector)
        ]
        features = [feature for sector, feature in replay.features.items() if is_here(sector)]
        return "\n".join(map(sentence, [*ships, *features, *piles]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Each click on a stack takes its next ship."""
        ships = self.ships_at(event.position())
        later = ships[ships.index(self.followed) + 1 :] if self.followed in ships else ships
        self.clicked.emit(later[0] if later else None)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), widgets.tip(self.describe(event.pos().toPointF())), self)
            return True
        return super().event(event)
