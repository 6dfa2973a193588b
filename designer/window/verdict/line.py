"""One opponent's line of the verdict. The chosen line opens to show its notes."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.painting import paint_fitted
from designer.window.verdict.arena import Arena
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


class VerdictLine(QWidget):
    chosen = Signal()
    watch_wanted = Signal()
    detail_wanted = Signal()
    removal_wanted = Signal()
    # Asks for the line so many further down to be chosen.
    stepped = Signal(int)

    def __init__(self, arena: Arena, opponent: Design, detail: str) -> None:
        super().__init__()
        self.arena, self.opponent = arena, opponent
        # The fight that the line shows. If it is `stale`, that is no longer the one that is asked about.
        self.fight: Fight | None = None
        self.answer: Answer | None = None
        self.stale = self.current = False
        self._portrait = portrait(opponent, SIDE_INKS[1])
        self.title, self.figures = widgets.OneLine(), widgets.OneLine(muted=True)
        self.title.setFont(widgets.scaled_font(self, 1.05, bold=True))
        self.headline = widgets.label(bold=True)
        self.bar = ShareBar()
        self.why, self.notes = widgets.label(wrap=True), widgets.label(wrap=True, muted=True)
        self.watch_button = widgets.button(arena.watch_label, self.watch_wanted.emit, "See one of these battles. Enter")
        self.detail_button = widgets.button(detail, self.detail_wanted.emit, "The two ships, weapon by weapon.")
        self.remove_button = widgets.button("Remove", self.removal_wanted.emit, "Take it out of the gauntlet.")
        self._more = widgets.holding(widgets.row(self.notes))
        self._lay_out(detail)
        self.open(False)
        self._show()

    def _lay_out(self, detail: str) -> None:
        top = widgets.row(self.title, self.headline, self.bar, spacing=10)
        top.setStretchFactor(self.title, 1)
        words = widgets.column(top, self.figures, self.why, self._more, widgets.STRETCH, spacing=2)
        buttons = widgets.column(self.watch_button, self.detail_button, self.remove_button, widgets.STRETCH, spacing=3)
        self._has_detail = bool(detail)
        self.watch_button.setMinimumWidth(max(it.sizeHint().width() for it in (self.watch_button, self.detail_button)))
        whole = widgets.row(words, buttons, spacing=10)
        whole.setStretchFactor(words, 1)
        whole.setContentsMargins(widgets.em(self, 4.4), 7, 8, 7)
        self.setLayout(whole)
        self.setMinimumHeight(widgets.em(self, 4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def open(self, current: bool, *, removable: bool = True) -> None:
        """Only the chosen line takes part in the order of tabs, and the arrow keys reach the others."""
        self.current = current
        self._more.setVisible(current)
        self.detail_button.setVisible(current and self._has_detail)
        self.remove_button.setVisible(current and removable)
        for widget in (self, self.watch_button):
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus if current else Qt.FocusPolicy.ClickFocus)
        self.update()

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
        for widget in (self.headline, self.bar, self.why):
            widget.setEnabled(not self.stale)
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
        self.headline.setText(sentence(verdict.tally.headline))
        state = "Out of date" if self.stale else "" if final else f"So far, {counted(verdict.tally.runs, 'battle')}"
        remarks = state, figures(verdict), self.arena.flag(verdict), "" if other.legal else "it is not legal"
        self.figures.setText(" · ".join(filter(None, remarks)))
        self.why.setText(printable(sentence("; ".join(verdict.reasons))) + "." * bool(verdict.reasons))
        self.notes.setText("\n".join(map(printable, verdict.notes)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.chosen.emit()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.watch_button.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in steps:
            self.stepped.emit(steps[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.watch_button.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.color("accent" if self.hasFocus() else "internal" if self.current else "grid"))
            painter.setBrush(theme.color("paper"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            side = widgets.em(self, 4) - 14
            paint_fitted(painter, self._portrait, QRectF(9, 7, side, side))
