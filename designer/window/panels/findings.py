"""The list of findings. Clicking one shows its subject, and its button fixes it."""

from collections.abc import Iterator
from textwrap import fill
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.display import Item, Patch, words
from designer.window.controls.lettering import CENTRE, face_of, scaled
from designer.window.controls.steady_label import SteadyLabel
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.checks import Finding, Fix
from rules.errors import DesignError
from rules.report import Report, outcome_of, side_effects
from rules.wording import listed

MOST_SHOWN = 40
PREVIEW_DELAY = 60


def grouped(report: Report) -> Iterator[tuple[str, Finding, bool]]:
    """Each finding to list, with its heading and whether it reads as a to-do."""
    if report.outlook is None:
        yield from (("", finding, False) for finding in report.findings)
        return
    planned = report.planned_findings
    for finding in planned:
        if not finding.to_do and finding.severity != "advice":
            yield f"To mend for {report.outlook.goal}", finding, False
    yield from ((f"To do for {report.outlook.goal}", finding, True) for finding in planned if finding.to_do)
    yield from (("Not legal until it has grown", finding, False) for finding in report.errors_until_grown)
    yield from (("Advice", finding, False) for finding in planned if finding.severity == "advice" and not finding.to_do)


def _promise(report: Report, fix: Fix[Any]) -> str:
    """What a fix would change, and what else it would do to keep the design legal."""
    after, others = outcome_of(fix, report.design)
    effects = side_effects(report, after).replace(" → ", "\xa0→\xa0")
    lead = f"At {report.outlook.goal}, changes" if report.outlook else "Changes"
    also = listed(dict.fromkeys(label[0].lower() + label[1:] for label in others))
    return "\n".join(filter(None, [also and f"To stay legal it will also {also}.", effects and f"{lead} {effects}"]))


class FindingRow(QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.finding = Finding("", "advice", "")
        self.to_do = False
        self._labels: tuple[str, str | None] = "", None
        self.message = SteadyLabel("paper", wrap=True)
        self.source = widgets.OneLine(muted=True, ground="paper")
        self.source.setFont(widgets.scaled_font(self, 0.88))
        self.fix = widgets.button("", lambda: None)
        self.fix.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.fix.setMinimumWidth(1)
        self.effects = widgets.label(scale=0.88, wrap=True)
        self.effects.hide()
        layout = widgets.column(self.message, self.source, self.fix, self.effects, spacing=2)
        layout.setContentsMargins(widgets.em(self, 1.8), 5, 6, 6)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_finding(self, finding: Finding, to_do: bool) -> None:
        kind = "To do" if to_do else "Waived" if finding.waived else finding.severity.capitalize()
        if (finding.severity, to_do) != (self.finding.severity, self.to_do):
            self.update()
        if finding.message != self.finding.message:
            self.effects.hide()
            self.fix.setEnabled(True)
        self.finding, self.to_do = finding, to_do
        self.message.setText(finding.message)
        self.setAccessibleName(f"{kind}: {finding.message}")
        labels = f"{kind} · {finding.section}" if finding.section else kind, finding.fix and finding.fix.label
        if labels != self._labels:
            self._labels = labels
            self.source.setText(labels[0])
            self._label_fix()
            self.fix.setVisible(finding.fix is not None)

    def _label_fix(self) -> None:
        """A button does not wrap its text by itself."""
        text = widgets.caption(self.finding.fix.label, 60) if self.finding.fix else "Fix"
        room, needed = self.width() - widgets.em(self, 3.2), self.fontMetrics().horizontalAdvance(text)
        self.fix.setText(text if needed <= room else fill(text, max(14, len(text) * room // needed - 2)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        widgets.after_resizing(self, self._label_fix)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for item in self._items():
                item.paint(painter)

    def _items(self) -> Iterator[Item]:
        """The card, and the severity's glyph in a disc, or an empty box for a to-do."""
        face, width, height = face_of(self.font()), self.width(), self.height()
        side, edge = face.height - 1, 2 if self.hasFocus() else 1
        if self.hasFocus():
            yield Patch((0, 0, width, height), "accent", 6)
        yield Patch((edge, edge, width - 2 * edge, height - 2 * edge), "paper", 5)
        if self.to_do:
            yield Patch((7, 6, side, side), "accent", 3)
            yield Patch((9, 8, side - 4, side - 4), "paper", 1)
        else:
            disc, severity = (6, 5, side + 2, side + 2), self.finding.severity
            yield Patch(disc, severity, side / 2 + 1)
            yield words(disc, theme.GLYPHS[severity], "paper", scaled(face, 0.85, bold=True), CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)


class FindingsPanel(Page):
    chosen = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._pool: list[tuple[Any, FindingRow]] = []
        self.rows: list[FindingRow] = []
        self.footnote = widgets.label(muted=True, wrap=True)
        self.list = widgets.column(self.footnote, widgets.STRETCH, spacing=2)
        self.setLayout(self.list)
        # Trying a fix costs several evaluations, so it waits for a pause in the editing.
        self._untried: list[FindingRow] = []
        self._preview = QTimer(self, singleShot=True)
        self._preview.timeout.connect(self._preview_next)

    def refresh(self) -> None:
        entries = list(grouped(self.document.report))
        shown = entries[:MOST_SHOWN]
        while len(self._pool) < len(shown):
            self._add_row()
        last_heading = ""
        for (title, row), (heading, finding, to_do) in zip(self._pool, shown, strict=False):
            title.setText(heading)
            title.setVisible(heading != last_heading)
            last_heading = heading
            row.show_finding(finding, to_do)
            row.setVisible(True)
        for title, row in self._pool[len(shown) : len(self.rows)]:
            title.hide()
            row.hide()
        self.rows = [row for _, row in self._pool[: len(shown)]]
        hidden = len(entries) - len(shown)
        self.footnote.setText(f"And {hidden:,} more." if hidden else "Nothing to mend, and no advice.")
        self.footnote.setVisible(bool(hidden) or not entries)
        self._untried = [row for row in self.rows if row.finding.fix]
        self._preview.start(PREVIEW_DELAY)

    def _add_row(self) -> None:
        title, row = widgets.label(bold=True), FindingRow()
        row.chosen.connect(lambda: self.chosen.emit(row.finding))
        row.fix.clicked.connect(lambda: self._apply(row.finding))
        for widget in (title, row):
            self.list.insertWidget(self.list.indexOf(self.footnote), widget)
        self._pool.append((title, row))

    def _apply(self, finding: Finding) -> None:
        if finding.fix:
            self.document.edit(finding.fix.label, finding.fix.apply)

    def _preview_next(self) -> None:
        if not self._untried or self._stale:
            return
        row, report = self._untried.pop(0), self.document.report
        try:
            text, possible = _promise(report, row.finding.fix) if row.finding.fix else "", True
        except DesignError as error:
            text, possible = f"Not possible: {error.reason}", False
        row.fix.setEnabled(possible)
        row.effects.setText(text)
        row.effects.setVisible(bool(text))
        row.fix.setAccessibleDescription(text)
        self._preview.start(0)
