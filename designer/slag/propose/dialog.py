"""What both searches look like: a form, the opponents, and a card for each result as it comes."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QMenu, QWidget

from designer.slag.propose.card import ProposalCard
from designer.slag.propose.work import Found
from designer.slag.proving.arena import ARENA
from designer.window.controls import widgets
from designer.window.controls.job_bar import JobBar
from designer.window.controls.number_box import finish_typing
from designer.window.document.desk import Desk
from designer.window.verdict.gauntlet import Gauntlet
from designer.window.verdict.opponents_bar import OpponentsBar
from designer.window.verdict.setup_form import SetupForm
from rules.errors import DesignError
from rules.slag.advice.proposal import Proposal
from rules.wording import counted, listed, printable, sentence
from templates.shapes import Drawing

# In heights of a line of text.
FORM_WIDTH = 16
ROOMY = 88, 48
# A job's function, and its arguments before the opponents and the terms.
Search = tuple[Callable[..., Found], *tuple[Any, ...]]


class ProposalsDialog(QDialog):
    """A subclass says what to search for, how a result is pictured, and what taking it does."""

    go_label = take_label = invitation = searching = aside = ""

    def __init__(self, parent: QWidget, desk: Desk, form: QWidget, *, fleets: bool) -> None:
        super().__init__(parent.window())
        self.desk = desk
        self.gauntlet = Gauntlet(ARENA, fleets=fleets)
        self.opponents_bar, self.setup = OpponentsBar(desk, self.gauntlet), SetupForm(ARENA)
        self.cards: list[ProposalCard] = []
        # What the cards answer, and how many opponents each is to meet.
        self._asked: object = None
        self._opponents = 0
        self._outcome = ""
        self.go_button = widgets.button(self.go_label, self.search)
        self.go_button.setDefault(True)
        self.remove_button = widgets.button("Remove", lambda: None, "Take out one of these opponents.")
        self.remove_button.setMenu(QMenu(self))
        self.setup_button = widgets.button("Set-up", lambda: self.setup.setVisible(self.setup_button.isChecked()))
        self.setup_button.setCheckable(True)
        self.challenge = widgets.OneLine(muted=True)
        self.notice = widgets.named(widgets.label(scale=1.15, wrap=True), "Notice")
        self.status = widgets.OneLine()
        self.footnote = widgets.label(wrap=True)
        self.each = QCheckBox("Show &each opponent")
        self.bar = JobBar("Search")
        self._shelf = widgets.row(spacing=8)
        self._lay_out(form)
        self.each.toggled.connect(self._turn_cards)
        self.opponents_bar.changed.connect(self.follow)
        self.setup.changed.connect(self.follow)
        self.bar.job.partial.connect(self._show)
        self.bar.job.finished.connect(self._finish)
        self.bar.job.failed.connect(self._fail)
        self.bar.cancelled.connect(self._halt)
        self.bar.cancelled.connect(self.go_button.setFocus)

    def _lay_out(self, form: QWidget) -> None:
        area = widgets.scrolling(form, "Form")
        area.setFixedWidth(widgets.em(self, FORM_WIDTH))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.go_button.setMinimumHeight(widgets.em(self, 2))
        self.bar.setFixedWidth(widgets.em(self, 16))
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMargin(widgets.em(self, 4))
        self.notice.setFrameShape(QFrame.Shape.StyledPanel)
        self.notice.setBackgroundRole(QPalette.ColorRole.Base)
        self.notice.setAutoFillBackground(True)
        self._shelf.addWidget(self.notice, 1)
        self.opponents_bar.add_tool(self.remove_button)
        top = widgets.row(self.opponents_bar, widgets.STRETCH, self.each, self.setup_button)
        close = widgets.button("Close", self.reject)
        foot = widgets.row(self.status, self.bar, close)
        foot.setStretch(0, 1)
        results = widgets.column(top, self.setup, self.challenge, self._shelf, self.footnote, foot, spacing=8)
        results.setStretchFactor(self._shelf, 1)
        whole = widgets.row(widgets.column(area, self.go_button), results, margin=12, spacing=16)
        self.setLayout(whole)
        self.setup.hide()
        self._last_stops = self.bar.cancel_button, close
        roomy = QSize(*(widgets.em(self, length) for length in ROOMY))
        self.resize(roomy.boundedTo(self.screen().availableSize() * 0.92))

    def wanted(self) -> Search:
        """Raises DesignError if it is plain that there is no answer."""
        raise NotImplementedError

    def picture(self, proposal: Proposal) -> Drawing:
        raise NotImplementedError

    def take(self, proposal: Proposal) -> None:
        raise NotImplementedError

    def _question(self) -> Search:
        if not self.gauntlet.opponents:
            raise DesignError("the gauntlet is empty. Add an opponent, or press Reset.")
        return *self.wanted(), list(self.gauntlet.opponents), dict(self.setup.terms)

    def showEvent(self, event: QShowEvent) -> None:
        # A verdict page may have changed the gauntlet or the terms.
        self.gauntlet.load()
        self.setup.load()
        self.opponents_bar.refresh()
        self.follow()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.bar.job.running and not event.spontaneous():
            self._halt()

    def follow(self) -> None:
        """Call it when the form has changed. Results stay, marked as out of date, until there are new ones."""
        self._list_opponents()
        try:
            question, objection = self._question(), ""
        except DesignError as error:
            question, objection = None, sentence(error)
        stale = question != self._asked
        if stale and self.bar.job.running:
            self._halt()
        self.go_button.setEnabled(not objection)
        self.each.setEnabled(bool(self.cards))
        showing = bool(self.cards) and not objection
        for card in self.cards:
            card.setVisible(showing)
        self.footnote.setVisible(showing and bool(self.footnote.text()))
        self.notice.setVisible(not showing)
        self.notice.setText(objection or (self.invitation if stale else self._outcome or self.searching))
        if not showing:
            self.status.setText("")
        elif stale:
            self.status.setText(f"These are for what you asked before. Press {self.go_label.replace('&', '')} again.")
        else:
            self.status.setText(self._outcome or "Fighting each opponent, in battles that the search has not seen…")

    def _list_opponents(self) -> None:
        opponents, menu = self.gauntlet.opponents, self.remove_button.menu()
        names = listed((printable(opponent.name) for opponent in opponents), most=len(opponents))
        self.challenge.setText(f"{self.setup.summary()} · {counted(len(opponents), 'opponent')}: {names}".rstrip(": "))
        self.remove_button.setEnabled(self.opponents_bar.can_remove)
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()
        for opponent in opponents:
            remove = partial(self.opponents_bar.remove, opponent)
            menu.addAction(widgets.action(menu, widgets.caption(opponent.name, 60), remove))

    def search(self) -> None:
        finish_typing()
        if self.bar.job.running or not self.go_button.isEnabled():
            return
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self._asked = question = self._question()
        self.cards, self._opponents, self._outcome = [], len(self.gauntlet.opponents), ""
        self.footnote.setText(self.aside)
        self.bar.begin().start(*question)
        self.follow()

    def _show(self, proposals: list[Proposal]) -> None:
        """The cards never change places, since the player may be about to click one."""
        if not self.cards:
            self.cards = [self._new_card(proposal) for proposal in proposals]
            stops = [self.setup_button, *(it for card in self.cards for it in (card.opponents, card.take_button))]
            for one, following in pairwise([*stops, *self._last_stops]):
                QWidget.setTabOrder(one, following)
            self._turn_cards()
            self.follow()
        for card, proposal in zip(self.cards, proposals, strict=True):
            card.show_proofs(proposal, self._opponents, running=self.bar.job.running)

    def _new_card(self, proposal: Proposal) -> ProposalCard:
        card = ProposalCard(proposal, self.picture(proposal), self.take_label)
        card.taken.connect(lambda: self.take(proposal))
        self._shelf.addWidget(card, 1)
        return card

    def _turn_cards(self) -> None:
        for card in self.cards:
            card.views.setCurrentIndex(self.each.isChecked())

    def _finish(self, found: Found) -> None:
        best = next(card for card in self.cards if card.proposal.design == found.proposals[0].design)
        if len(self.cards) > 1:
            best.mark_best()
        runs = sorted({verdict.tally.runs for proposal in found.proposals for verdict in proposal.verdicts})
        battles = " to ".join(map(str, dict.fromkeys((runs[0], runs[-1]))))
        self.footnote.setText(printable(f"{found.remark} {self.aside}".strip()))
        self._end(f"{battles} battles an opponent. {ARENA.caveat}")
        if self.focusWidget() in (self.go_button, self._last_stops[-1]):
            best.take_button.setFocus()

    def _fail(self, reason: str) -> None:
        self._end(sentence(reason))

    def _halt(self) -> None:
        self.bar.stop()
        for card in self.cards:
            card.show_proofs(card.proposal, self._opponents, running=False)
        self._end("Stopped before every battle was fought." if self.cards else "Cancelled.")

    def _end(self, outcome: str) -> None:
        self._outcome = outcome
        self.follow()
