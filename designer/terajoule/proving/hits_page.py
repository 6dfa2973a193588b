"""Test hits: rolls hits onto the grid, one at a time. The design itself is not changed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from designer.terajoule.proving.damage_picture import damage_picture
from designer.terajoule.proving.worked_page import bare_design, headline
from designer.window.controls import tables, widgets
from designer.window.controls.painting import DrawingView
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.terajoule.combat.damage import take_hit
from rules.terajoule.combat.dice import Dice, SeededDice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import harm
from rules.wording import counted, printable

SEVERAL = 5
KEY = "Crossed squares are marked, and red ones are the latest. Faded ones are lost with them."


class HitsPage(Page[TerajouleDesign, Craft]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document)
        self.dice: Dice = SeededDice(None)
        self.craft: CraftInPlay | None = None
        self.headline, self.picture = headline(), DrawingView("The grid")
        self.rolls = [
            widgets.button("Roll a Hit", lambda: self._roll(1)),
            widgets.button(f"Roll {SEVERAL}", lambda: self._roll(SEVERAL)),
        ]
        self.clear = widgets.button("Clear", self._start)
        self.table = tables.row_table("What still works", ("Still working", "Now", "Built"))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.table.horizontalHeader().resizeSection(0, widgets.em(self, 8))
        self.table.setFixedWidth(widgets.em(self, 14))
        self.log = widgets.named(QListWidget(), "Hits", wordWrap=True, fixedHeight=widgets.em(self, 5.5))
        self.log.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = widgets.row(self.headline, *self.rolls, self.clear)
        top.setStretch(0, 1)
        side = widgets.column(self.table, widgets.label(KEY, muted=True, wrap=True), widgets.STRETCH)
        middle = widgets.row(self.picture, side, spacing=8)
        middle.setStretch(0, 1)
        self.setLayout(widgets.column(top, middle, self.log, margin=8, spacing=8))

    def refresh(self) -> None:
        if self.craft is None or bare_design(self.craft.layout.craft.design) != bare_design(self.document.design):
            self._start()

    def _start(self) -> None:
        self.log.clear()
        self._show(CraftInPlay.fresh(Layout(self.document.report.facts)), 0)

    def _roll(self, hits: int) -> None:
        if (start := self.craft) is None:
            return
        craft = start
        for _ in range(hits):
            if not craft.destroyed:
                hit = take_hit(craft, self.dice)
                self.log.addItem(printable(f"Hit {self.log.count() + 1}. {harm.hit_text(craft, hit)}"))
                craft = hit.craft
        self.log.scrollToBottom()
        self._show(craft, craft.marked & ~start.marked)

    def _show(self, craft: CraftInPlay, latest: int) -> None:
        self.craft, hits = craft, counted(self.log.count(), "hit")
        state = "Destroyed by" if craft.destroyed else f"{craft.knocked_out.bit_count():,} mass lost to"
        self.headline.setText(f"{state} {hits}" if craft.marked else "Not hit yet")
        self.picture.show_drawing(damage_picture(craft, latest))
        rows = [(name, [tables.centred(f"{it:,}") for it in figures]) for name, *figures in harm.condition(craft)]
        for _, (now, built) in rows:
            now.setFont(widgets.scaled_font(self, bold=now.text() != built.text()))
        tables.fill_rows(self.table, rows, in_view=len(rows))
        for button in self.rolls:
            button.setEnabled(not craft.destroyed)
        self.clear.setEnabled(bool(craft.marked))
