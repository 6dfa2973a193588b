"""The verdict: how a ship or a fleet fares against each of its opponents, and why."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.verdict.answers import Answers, fighting_form
from designer.window.verdict.arena import Arena
from designer.window.verdict.gauntlet import gauntlet_for
from designer.window.verdict.line import VerdictLine
from designer.window.verdict.opponents_bar import OpponentsBar
from designer.window.verdict.setup_form import SetupForm
from designer.window.verdict.work import Terms
from rules.model import Design
from rules.verdict import Verdict
from rules.wording import counted, listed, sentence

# The widths of the lines and of a panel beside them, in proportion.
BESIDE_SHARES = 39, 61
# In ems.
ROOM_FOR_BOTH = 46
VERBS = {
    "wins": "beats",
    "even": "is level with",
    "unclear": "is unclear against",
    "stand-off": "stands off",
    "loses": "loses to",
}


class Detail(NamedTuple):
    """Another page that a ship's line can open, to show the player's ship against that one."""

    label: str
    show: Callable[[Design], object]


def verb_for(verdict: Verdict) -> str:
    return VERBS["unclear" if verdict.tally.is_unclear else verdict.tally.result]


def standing(verdicts: list[Verdict], opponents: int) -> str:
    """Such as "Beats 5 of 9, stands off 1 and loses to 3"."""
    counts = Counter(map(verb_for, verdicts))
    first, *rest = [f"{verb} {counts[verb]}" for verb in VERBS.values() if counts[verb]]
    return sentence(listed([f"{first} of {opponents}", *rest])) + " so far" * (len(verdicts) < opponents)


class VerdictPage(Page[Any, Any]):
    # The opponents or the terms are not what they were.
    challenge_changed = Signal()

    def __init__(self, document: Document[Any, Any], desk: Desk, arena: Arena, detail: Detail | None = None) -> None:
        super().__init__(document)
        self.arena, self.detail = arena, detail
        self.gauntlet = gauntlet_for(document, arena)
        self.opponents_bar, self.form = OpponentsBar(desk, self.gauntlet), SetupForm(arena)
        self.answers = Answers(self, arena)
        self.lines: list[VerdictLine] = []
        self._keys: list[str] = []
        self._challenge: object = None
        self.setup_button = widgets.button("Set-up", lambda: self.form.setVisible(self.setup_button.isChecked()))
        self.setup_button.setCheckable(True)
        self.standing, self.terms_line = widgets.label(scale=1.3, bold=True, wrap=True), widgets.OneLine(muted=True)
        self.notice = widgets.named(widgets.label(wrap=True), "Notice")
        self.resume_button = widgets.button("Go On", self.answers.resume, "Fight the battles that are left.")
        self._list = widgets.column(widgets.STRETCH, spacing=4)
        self._area = widgets.scrolling(widgets.holding(self._list), "Opponents")
        self._beside = QSplitter(childrenCollapsible=False)
        self._title, self._lines = widgets.row(self.standing), QWidget()
        self._panel: tuple[QWidget, QWidget] | None = None
        self._lay_out()
        self.opponents_bar.changed.connect(self.refresh)
        self.form.changed.connect(self.refresh)
        self.answers.changed.connect(self._show_answers)

    def _lay_out(self) -> None:
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.answers.bar.bar.setMinimumWidth(widgets.em(self, 3))
        self.answers.bar.setMaximumWidth(widgets.em(self, 14))
        terms = widgets.row(self.terms_line, self.answers.bar, self.resume_button)
        terms.setStretch(0, 1)
        terms.setStretch(1, 1)
        # The lines stay put when the bar comes and goes.
        terms.addStrut(self.resume_button.sizeHint().height())
        heading = widgets.column(self._title, terms, spacing=0)
        self._title.setStretch(0, 1)
        self._lines.setLayout(widgets.column(heading, self.notice, self._area, spacing=4))
        self._beside.addWidget(self._lines)
        self._beside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        top = widgets.row(self.opponents_bar, widgets.STRETCH, self.setup_button)
        caveat = widgets.label(self.arena.caveat, muted=True, wrap=True)
        layout = widgets.column(top, self.form, self._beside, caveat, margin=8, spacing=8)
        layout.setStretchFactor(self._beside, 1)
        self.setLayout(layout)
        self.form.hide()
        self.setFocusProxy(self.opponents_bar)

    @property
    def opponents(self) -> list[Design]:
        return self.gauntlet.nearest_first(self.document.design)

    @property
    def terms(self) -> Terms:
        return dict(self.form.terms)

    def add_beside(self, panel: QWidget, button: QWidget) -> None:
        """Stands a panel to the right of the lines, with the button that opens it in their heading."""
        self._panel = panel, button
        self._title.addWidget(button)
        self.setTabOrder(self.setup_button, button)
        self._area.setMinimumWidth(widgets.em(self, 19))
        self._beside.setHandleWidth(12)
        self._beside.addWidget(panel)
        self._beside.setSizes([widgets.em(self, share) for share in BESIDE_SHARES])

    def show_beside(self, shown: bool) -> None:
        """On a small screen the panel takes the place of the lines."""
        if self._panel:
            panel, button = self._panel
            self._lines.setVisible(not shown or self.width() >= widgets.em(self, ROOM_FOR_BOTH))
            button.setVisible(not shown)
            panel.setVisible(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._panel:
            self.show_beside(not self._panel[0].isHidden())

    def hold(self, held: bool) -> None:
        """The battles wait while the panel beside them needs the cores."""
        if held != self.answers.held:
            self.answers.held = held
            if self.isVisible() and not self.answers.halted:
                self.answers.resume()

    def showEvent(self, event: QShowEvent) -> None:
        # Another tab may have changed the gauntlet or the terms.
        self.gauntlet.load()
        self.form.load()
        self.opponents_bar.refresh()
        self._stale = True
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.answers.pause()

    def refresh(self) -> None:
        opponents, self._keys = self.opponents, []
        self._list_opponents(opponents)
        self._keys = self.answers.ask(self.document.design, opponents, self.terms)
        self.terms_line.setText(self.form.summary())
        self._show_answers()
        before, self._challenge = self._challenge, (list(self.gauntlet.opponents), self.terms)
        if before != self._challenge:
            self.challenge_changed.emit()

    def _list_opponents(self, opponents: list[Design]) -> None:
        old = list(self.lines)
        place = next((index for index, line in enumerate(old) if line.current), 0)
        self.lines = []
        for opponent in opponents:
            if line := next((line for line in old if line.opponent == opponent), None):
                old.remove(line)
            self.lines.append(line or self._new_line(opponent))
        for index, line in enumerate(self.lines):
            if self._list.indexOf(line) != index:
                self._list.insertWidget(index, line)
        for line in old:
            self._list.removeWidget(line)
            line.hide()
            line.deleteLater()
        if self.lines:
            self._choose(next((it for it in self.lines if it.current), self.lines[min(place, len(self.lines) - 1)]))

    def _new_line(self, opponent: Design) -> VerdictLine:
        detail = self.detail if opponent.game == self.arena.game else None
        line = VerdictLine(self.arena, opponent, detail.label if detail else "")
        line.chosen.connect(partial(self._choose, line))
        line.stepped.connect(partial(self._step, line))
        line.watch_wanted.connect(partial(self._watch, line))
        line.removal_wanted.connect(partial(self.opponents_bar.remove, opponent))
        if detail:
            line.detail_wanted.connect(partial(detail.show, opponent))
        return line

    def _choose(self, chosen: VerdictLine) -> None:
        for line in self.lines:
            line.open(line is chosen, removable=self.opponents_bar.can_remove)

    def _step(self, line: VerdictLine, by: int) -> None:
        wanted = self.lines[max(0, min(len(self.lines) - 1, self.lines.index(line) + by))]
        wanted.setFocus()
        self._list.activate()
        self._area.ensureWidgetVisible(wanted, 0, widgets.em(self, 4))

    def _watch(self, line: VerdictLine) -> None:
        """A line that is out of date shows the design as it fought."""
        line.setFocus()
        if line.fight and line.answer and line.answer.verdict:
            design, fought = self.document.design, line.fight.designs[0]
            if fighting_form(design, self.arena.idle_fields) != fought:
                design = fought.model_copy(update={"name": design.name})
            self.arena.watch(self, line.fight._replace(designs=(design, line.opponent)), line.answer.verdict)

    def _show_answers(self) -> None:
        answers = self.answers
        for line, key in zip(self.lines, self._keys, strict=False):
            line.show_answer(answers.fights[key], answers.get(key))
        verdicts = [it.answer.verdict for it in self.lines if it.answer and it.answer.verdict and not it.stale]
        self.standing.setText(self._standing(verdicts))
        self.resume_button.setVisible(bool(answers.halted))
        report = self.document.report
        illegal = "" if report.legal else f"Your {report.game.noun} is not legal. It fights as it stands."
        self.notice.setText(" ".join(filter(None, (illegal, answers.halted))))
        self.notice.setVisible(bool(self.notice.text()))

    def _standing(self, verdicts: list[Verdict]) -> str:
        if not self.lines:
            return "The gauntlet is empty"
        if not verdicts and self.answers.waiting:
            return "Waiting for the search…"
        if not verdicts:
            return f"Fighting {counted(len(self.lines), 'opponent')}…" if self.answers.busy else "No verdict"
        if len(self.lines) == 1:
            return f"Your {self.document.report.game.noun}: {verdicts[0].tally.headline}"
        return standing(verdicts, len(verdicts) + sum(it.stale or not it.answer for it in self.lines))
