"""The ship's own critical tables, as they stand."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.junction.ship import criticals
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship

COLUMNS = ("d20", "Critical hit", "Repair points", "Effect")
ABOUT = (
    "A d3 picks the table, and a d20 the row. Power and Systems rows get their faces by volume, and Personnel rows by "
    "the crew at each station."
)


class CriticalsPage(Page[ShipDesign, Ship]):
    def __init__(self, document: Document[ShipDesign, Ship]) -> None:
        super().__init__(document)
        self.tree = widgets.named(QTreeWidget(), "Critical tables", rootIsDecorated=False, alternatingRowColors=True)
        self.tree.setHeaderLabels(COLUMNS)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(widgets.column(widgets.label(ABOUT, wrap=True), self.tree, margin=8))

    def refresh(self) -> None:
        self.tree.clear()
        for face, (name, entries) in enumerate(criticals.tables(self.document.report.facts).items(), 1):
            table = QTreeWidgetItem(self.tree, [f"{face}: {name}" + ("" if entries else " (no row: roll again)")])
            table.setFirstColumnSpanned(True)
            table.setFont(0, widgets.scaled_font(self, bold=True))
            for entry in entries:
                row = QTreeWidgetItem(table, [entry.faces_text, entry.hit.name, entry.repair_text, entry.hit.effect])
                row.setToolTip(len(COLUMNS) - 1, widgets.tip(entry.hit.effect))
        self.tree.expandAll()
