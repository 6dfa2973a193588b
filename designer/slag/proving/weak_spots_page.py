"""Weak spots: a table of hits, a heat map of the boxes lost first, and chains."""

from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QListWidget, QSizePolicy

from designer.slag.proving import common, marks
from designer.slag.proving.highlights_row import HighlightsRow
from designer.slag.proving.ship_view import ShipView
from designer.slag.settings import TECH_CHOICES
from designer.window.controls import tables, widgets
from designer.window.controls.job_bar import JobBar
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.analysis.chains import Chain
from rules.slag.analysis.weak_spots import AIMS, Attacker, Figure, Spot, WeakSpots, heat, own_match, weak_spots
from rules.slag.combat.arcs import ARCS
from rules.slag.model import LARGEST_SIZE, Cell, SlagDesign
from rules.slag.narration.fight import attack_title
from rules.slag.narration.proof import HEADINGS, KEY
from rules.slag.ship import Ship
from rules.wording import counted, sentence
from templates.shapes import Shape

COLUMNS = list(product(AIMS, ARCS))
OUTCOMES = {"move": "cannot move", "fire": "cannot fire", "destroy": "is destroyed"}
MOUNTS = [("standard", "Standard mounts"), ("spine", "Spine mounts"), ("array", "Defense arrays")]
# A run of edits, or of steps in a spin box, starts one search and not many.
PAUSE_MILLISECONDS = 150
HOTTEST_WASH = 115


