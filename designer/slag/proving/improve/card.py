"""One change that Improve offers. The chosen card opens to list every opponent."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from designer.window.controls import theme, widgets
from designer.window.verdict.card import Card
from rules.slag.advice.improve import Advice
from rules.wording import printable

# A closed card with more lines than this sums them up.
MOST_UNFOLDED = 2
MARKS = {1: ("▲", "good"), -1: ("▼", "error"), 0: ("•", "muted")}


class _Line(QWidget):
    """Words behind a mark for better, worse or the same."""

    def __init__(self, trend: int, words: str) -> None:
        super().__init__()
        self.trend, self.label = trend, widgets.label(printable(words), wrap=True, muted=not trend)
        layout = widgets.row(self.label)
        layout.setContentsMargins(widgets.em(self, 1), 0, 0, 0)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        glyph, ink = MARKS[self.trend]
        with QPainter(self) as painter:
            painter.setPen(theme.color(ink))
            painter.setFont(widgets.scaled_font(self, 0.8))
            painter.drawText(0, 0, widgets.em(self, 0.7), widgets.em(self, 1), Qt.AlignmentFlag.AlignCenter, glyph)


class AdviceCard(Card):
    apply_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.advice: Advice | None = None
        self.title, self.remark = widgets.label(bold=True, wrap=True), widgets.label(muted=True, wrap=True)
        self.apply_button = widgets.button("Apply", self.apply_wanted.emit, "Make this change. Undo takes it back.")
        self._told: list[tuple[int, str]] = []
        self._lines = widgets.column(spacing=1)
        self._words = widgets.holding(widgets.column(self.title, self._lines, spacing=3))
        foot = widgets.row(self.remark, self.apply_button)
        foot.setStretchFactor(self.remark, 1)
        foot.setAlignment(self.apply_button, Qt.AlignmentFlag.AlignRight)
        self.setLayout(widgets.column(self._words, foot, margin=8, spacing=3))
        self.activated.connect(self.apply_button.click)

    @property
    def lines(self) -> list[str]:
        return [label.text() for label in self._words.findChildren(QLabel) if label is not self.title]

    def show_advice(self, advice: Advice, remark: str, *, current: bool, usable: bool) -> None:
        self.advice = advice
        self.set_current(current)
        self.title.setText(printable(advice.title).replace(" × ", "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"))
        self._tell(advice.told if current or len(advice.told) <= MOST_UNFOLDED else advice.in_brief)
        widgets.mute(self.title, not usable)
        for line in self._words.findChildren(_Line):
            widgets.mute(line.label, not (usable and line.trend))
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
        if self.apply_button.hasFocus() and not usable:
            self.setFocus()
        self.apply_button.setEnabled(usable)
        self.apply_button.setVisible(current and usable)
        self.setAccessibleName(printable(" ".join([f"{advice.title}.", *advice.lines, remark])))

    def _tell(self, told: list[tuple[int, str]]) -> None:
        if told != self._told:
            self._told = told
            for old in self._words.findChildren(_Line):
                old.setParent(None)
                old.deleteLater()
            for trend, words in told:
                self._lines.addWidget(_Line(trend, words))
