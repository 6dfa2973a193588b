"""The ship as a change would leave it, with what is locked. A click locks or unlocks a box."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.slag import locking
from designer.slag.overlays import cell_rect
from designer.slag.proving.ship_view import ShipView
from designer.window.controls import widgets
from designer.window.document.document import Document
from rules.differences import change_text, changed_figures
from rules.report import evaluate
from rules.slag.advice.words import changed_cells, describe_locks, lock_on
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Ship
from rules.wording import printable
from templates.shapes import Shape

# How far the boxes that stay are faded, out of 255.
FADE = 105


class ChangeDrawing(QWidget):
    def __init__(self, document: Document[SlagDesign, Ship]) -> None:
        super().__init__()
        self.document = document
        self.changed_cells: frozenset[Cell] = frozenset()
        self.view = ShipView("Ship, with the change and the locks", document.report.facts)
        self.view.overlay, self.view.remark = self._marks, self._remark
        self.view.chosen.connect(lambda row, col: locking.toggle_boxes(document, [(row, col)]))
        self.view.setMinimumHeight(widgets.em(self, 9))
        self.caption, self.locks = widgets.OneLine(), widgets.label(wrap=True, muted=True)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._list_systems)
        self.systems_button = widgets.named(
            QPushButton("Lock Systems"), "Lock Systems", toolTip=widgets.tip(locking.SYSTEM_HELP), menu=self.menu
        )
        layout = widgets.column(self.caption, self.view, self.locks, self.systems_button, spacing=4)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)

    def show_change(self, after: SlagDesign | None) -> None:
        """None shows the ship as it is."""
        now = self.document.report
        shown = evaluate(after) if after else now
        self.changed_cells = changed_cells(now.design, shown.design)
        kept = shown.facts.at.keys() - self.changed_cells if after else ()
        self.view.washes = dict.fromkeys(kept, ("paper", FADE))
        self.view.show_ship(shown.facts)
        self.view.redraw()
        figures = [change_text(label, *values) for label, values in changed_figures(now, shown, main=True).items()]
        self.caption.setText(", ".join(figures) or ("With the change" if after else "As it is now"))
        hint = "" if now.design.has_locks else " Click a box to lock it."
        self.locks.setText(printable(describe_locks(now.facts)) + hint)

    def _marks(self, pitch: int) -> Iterator[Shape]:
        yield from (cell_rect(cell, pitch, 1)._replace(stroke="good", weight=3) for cell in sorted(self.changed_cells))
        for cell, solid in locking.padlocks(self.view.ship.design).items():
            yield from locking.padlock(solid, cell, pitch)

    def _remark(self, cell: Cell) -> str:
        if cell not in self.changed_cells:
            return lock_on(self.view.ship, cell)
        old = self.document.report.facts.at.get(cell)
        return f"It takes the place of {old.system.name}, {old.layer}." if old else "It is new."

    def _list_systems(self) -> None:
        ship, locked = self.document.report.facts, self.document.design.locked_systems
        codes = {*locked, *(part.box.system for part in ship.parts)}
        names = {code: ship.systems[code].name if code in ship.systems else code for code in codes}
        self.menu.clear()
        for code in sorted(names, key=names.__getitem__):
            toggle = partial(locking.toggle_systems, self.document, [code])
            action = widgets.action(self.menu, widgets.caption(names[code]), toggle)
            action.setCheckable(True)
            action.setChecked(code in locked)
            self.menu.addAction(action)
        self.menu.addSeparator()
        unlock = self.menu.addAction("Unlock All Boxes and Systems", partial(locking.unlock_all, self.document))
        unlock.setEnabled(ship.design.has_locks)