class WeakSpotsPage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship]) -> None:
        super().__init__(document)
        self.result: WeakSpots | None = None
        self._asked: tuple[SlagDesign, Attacker] | None = None
        self._numbers: dict[Cell, int] = {}
        self._chain: Chain | None = None
        self.highlights = HighlightsRow()
        self.own = common.tick("Attacker of the same Size and tech")
        self.own.setChecked(True)
        self.attacker_size = common.spin("Attacker's Size", LARGEST_SIZE, "Size ")
        self.attacker_tech = common.narrow_combo("Attacker's tech", TECH_CHOICES)
        self.mount = common.narrow_combo("Attacker's mounts", MOUNTS)
        self.progress = JobBar("Search for weak spots")
        self.again = widgets.button("Search again", self._search)
        self.status = widgets.label(wrap=True)
        self.table = tables.table("Hits to stop, disarm and destroy the ship")
        self.view = ShipView("Heat map", document.report.facts)
        self.view.plain = True
        self.caption = widgets.label(wrap=True)
        self.whole_button = widgets.button("Show all fights", self._show_all_fights)
        self.chains = widgets.named(QListWidget(), "Chains", wordWrap=True, alternatingRowColors=True)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self.table.setColumnCount(len(COLUMNS))
        self.table.setHorizontalHeaderLabels([arc.capitalize() for _, arc in COLUMNS])
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.chains.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._headings = widgets.row(spacing=0)
        for aim in AIMS:
            heading = widgets.label(HEADINGS[aim], bold=True)
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._headings.addWidget(heading, 1)
        self.again.hide()
        top = widgets.row(self.own, self.attacker_size, self.attacker_tech, self.mount, widgets.STRETCH)
        key = widgets.label(KEY, muted=True, wrap=True)
        footer = widgets.row(key, self.progress, self.again)
        footer.setStretchFactor(key, 1)
        footer.addStrut(self.again.sizeHint().height())
        caption = widgets.row(self.caption, self.whole_button)
        caption.setStretchFactor(self.caption, 1)
        figures = widgets.column(self._headings, self.table, footer, caption, self.status, self.chains, spacing=3)
        figures.setStretchFactor(self.chains, 1)
        self.chains.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.chains.setMinimumHeight(widgets.em(self, 2.6))
        lower = widgets.row(figures, self.view)
        lower.setStretch(0, 3)
        lower.setStretch(1, 1)
        layout = widgets.column(self.highlights, top, lower, margin=6)
        layout.setStretchFactor(lower, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)

    def _connect(self) -> None:
        self.view.overlay, self.view.remark = self._overlay, self._remark
        self._pause.timeout.connect(self._search)
        self.own.toggled.connect(self.refresh)
        self.attacker_size.valueChanged.connect(self.refresh)
        self.attacker_tech.currentIndexChanged.connect(self.refresh)
        self.mount.currentIndexChanged.connect(self.refresh)
        self.progress.job.partial.connect(self._show_result)
        self.progress.job.finished.connect(self._show_result)
        self.progress.job.failed.connect(lambda reason: self._stopped(sentence(reason)))
        self.progress.cancelled.connect(lambda: self._stopped("The search was cancelled."))
        self.table.itemSelectionChanged.connect(self._show_map)
        for card in self.highlights.cards:
            card.chosen.connect(self._point_out)
        self.chains.currentRowChanged.connect(self._show_chain)

    def _attacker(self, ship: Ship) -> Attacker:
        own = self.own.isChecked()
        for control in (self.attacker_size, self.attacker_tech):
            control.setDisabled(own)
            control.blockSignals(True)
        if own:
            self.attacker_size.set_value(own_match(ship).size)
            widgets.choose(self.attacker_tech, own_match(ship).tech)
        for control in (self.attacker_size, self.attacker_tech):
            control.blockSignals(False)
        return Attacker(self.attacker_size.whole(), self.attacker_tech.currentData(), self.mount.currentData())

    def refresh(self) -> None:
        ship = self.document.report.facts
        asked = common.fighting_form(ship.design.without_locks()), self._attacker(ship)
        if asked == self._asked:
            return
        self._asked = asked
        self.progress.stop()
        self._pause.stop()
        self.view.show_ship(ship)
        self._show_result(None)
        if ship.count["H"]:
            self._pause.start()
        else:
            self.status.setText("Add a Hull first: a ship with none is already lost.")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """Nobody is waiting for it, and the design may be about to change."""
        if self.progress.job.running or self._pause.isActive() or self.highlights.job.running:
            self.highlights.stop()
            self.progress.stop()
            self._pause.stop()
            self._asked = None

    def _search(self) -> None:
        if self._asked:
            self.again.hide()
            self.progress.begin().start(weak_spots, *self._asked)
            self.highlights.measure_peers(self.document.report.facts, self._asked[1])

    def _stopped(self, reason: str) -> None:
        self.highlights.stop()
        self.status.setText(reason)
        self.again.show()

    def _show_result(self, result: WeakSpots | None) -> None:
        earlier, self.result = self.result, result
        if result is None:
            self.table.clearContents()
            self.chains.clear()
            self.again.hide()
            self.status.setText("Working…")
        else:
            self._fill_table(result)
            self.status.setText("Chains:" if result.chains else "No one box sets off a chain.")
            if earlier is None:
                self.chains.addItems([f"{'Fatal: ' * chain.fatal}{chain.text}" for chain in result.chains])
        self.highlights.show_table(result)
        table = self.table
        rows = max(table.rowCount(), 8) * table.verticalHeader().defaultSectionSize()
        table.setFixedHeight(rows + table.horizontalHeader().sizeHint().height() + 2 * table.frameWidth())
        self._headings.setContentsMargins(table.verticalHeader().sizeHint().width(), 0, 0, 0)
        self._show_map()

    def _fill_table(self, result: WeakSpots) -> None:
        self.table.setRowCount(len(result.attacks))
        self.table.setVerticalHeaderLabels([attack_title(attack) for attack in result.attacks])
        for (row, attack), (column, (aim, arc)) in product(enumerate(result.attacks), enumerate(COLUMNS)):
            spot = result.spots[attack.system.code, arc, aim]
            help = f"{attack.system.name} from the {arc}: {_outcome(spot, OUTCOMES[aim])}"
            self.table.setItem(row, column, tables.centred(spot.text, help))

    def _show_all_fights(self) -> None:
        self.table.clearSelection()
        self.chains.setCurrentRow(-1)
        self.table.setFocus()

    def _point_out(self, subject: Figure | Chain) -> None:
        self._show_all_fights()
        if self.result and isinstance(subject, Chain):
            self.chains.setCurrentRow(self.result.chains.index(subject))
        elif self.result and not isinstance(subject, Chain):
            code, arc, aim = subject
            row = [attack.system.code for attack in self.result.attacks].index(code)
            self.table.setCurrentCell(row, COLUMNS.index((aim, arc)))

    def _show_chain(self, row: int) -> None:
        self._chain = self.result.chains[row] if self.result and row >= 0 else None
        self._show_map()

    def _show_map(self) -> None:
        result, selected = self.result, self.table.selectedIndexes()
        warmth: dict[Cell, float] = {}
        self._numbers, caption = {}, ""
        if result and selected:
            attack, (aim, arc) = result.attacks[selected[0].row()], COLUMNS[selected[0].column()]
            spot = result.spots[attack.system.code, arc, aim]
            warmth, self._numbers = heat([spot]), spot.lost_on
            caption = (
                f"{attack.system.name} from the {arc}: {_outcome(spot, OUTCOMES[aim])} Numbers are the hits, in order."
            )
        elif result:
            warmth = heat(result.spots.values())
            self._numbers = {cell: rank for rank, cell in enumerate(sorted(warmth, key=lambda it: -warmth[it]), 1)}
            caption = "The boxes lost first, over all these fights, from 1. Choose a figure to see its fight."
        self.caption.setText(caption)
        self.whole_button.setVisible(bool(selected or self._chain))
        self.view.washes = {cell: ("series-2", round(HOTTEST_WASH * value**2)) for cell, value in warmth.items()}
        self.view.redraw()

    def _overlay(self, pitch: int) -> Iterator[Shape]:
        if self._chain:
            yield from (marks.ring(cell, pitch, "error") for cell in self._chain.cells)
            yield from (marks.ring(cell, pitch, "error", dashed=True) for cell in self._chain.victims)
        for cell, count in self._numbers.items():
            yield from marks.badge(cell, pitch, str(count), "ink")

    def _remark(self, cell: Cell) -> str:
        if cell not in self._numbers:
            return "Not lost." if self.result else ""
        which = "Lost to hit" if self.table.selectedIndexes() else "In the order of loss, number"
        return f"{which} {self._numbers[cell]}."


def _outcome(spot: Spot, outcome: str) -> str:
    if spot.hits == 0:
        return f"the ship {outcome} even when whole."
    if spot.hits is None:
        return f"{'no' if spot.exact else 'it seems that no'} number of hits is enough."
    return f"the ship {outcome} after {'' if spot.exact else 'about '}{counted(spot.hits, 'hit')}."
