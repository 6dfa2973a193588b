"""What the points buy: the chance of being destroyed, the worth of one more point, and damage by range."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from catalog.tacship import FIGHTER
from designer.window.controls import widgets
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.tacship import odds
from rules.tacship.fighter import ARCS, Fighter
from rules.tacship.model import TacshipDesign
from rules.wording import number

LASERS = [f"Laser-{power}" for power in odds.POWERS]
RANGES = range(1, FIGHTER.die + 1)


class _Table(QTableWidget):
    """Read-only figures, exactly as tall as its rows."""

    def __init__(self, name: str, across: QHeaderView.ResizeMode = QHeaderView.ResizeMode.ResizeToContents) -> None:
        super().__init__()
        widgets.named(self, name, tabKeyNavigation=False, cornerButtonEnabled=False, alternatingRowColors=True)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(across)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(widgets.em(self, 1.35))
        self._scrolls = across != QHeaderView.ResizeMode.Stretch

    def show_rows(self, columns: Sequence[object], rows: dict[str, list[str]]) -> None:
        self.clear()
        self.setColumnCount(len(columns))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels([*map(str, columns)])
        self.setVerticalHeaderLabels([*rows])
        for row, cells in enumerate(rows.values()):
            for column, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(row, column, item)
        bar = self.horizontalScrollBar().sizeHint().height() if self._scrolls else 0
        self.setFixedHeight(self.verticalHeader().length() + self.horizontalHeader().sizeHint().height() + bar + 2)


class OddsPage(Page[TacshipDesign, Fighter]):
    def __init__(self, document: Document[TacshipDesign, Fighter]) -> None:
        super().__init__(document)
        self.destroyed_plot = Plot("Chance of being destroyed (%)", "Hits taken")
        self.damage_plot = Plot("Expected damage of its lasers", "Range in hexes")
        self.chances = _Table("Chance of being destroyed after each number of hits")
        self.trades = _Table("Boxes or survivability? Hits to destroy it, on average", QHeaderView.ResizeMode.Stretch)
        self.damage = _Table("Expected damage at each range")
        plots = widgets.row(self.destroyed_plot, self.damage_plot)
        layout = widgets.column(plots, margin=8, spacing=4)
        layout.setStretchFactor(plots, 1)
        for table in (self.chances, self.trades, self.damage):
            layout.addWidget(widgets.label(table.accessibleName(), bold=True, wrap=True))
            layout.addWidget(table)
        self.setLayout(layout)

    def refresh(self) -> None:
        fighter = self.document.report.facts
        hull = odds.Hull(fighter.design.damage_boxes, fighter.design.survivability)
        self._show_chances(hull)
        self.trades.show_rows(
            ["Boxes", "Surviv.", *LASERS],
            {
                name: [str(other.boxes), f"{other.survivability:+}", *(odds.mean_text(other, p) for p in odds.POWERS)]
                for name, other in (("As built", hull), *odds.alternatives(hull))
            },
        )
        arcs = [arc for arc in ARCS if fighter.firepower(arc)]
        damage = {arc: [(at, float(fighter.expected_damage(arc, at))) for at in RANGES] for arc in arcs}
        self.damage_plot.show_series([Series(*item) for item in damage.items()], empty="This fighter has no laser.")
        self.damage.show_rows(RANGES, {arc: [number(mean) for _, mean in points] for arc, points in damage.items()})

    def _show_chances(self, hull: odds.Hull) -> None:
        chances = {name: odds.chances_destroyed(hull, power) for name, power in zip(LASERS, odds.POWERS, strict=True)}
        self.destroyed_plot.show_series(
            [
                Series(name, [(hits, float(chance * 100)) for hits, chance in enumerate(row, 1)])
                for name, row in chances.items()
            ]
        )
        hits = range(1, max(map(len, chances.values())) + 1)
        self.chances.show_rows(hits, {name: [*map(odds.percent, row)] for name, row in chances.items()})
