"""Improve: the best changes against the verdict's opponents, each shown on the grid before it is taken."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from designer.slag.proving.common import fighting_form
from designer.slag.proving.improve.card import AdviceCard
from designer.slag.proving.improve.drawing import ChangeDrawing
from designer.slag.proving.improve.search import Search
from designer.slag.proving.improve.work import Question
from designer.slag.proving.judging import gauntlet_of
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.verdict.page import VerdictPage
from rules.slag.advice.improve import OFFERED, Advice
from rules.slag.advice.locks import advised
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.wording import counted, printable

HELP = "Find the changes that do most against these opponents, at no more cost. Ctrl+I"


class ImprovePanel(QWidget):
    def __init__(self, document: Document[SlagDesign, Ship], verdict: VerdictPage) -> None:
        super().__init__()
        self.document, self.verdict = document, verdict
        self.search = Search(self, self._question)
        # The chosen advice is known by its design, since the list is sorted anew as results come.
        self._chosen: SlagDesign | None = None
        self.cards = [AdviceCard() for _ in range(OFFERED)]
        self.drawing = ChangeDrawing(document)
        self.status, self.basis = widgets.label(wrap=True), widgets.label(wrap=True, muted=True)
        self.open_button = widgets.button("Improve", self.improve, HELP)
        self.again_button = widgets.button("Search Again", self.improve)
        self.close_button = widgets.named(widgets.button("✕", self.put_away, "Close. Esc"), "Close Improve", flat=True)
        listed = widgets.column(self.status, *self.cards, self.basis, widgets.STRETCH, spacing=4)
        self._area = widgets.scrolling(widgets.holding(listed), "Changes")
        self._lay_out()
        for card in self.cards:
            card.chosen.connect(partial(self._choose, card))
            card.stepped.connect(partial(self._step, card))
            card.apply_wanted.connect(partial(self._apply, card))
        self.search.changed.connect(self._show)
        document.changed.connect(self.search.follow)
        verdict.challenge_changed.connect(self.search.follow)
        verdict.add_beside(self, self.open_button)

    def _lay_out(self) -> None:
        self.setAccessibleName("Improve panel")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setMinimumWidth(widgets.em(self, 12))
        self.search.bar.setFixedWidth(widgets.em(self, 14))
        self.close_button.setFixedWidth(widgets.em(self, 2))
        title = widgets.label("Improve", scale=1.3, bold=True)
        title.setMinimumHeight(self.again_button.sizeHint().height())
        heading = widgets.row(title, widgets.STRETCH, self.search.bar, self.again_button, self.close_button)
        body = widgets.row(self._area, self.drawing, spacing=8)
        body.setStretch(0, 4)
        body.setStretch(1, 3)
        self.setLayout(widgets.column(heading, body, spacing=6))
        self.hide()

    def _question(self) -> Question:
        gauntlet = gauntlet_of(self.verdict.gauntlet.opponents, self.verdict.terms)
        return Question(fighting_form(self.document.design), gauntlet)

    def improve(self) -> None:
        """Opens the panel, and searches unless it has the answer already."""
        self.verdict.show_beside(True)
        self.setFocus()
        if self.search.worth_starting:
            self._chosen = None
            self.search.start()
        else:
            self._show()

    def put_away(self) -> None:
        self.search.stop()
        self.verdict.show_beside(False)
        self.open_button.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        else:
            super().keyPressEvent(event)

    def _result_of(self, advice: Advice) -> SlagDesign | None:
        """What taking it would give. None if it is out of date, or breaks a lock."""
        return None if self.search.outdated else advised(self.document.design, advice.design)

    def _is_taken(self, advice: Advice) -> bool:
        return self._question().design.without_locks() == advice.design.without_locks()

    def _choose(self, card: AdviceCard) -> None:
        self._chosen = card.advice.design if card.advice else None
        self._show()

    def _step(self, card: AdviceCard, by: int) -> None:
        wanted = self.cards[max(0, min(len(self.search.advice) - 1, self.cards.index(card) + by))]
        wanted.setFocus()
        self._area.ensureWidgetVisible(wanted)

    def _apply(self, card: AdviceCard) -> None:
        if card.advice and (after := self._result_of(card.advice)):
            self.document.edit("Improve", lambda _: after)
            self.document.said.emit(printable(f"{card.advice.title}: done."))

    def _show(self) -> None:
        search = self.search
        # The search has the cores to itself until there is something to read.
        self.verdict.hold(search.busy and not search.advice)
        if self.isHidden():
            return
        keyed = any(widget.hasFocus() for widget in (self, *self.cards))
        chosen = next((it for it in search.advice if it.design == self._chosen), next(iter(search.advice), None))
        for card, advice in zip(self.cards, search.advice, strict=False):
            usable = self._result_of(advice) is not None
            card.show_advice(advice, self._remark(advice, usable), current=advice is chosen, usable=usable)
            card.show()
        if keyed:
            (self.cards[search.advice.index(chosen)] if chosen else self).setFocus()
        for card in self.cards[len(search.advice) :]:
            card.hide()
        self.drawing.show_change(self._result_of(chosen) if chosen else None)
        self.again_button.setVisible(search.worth_starting)
        for label, text in ((self.status, self._status()), (self.basis, self._basis())):
            label.setText(text)
            label.setVisible(bool(text))

    def _remark(self, advice: Advice, usable: bool) -> str:
        if self._is_taken(advice):
            return "✓ Applied. Undo takes it back."
        if not usable:
            return "" if self.search.outdated else "It would break a lock."
        proved, opponents = len(advice.comparisons), len(self.verdict.gauntlet.opponents)
        return f"Tried against {proved} of {opponents} so far." if proved < opponents else ""

    def _status(self) -> str:
        search = self.search
        if any(map(self._is_taken, search.advice)):
            return "Search again to build on this change."
        if outdated := search.outdated:
            return f"{outdated}, so this advice is out of date." if search.advice else f"{outdated} since the search."
        if search.busy:
            return "" if search.advice else "Trying swaps, mounts, layers and moves in battle…"
        if search.halted:
            return search.halted
        if search.worth_starting:
            return "The locks have changed since the search."
        unlock = " Unlocking something may give it more to try." * self.document.design.has_locks
        return "" if search.advice else f"Nothing helps: no change that was tried does better at this cost.{unlock}"

    def _basis(self) -> str:
        runs = {len(it.after.verdict.outcomes) for advice in self.search.advice for it in advice.comparisons}
        if not runs or self.search.outdated:
            return ""
        span = f"{min(runs)} to " * (len(runs) > 1) + counted(max(runs), "fresh battle")
        is_all = len(self.search.advice) < OFFERED and not (self.search.busy or self.search.halted)
        return "Nothing else helped. " * is_all + f"Each figure is from {span}, so the verdict may differ."
