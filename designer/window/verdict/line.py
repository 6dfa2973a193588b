"""One opponent's line of the verdict. The chosen line opens to show its notes."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from designer.window.controls import widgets
from designer.window.controls.painting import paint_fitted
from designer.window.verdict.arena import Arena
from designer.window.verdict.card import Card
from designer.window.verdict.share_bar import SIDE_INKS, ShareBar
from designer.window.verdict.work import Answer, Fight
from rules.model import Design
from rules.report import evaluate
from rules.verdict import Verdict
from rules.wording import counted, number, printable, sentence
from templates import layout
from templates.registry import template
from templates.shapes import Drawing

MOST_PICTURED = 4
# In ems.
NARROW = 38


def portrait(design: Design, ink: str) -> Drawing:
    """A ship's outline, or those of a fleet's first few designs."""
    outlines = []
    for _, ship in design.designs_within()[:MOST_PICTURED] or [((), design)]:
        drawn, report = template(ship.game), evaluate(ship)
        outlines.append(drawn.silhouette(report, ink) if drawn.silhouette else drawn.picture(report))
    width = max(outline.width for outline in outlines)
    return layout.stack(layout.flow([layout.centred(outline, width) for outline in outlines], 2 * width + 12))


def figures(verdict: Verdict) -> str:
    tally = verdict.tally
    words = [counted(round(tally.turns, 1), "turn")]
    yours, theirs = (side.points for side in verdict.sides)
    lost, taken = (number(round(points, 1)) for points in tally.points_lost)
    if yours is not None and theirs is not None:
        words.append(
            f"you lose {lost} of {counted(round(yours, 1), *verdict.unit)}, it {taken} of {number(round(theirs, 1))}"
        )
    return " · ".join(words)


class VerdictLine(Card):
    watch_wanted = Signal()
    detail_wanted = Signal()
    removal_wanted = Signal()

    def __init__(self, arena: Arena, opponent: Design, detail: str) -> None:
        super().__init__()
        self.arena, self.opponent = arena, opponent
        # The fight that the line shows. If it is `stale`, that is no longer the one that is asked about.
        self.fight: Fight | None = None
        self.answer: Answer | None = None
        self.stale = self.narrow = False
        self._portrait = portrait(opponent, SIDE_INKS[1])
        self.title, self.figures = widgets.label(scale=1.05, bold=True, wrap=True), widgets.label(muted=True, wrap=True)
        self.headline = widgets.label(bold=True)
        self.bar = ShareBar()
        self.why, self.notes = widgets.label(wrap=True), widgets.label(wrap=True, muted=True)
        self.watch_button = widgets.button(arena.watch_label, self.watch_wanted.emit, "See one of these battles. Enter")
        self.detail_button = widgets.button(detail, self.detail_wanted.emit, "The two ships, weapon by weapon.")
        self.remove_button = widgets.button("Remove", self.removal_wanted.emit, "Take it out of these opponents.")
        self._more = widgets.holding(widgets.row(self.notes))
        self._lay_out()
        self.activated.connect(self.watch_button.click)
        self.open(False)
        self._show()

    def _lay_out(self) -> None:
        top = widgets.row(self.title, self.headline, self.bar, spacing=10)
        top.setStretchFactor(self.title, 1)
        words = widgets.column(top, self.figures, self.why, self._more, widgets.STRETCH, spacing=2)
        buttons = self.watch_button, self.detail_button, self.remove_button
        self._buttons = widgets.column(*buttons, widgets.STRETCH, spacing=3)
        self.watch_button.setMinimumWidth(max(it.sizeHint().width() for it in buttons[:2]))
        self._whole = widgets.row(words, self._buttons)
        self._whole.setStretchFactor(words, 1)
        self.setLayout(self._whole)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(QSize(0, 0 if self.narrow else widgets.em(self, 4)))

    def _arrange(self) -> None:
        """A narrow line keeps its words. It drops its pictures, and has its buttons below, when it is chosen."""
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._whole.setDirection(down if self.narrow else across)
        self._whole.setSpacing(4 if self.narrow else 10)
        self._whole.setContentsMargins(8 if self.narrow else widgets.em(self, 4.4), 7, 8, 7)
        self._buttons.setDirection(across if self.narrow else down)
        self.bar.setVisible(not self.narrow)
        self.watch_button.setVisible(self.current or not self.narrow)

    def open(self, current: bool, *, removable: bool = True) -> None:
        self.set_current(current)
        self._more.setVisible(current)
        self.detail_button.setVisible(current and bool(self.detail_button.text()))
        self.remove_button.setVisible(current and removable)
        self.watch_button.setFocusPolicy(self.focusPolicy())
        self._arrange()

    def show_answer(self, fight: Fight, answer: Answer | None) -> None:
        """With no answer yet, the last one stays, marked as out of date."""
        stale = answer is None and self.answer is not None
        if answer:
            self.fight = fight
        if stale != self.stale or (answer and answer is not self.answer):
            self.answer, self.stale = answer or self.answer, stale
            self._show()

    def _show(self) -> None:
        answer = self.answer
        verdict = answer.verdict if answer else None
        self.watch_button.setEnabled(verdict is not None)
        self.bar.show_shares(verdict.tally.shares if verdict else None)
        self.bar.setEnabled(not self.stale)
        for label in (self.headline, self.why):
            widgets.mute(label, self.stale)
        if answer and verdict:
            self._show_verdict(verdict, final=answer.final)
        else:
            self.title.setText(printable(self.opponent.name))
            self.headline.clear()
            self.figures.setText("No battle" if answer else "Not fought yet")
            self.why.setText(sentence(answer.refusal) if answer else "")
            self.notes.clear()
        said = (self.title, self.headline, self.figures, self.why)
        self.setAccessibleName(". ".join(label.text() for label in said if label.text()))

    def _show_verdict(self, verdict: Verdict, *, final: bool) -> None:
        you, other = verdict.sides
        outnumbering = f", against {you.copies} of yours" if you.copies > 1 else ""
        self.title.setText(printable(other.title) + outnumbering)
        self.headline.setText(sentence(verdict.tally.to_you))
        state = "Out of date" if self.stale else "" if final else f"So far, {counted(verdict.tally.runs, 'battle')}"
        remarks = state, figures(verdict), self.arena.flag(verdict), "" if other.legal else "it is not legal"
        self.figures.setText(" · ".join(filter(None, remarks)))
        self.why.setText(printable(sentence("; ".join(verdict.reasons))) + "." * bool(verdict.reasons))
        self.notes.setText("\n".join(map(printable, verdict.notes)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.watch_button.click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        widgets.after_resizing(self, self._suit_width)

    def _suit_width(self) -> None:
        if (narrow := self.width() < widgets.em(self, NARROW)) != self.narrow:
            self.narrow = narrow
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.narrow:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                side = widgets.em(self, 4) - 14
                paint_fitted(painter, self._portrait, QRectF(9, 7, side, side))
