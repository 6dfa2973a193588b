"""Arrange: pin the boxes that must stay, and choose among the layouts that come back."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from designer.slag.proving import common, marks
from designer.slag.proving.completing import complete_ship
from designer.slag.proving.ship_view import ShipView
from designer.window.controls import widgets
from designer.window.controls.job_bar import JobBar
from designer.window.controls.painting import thumbnail
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.arrange.arranger import Arranged, arrange
from rules.slag.arrange.score import SCORE_MEANING
from rules.slag.model import Box, Cell, SlagDesign
from rules.slag.ship import Ship
from rules.wording import sentence
from templates.shapes import Shape
from templates.slag.drawing import box_display

INTRODUCTION = "Arrange lays the same systems out as a legal ship. Click a box to pin it where it is."
LARGEST_SEED = 999_999
THUMBNAIL_PITCH = 24
# The command line names each broken rule by its code, which means nothing here.
CHECK_CODE = re.compile(r" \[slag\.[a-z-]+\]")


class ArrangePage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship]) -> None:
        super().__init__(document)
        # Whole boxes and not cells, so that a pin lapses when its box changes, and returns on Undo.
        self._pins: set[Box] = set()
        self._pinned_now: set[Cell] = set()
        self._source: SlagDesign | None = None
        self._choices: list[SlagDesign] = []
        # Every choice from one press of Arrange shares an undo step.
        self._undo_step = object()
        self._seen = common.fighting_form(document.design)
        self.arrange_button = widgets.button("Arrange", self.arrange)
        self.more_button = widgets.button("More", self._more, "Other layouts of the same ship, from the next seed.")
        self.seed = common.spin("Seed", LARGEST_SEED, "Seed ")
        self.unpin_button = widgets.button("Unpin all", self._unpin_all)
        self.complete_button = widgets.button(
            "Complete this ship", self._complete, "Adds the Hull, fuel, power and Bridge that it lacks."
        )
        self.progress = JobBar("Arranging")
        self.message = widgets.label(INTRODUCTION, wrap=True)
        self.view = ShipView("Ship to arrange. Space pins a box", document.report.facts)
        self.alternatives = widgets.named(QListWidget(), "Alternatives")
        self._lay_out()
        self.view.overlay, self.view.remark = self._overlay, self._remark
        self.view.chosen.connect(self._toggle_pin)
        self.progress.job.partial.connect(self._show_draft)
        self.progress.job.finished.connect(self._finished)
        self.progress.job.failed.connect(lambda reason: self.message.setText(sentence(CHECK_CODE.sub("", reason))))
        self.progress.cancelled.connect(lambda: self.message.setText("Cancelled. The ship is as it was."))
        self.alternatives.currentRowChanged.connect(self._take)
        document.changed.connect(self._drop_stale_work)

    def _lay_out(self) -> None:
        side = widgets.em(self, 7.5)
        self.alternatives.setViewMode(QListView.ViewMode.IconMode)
        self.alternatives.setMovement(QListView.Movement.Static)
        self.alternatives.setResizeMode(QListView.ResizeMode.Adjust)
        self.alternatives.setIconSize(QSize(side, round(side * 1.3)))
        self.alternatives.setGridSize(QSize(side + 10, round(side * 1.3) + widgets.em(self, 3)))
        self.alternatives.setFixedWidth(2 * (side + 10) + widgets.em(self, 1.4))
        self.alternatives.hide()
        top = widgets.row(
            self.arrange_button, self.more_button, self.seed, self.unpin_button, widgets.STRETCH, self.complete_button
        )
        middle = widgets.row(self.view, self.alternatives)
        meaning = widgets.label(SCORE_MEANING, muted=True, wrap=True)
        layout = widgets.column(top, self.message, middle, self.progress, meaning, margin=6)
        layout.setStretchFactor(middle, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.arrange_button)

    def _pinned(self, design: SlagDesign) -> list[Cell]:
        return [box.cell for box in design.boxes if box in self._pins] if self._pins else []

    def refresh(self) -> None:
        self.view.show_ship(self.document.report.facts)
        self._show_pins()

    def _show_pins(self) -> None:
        self._pinned_now = set(self._pinned(self.document.design))
        self.unpin_button.setEnabled(bool(self._pinned_now))
        # Pins on boxes that Arrange has moved mean nothing in the ship that it started from.
        self.more_button.setEnabled(self._source is not None and self._pinned_now <= set(self._pinned(self._source)))
        self.view.washes = dict.fromkeys(self._pinned_now, ("accent", 50))
        self.view.redraw()

    def _overlay(self, pitch: int) -> Iterator[Shape]:
        for cell in self._pinned_now:
            yield marks.ring(cell, pitch, "accent")
            yield from marks.badge(cell, pitch, "pin", "accent")

    def _remark(self, cell: Cell) -> str:
        return "Pinned." if cell in self._pinned_now else ""

    def _toggle_pin(self, row: int, col: int) -> None:
        self._pins ^= {self.view.ship.at[row, col].box}
        self._pins_changed()

    def _unpin_all(self) -> None:
        self._pins.clear()
        self._pins_changed()

    def _pins_changed(self) -> None:
        if self.progress.job.running:
            self.progress.stop()
            self.message.setText("Stopped, because the pins changed.")
        self._show_pins()

    def _complete(self) -> None:
        if account := complete_ship(self, self.document):
            self.message.setText(account)

    def arrange(self) -> None:
        self._undo_step = object()
        self._start(common.fighting_form(self.document.design))

    def _more(self) -> None:
        if self._source:
            self.seed.set_value((self.seed.whole() + 1) % (LARGEST_SEED + 1))
            self._start(self._source)

    def _start(self, source: SlagDesign) -> None:
        self._source = source
        self._list([])
        self.message.setText("Arranging…")
        self.progress.begin().start(arrange, source, self._pinned(source), self.seed.whole())
        self._show_pins()

    def _drop_stale_work(self) -> None:
        design = common.fighting_form(self.document.design)
        if design == self._seen:
            return
        self._seen = design
        self.progress.stop()
        self.alternatives.blockSignals(True)
        self.alternatives.setCurrentRow(self._choices.index(design) if design in self._choices else -1)
        self.alternatives.blockSignals(False)
        if design not in self._choices:
            self._source = None
            self._list([])
            self.message.setText(INTRODUCTION)
            self._show_pins()

    def _list(self, choices: list[tuple[str, SlagDesign]]) -> None:
        self._choices = []
        self.alternatives.clear()
        self.alternatives.setVisible(bool(choices) or (self.alternatives.isVisible() and self._source is not None))
        for text, _ in choices:
            self.alternatives.addItem(QListWidgetItem(text))
        self._choices = [design for _, design in choices]
        self._draw_thumbnails()

    def _draw_thumbnails(self) -> None:
        for row, design in enumerate(self._choices):
            drawing = box_display(Ship(design), THUMBNAIL_PITCH)
            picture = thumbnail(drawing, self.alternatives.iconSize(), self.devicePixelRatioF())
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            self.alternatives.item(row).setIcon(icon)
            self.alternatives.item(row).setTextAlignment(Qt.AlignmentFlag.AlignHCenter)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._draw_thumbnails()

    def _show_draft(self, design: SlagDesign) -> None:
        self._list([("Quick layout\nnot tuned", design)])

    def _finished(self, result: Arranged) -> None:
        alternatives, before = result
        self._list([(f"{name}\nScore {score:.1f}", design) for name, design, score in alternatives])
        self.alternatives.setCurrentRow(0)
        best = alternatives[0]
        if best.design == self._source:
            self.message.setText(f"No layout was found that beats yours, which scores {best.score:.1f}.")
        else:
            was = "Your layout was not legal" if before is None else f"Your layout scored {before:.1f}"
            others = " Choose another on the right if you prefer it." if len(alternatives) > 1 else ""
            self.message.setText(f"Arranged, with a score of {best.score:.1f}. {was}; one Undo brings it back.{others}")

    def _take(self, row: int) -> None:
        if 0 <= row < len(self._choices):
            chosen = self._choices[row]
            if self.progress.job.running:
                self.message.setText("You took the quick layout, which is legal but not tuned.")
            self.document.edit(
                "Arrange", lambda design: design.but(boxes=chosen.boxes, midline=chosen.midline), self._undo_step
            )
