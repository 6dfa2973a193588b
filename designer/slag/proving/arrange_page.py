"""Arrange: lock the boxes that must stay, and choose among the layouts that come back."""

from collections.abc import Iterator, Sequence

from designer.slag import locking
from designer.slag.proving import common
from designer.slag.proving.aim_bar import AimBar
from designer.slag.proving.arranging import arranged
from designer.slag.proving.completing import complete_ship
from designer.slag.proving.layout_list import LayoutList
from designer.slag.proving.ship_view import ShipView
from designer.window.controls import widgets
from designer.window.controls.job_bar import JobBar
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.advice.locks import with_locks
from rules.slag.arrange.choices import Arranged, Arrangement
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Ship
from rules.wording import sentence
from templates.shapes import Shape

INTRODUCTION = "Arrange lays the same systems out as a legal ship. Click a box to lock it, and the rest go round it."
MEANING = "“Keeps moving” and “Keeps firing” count hits taken from {}, on average over the front, side and rear."
STANDARD_FIRE = "lasers, particle beams and missiles of its own Size and tech"
THEIR_FIRE = "the opponents' weapons (or standard ones, if theirs do it no harm)"


class ArrangePage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(document)
        # The ship that the listed layouts are compared with.
        self._source: SlagDesign | None = None
        # Every choice from one press of Arrange shares an undo step.
        self._undo_step = object()
        # Whether the player has chosen a layout since the search began.
        self._chosen = False
        self._summary = ""
        self._seed = 0
        self._seen = common.fighting_form(document.design)
        self.arrange_button = widgets.button("Arrange", self.arrange)
        self.more_button = widgets.button(
            "More Layouts", self._more, "Search again, for other layouts of the same ship."
        )
        self.unlock_button = widgets.button("Unlock boxes", self._unlock_boxes)
        self.complete_button = widgets.button(
            "Complete this ship", self._complete, "Adds the Hull, fuel, power and Bridge that it lacks."
        )
        self.aim = AimBar(document, desk)
        self.progress = JobBar("Arranging")
        self.message, self.meaning = widgets.label(wrap=True), widgets.label(muted=True, wrap=True)
        self.view = ShipView("Ship to arrange. Space locks a box", document.report.facts)
        self.alternatives = LayoutList()
        self._lay_out()
        self._forget()
        self.view.overlay, self.view.remark = self._overlay, self._remark
        self.view.chosen.connect(lambda row, col: locking.toggle_boxes(document, [(row, col)]))
        self.aim.changed.connect(lambda: self._forget("the opponents"))
        self.progress.job.partial.connect(self._show)
        self.progress.job.finished.connect(self._finished)
        self.progress.job.failed.connect(lambda reason: self.message.setText(sentence(reason)))
        self.progress.cancelled.connect(self._cancelled)
        self.alternatives.itemSelectionChanged.connect(self._choose)
        document.changed.connect(self._follow_edit)

    def _lay_out(self) -> None:
        top = widgets.row(
            self.arrange_button, self.more_button, self.unlock_button, widgets.STRETCH, self.complete_button
        )
        middle = widgets.row(self.view, self.alternatives)
        middle.setStretch(0, 2)
        middle.setStretch(1, 3)
        layout = widgets.column(top, self.aim, self.message, middle, self.progress, self.meaning, margin=6)
        layout.setStretchFactor(middle, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.arrange_button)

    @property
    def _locked(self) -> list[Cell]:
        return [part.cell for part in self.view.ship.parts if part.box.locked]

    def refresh(self) -> None:
        self.view.show_ship(self.document.report.facts)
        self.unlock_button.setEnabled(bool(self._locked))
        self.view.washes = dict.fromkeys(self._locked, ("accent", 50))
        self.view.redraw()

    def _overlay(self, pitch: int) -> Iterator[Shape]:
        for cell in self._locked:
            yield from locking.padlock(True, cell, pitch)

    def _remark(self, cell: Cell) -> str:
        return "Locked." if self.view.ship.at[cell].box.locked else ""

    def _unlock_boxes(self) -> None:
        self.document.edit("Unlock", lambda design: with_locks(design, self._locked, False))

    def _complete(self) -> None:
        if account := complete_ship(self, self.document):
            self.message.setText(account)

    def arrange(self) -> None:
        self._undo_step, self._seed = object(), 0
        self.arrange_button.setFocus()
        self._start(self._seen)

    def _more(self) -> None:
        if self._source:
            self._seed += 1
            self._start(self._source)

    def _start(self, source: SlagDesign) -> None:
        self._source, self._chosen = source, False
        self.more_button.setEnabled(True)
        self.alternatives.show_layouts(())
        self._say("Arranging…")
        self.meaning.setText(MEANING.format(THEIR_FIRE if self.aim.gauntlet.opponents else STANDARD_FIRE))
        self.progress.begin().start(arranged, source, self.aim.gauntlet, self._seed)

    def _follow_edit(self) -> None:
        """The layouts stand for as long as the ship is one of them, or the one that they came from."""
        before, self._seen = self._seen, common.fighting_form(self.document.design)
        if self._seen == before:
            return
        if self._seen in (self._source, *(layout.design for layout in self.alternatives.layouts)):
            self.alternatives.mark(self._seen)
            self.message.setText(self._summary)
        else:
            self._forget("the ship")

    def _forget(self, changed: str = "") -> None:
        self.message.setText(f"Stopped, because {changed} changed." if self.progress.job.running else INTRODUCTION)
        self.progress.stop()
        self._source = None
        self.more_button.setEnabled(False)
        self._list(())

    def _list(self, layouts: Sequence[Arrangement]) -> None:
        self.alternatives.show_layouts(layouts)
        self.alternatives.mark(self._seen)
        for widget in (self.alternatives, self.meaning):
            widget.setVisible(bool(layouts))
        if layouts and self.window().focusWidget() is self.arrange_button:
            self.alternatives.setFocus()

    def _say(self, summary: str) -> None:
        """It stays up while the player tries the layouts."""
        self._summary = summary
        self.message.setText(summary)

    def _show(self, result: Arranged) -> None:
        self._list(result.alternatives)
        self._say(result.summary)

    def _cancelled(self) -> None:
        self._list(self.alternatives.layouts)
        found = " You can still choose among the layouts found so far." if self.alternatives.layouts else ""
        self._say(f"Cancelled.{found}")

    def _finished(self, result: Arranged) -> None:
        self._show(result)
        first = result.alternatives[0]
        if not (self._chosen and self.alternatives.selectedItems()):
            self._take(first)
            if first != result.present:
                self.message.setText(f"{result.summary} One Undo brings yours back.")
        self.alternatives.scrollToTop()
        if not self.isVisible():
            self.document.said.emit(self.message.text())

    def _choose(self) -> None:
        for index in self.alternatives.selectedIndexes():
            self._chosen = True
            self._take(self.alternatives.layouts[index.row()])

    def _take(self, layout: Arrangement) -> None:
        boxes, midline = layout.design.boxes, layout.design.midline
        self.document.edit("Arrange", lambda design: design.but(boxes=boxes, midline=midline), self._undo_step)
