"""One proposal: its picture, what it is, and how it fared."""

import re

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QStackedWidget, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.painting import DrawingView
from designer.window.verdict.page import VERBS, standing, verb_for
from designer.window.verdict.share_bar import ShareBar
from rules.slag.advice.proposal import Proposal
from rules.verdict import Tally, Verdict
from rules.wording import listed, printable, sentence
from templates.shapes import Drawing

MOST_NAMED = 3


def _unbroken(words: str) -> str:
    """A line never ends between a figure and its name, as in "armor 2" and "2 × Graser"."""
    return re.sub(r"(?<=\w) (?=\d+[,.]|×)|(?<=×) ", "\N{NO-BREAK SPACE}", words)


def _weakness(verdicts: list[Verdict]) -> str:
    """Names those against which it does worst."""
    for verb in (VERBS[result] for result in ("loses", "unclear", "even", "stand-off")):
        if names := [printable(it.sides[1].name) for it in verdicts if verb_for(it) == verb]:
            return f"{sentence(verb)} {listed(names, most=MOST_NAMED)}."
    return ""


class ProposalCard(QWidget):
    taken = Signal()

    def __init__(self, proposal: Proposal, picture: Drawing, take: str) -> None:
        super().__init__()
        self.proposal = proposal
        self.best = False
        self.setAccessibleName(printable(proposal.title))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title = widgets.label(printable(proposal.title), scale=1.25, bold=True, wrap=True)
        self.badge = widgets.label("Best record", bold=True)
        self.picture = DrawingView(f"Picture of {printable(proposal.title)}", 2)
        self.picture.show_drawing(picture)
        self._rows = QGridLayout()
        self._rows.setVerticalSpacing(3)
        self._listed = 0
        rows = widgets.holding(widgets.column(self._rows, widgets.STRETCH))
        self.opponents = widgets.scrolling(rows, "Each opponent")
        self.opponents.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget in (rows, self.opponents.viewport()):
            widget.setAutoFillBackground(False)
        self.views = QStackedWidget()
        self.views.addWidget(self.picture)
        self.views.addWidget(self.opponents)
        self.standing, self.reason = widgets.label(bold=True, wrap=True), widgets.label(muted=True, wrap=True)
        self.bar = ShareBar()
        self.bar.setMinimumWidth(widgets.em(self, 4))
        self.bar.setMaximumWidth(widgets.em(self, 100))
        self.take_button = widgets.button(take, self.taken.emit)
        self.take_button.setAccessibleDescription(printable(proposal.about))
        self._lay_out()

    def _block(self, lines: int, *labels: QLabel) -> QWidget:
        """It keeps room for so many lines, so that the cards' parts stand level with each other."""
        block = widgets.holding(widgets.column(*labels, widgets.STRETCH, spacing=2))
        block.setMinimumHeight(widgets.em(self, lines) + 4)
        return block

    def _lay_out(self) -> None:
        first, *others = (widgets.label(_unbroken(printable(words)), wrap=True) for words in self.proposal.details)
        first.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        heading = widgets.row(self.title, self.badge, spacing=10)
        heading.setStretch(0, 1)
        figures, record = self._block(2 * len(others), *others), self._block(4, self.standing, self.reason)
        layout = widgets.column(heading, first, self.views, figures, self.bar, record, self.take_button, margin=12)
        layout.setStretchFactor(self.views, 1)
        self.setLayout(layout)
        self.badge.hide()

    def show_proofs(self, proposal: Proposal, opponents: int, *, running: bool) -> None:
        self.proposal, verdicts = proposal, proposal.verdicts
        for verdict in verdicts[self._listed :]:
            self._list(verdict)
        outcomes = [outcome for verdict in verdicts for outcome in verdict.outcomes]
        self.bar.show_shares(Tally.of(outcomes).shares if outcomes else None)
        if not verdicts:
            self.standing.setText("Waiting for its battles…" if running else "Not fought")
        elif opponents == 1:
            self.standing.setText(printable(proposal.record))
            self.reason.setText(printable(sentence("".join(f"{it}." for it in verdicts[0].reasons[:1]))))
        else:
            self.standing.setText(standing(verdicts, opponents))
            self.reason.setText(
                _weakness(verdicts) if opponents > MOST_NAMED else "\n".join(map(printable, proposal.lines))
            )

    def _list(self, verdict: Verdict) -> None:
        name, bar = widgets.OneLine(), ShareBar()
        yours, other = verdict.sides
        name.setText(printable(other.title) + f" ({yours.copies} of yours)" * (yours.copies > 1))
        bar.setFixedWidth(widgets.em(self, 7))
        bar.show_shares(verdict.tally.shares)
        bar.setToolTip(widgets.tip("\n".join(verdict.lines()[:4])))
        self._rows.addWidget(name, self._listed, 0)
        self._rows.addWidget(bar, self._listed, 1)
        self._listed += 1

    def mark_best(self) -> None:
        self.best = True
        self.badge.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.color("accent" if self.best else "faint"), 2 if self.best else 1))
            painter.setBrush(theme.color("paper"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6)
