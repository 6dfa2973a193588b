"""The leading facts of Weak spots, side by side, set against the stock's ships of the same Size."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.files.stock import stock_of
from designer.window.controls import widgets
from designer.window.controls.jobs import Job
from designer.window.controls.painting import paint_shapes
from rules.slag.analysis.weak_spots import Attacker, WeakSpots
from rules.slag.analysis.yardstick import Yardstick, estimate_all, peers_of
from rules.slag.model import SlagDesign
from rules.slag.narration.highlights import MOST_HIGHLIGHTS, Highlight, highlights
from rules.slag.ship import Ship
from templates.shapes import Rect


class Card(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.highlight: Highlight | None = None
        self.title, self.text = widgets.label(bold=True), widgets.label(wrap=True)
        self.others = widgets.label(wrap=True, muted=True)
        self.title.setMinimumWidth(1)
        self.setLayout(widgets.column(self.title, self.text, self.others, widgets.STRETCH, margin=7, spacing=2))
        self.setMinimumHeight(widgets.em(self, 6))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_highlight(self, highlight: Highlight | None) -> None:
        self.highlight = highlight
        words = highlight[:3] if highlight else ("", "", "")
        for label, text in zip((self.title, self.text, self.others), words, strict=True):
            label.setText(text)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.highlight:
            self.chosen.emit(self.highlight.subject)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.highlight is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, [Rect(0.5, 0.5, self.width() - 1, self.height() - 1, "paper", "faint", 1, 5)])


class HighlightsRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = [Card() for _ in range(MOST_HIGHLIGHTS)]
        self.job = Job(self)
        self._table: WeakSpots | None = None
        self._yardstick = Yardstick(0)
        self._asked: tuple[tuple[SlagDesign, ...], Attacker] | None = None
        layout = widgets.row()
        for card in self.cards:
            layout.addWidget(card, 1)
        self.setLayout(layout)
        self.job.finished.connect(self._measured)
        self.job.failed.connect(self.stop)

    def measure_peers(self, ship: Ship, attacker: Attacker) -> None:
        """Their figures serve until the ship changes Size, or the attacker changes."""
        peers = peers_of(ship, stock_of("slag"))
        if (peers, attacker) != self._asked or not (self.job.running or self._yardstick.tables):
            self._asked, self._yardstick = (peers, attacker), Yardstick(ship.size)
            self.job.cancel()
            if peers:
                self.job.start(estimate_all, peers, attacker)

    def stop(self) -> None:
        self.job.cancel()
        self.show_table(self._table)

    def _measured(self, tables: list[WeakSpots]) -> None:
        self._yardstick = self._yardstick._replace(tables=tables)
        self.show_table(self._table)

    def show_table(self, table: WeakSpots | None) -> None:
        self._table = table
        found = iter(highlights(table, self._yardstick) if table else ())
        for card in self.cards:
            card.show_highlight(next(found, None))
            if card.highlight and self.job.running:
                card.others.setText(f"Comparing with stock ships of Size {self._yardstick.size}…")
