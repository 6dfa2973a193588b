"""The strip under an editor that says what an edit would change, before it is made."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.wrapping import wrapped
from designer.window.document.document import Document
from rules.differences import Difference, difference
from rules.errors import DesignError
from rules.generics import D, F
from rules.parsing import resolve
from rules.report import Report
from rules.wording import printable

LINES, MARGIN = 4, 4
# A line's words and its ink.
Line = tuple[str, str]


def _fault_lines(change: Difference[D, F]) -> Iterator[Line]:
    for finding in change.brought:
        kind = "an error" if finding.severity == "error" else "a warning"
        yield f"{theme.GLYPHS[finding.severity]} Brings {kind}: {printable(finding.message)}", finding.severity
    for finding in change.mended:
        yield f"✓ Mends: {printable(finding.message)}", "good"


class Forecast(QWidget, Generic[D, F]):
    """Its size never changes, so nothing moves under the pointer. Any edit clears it."""

    def __init__(self, document: Document[D, F], advice: str) -> None:
        super().__init__()
        self.document, self.advice = document, advice
        self.shown: Difference[D, F] | None = None
        self._changes: Sequence[str] = ()
        self._faults: Sequence[Line] = ()
        self.setAccessibleName("What would change")
        self.setFixedHeight(widgets.em(self, LINES) + 2 * MARGIN)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        document.changed.connect(self.clear)

    def show_edit(self, subject: str, edit: Callable[[D], D]) -> Report[D, F] | None:
        """Gives the report that the edit would lead to, unless it would be refused."""
        try:
            design = edit(self.document.design)
            resolve(design)
        except DesignError as error:
            self._show(None, (), [(f"Not possible: {error.reason}", "error")])
            return None
        after = self.document.report_on(design)
        self._show_difference(subject, difference(self.document.report, after))
        return after

    def show_since(self, subject: str, before: Report[D, F]) -> None:
        """For a drag, which edits as it goes and can still be called off."""
        if self.shown is None or self.shown.after is not self.document.report:
            self._show_difference(subject, difference(before, self.document.report))

    def clear(self) -> None:
        self._show(None, (), ())

    def _show_difference(self, subject: str, change: Difference[D, F]) -> None:
        first, *others = change.changes or ["no figure changes"]
        self._show(change, [f"{printable(subject)}: {first}", *others], list(_fault_lines(change)))

    def _show(self, shown: Difference[D, F] | None, changes: Sequence[str], faults: Sequence[Line]) -> None:
        self.shown = shown
        if (changes, faults) != (self._changes, self._faults):
            self._changes, self._faults = changes, faults
            self.setAccessibleDescription("\n".join([", ".join(changes), *(text for text, _ in faults)]).strip())
            self.update()

    def lines(self, width: int) -> list[Line]:
        """The figures leave up to two lines for the faults, and the last of those counts any that do not fit."""
        metrics = self.fontMetrics()
        figures = wrapped(self._changes, metrics, width, LINES - min(2, len(self._faults)))
        faults = self._faults[: LINES - len(figures)]
        lines = [(text, "ink") for text in figures]
        for index, (text, ink) in enumerate(faults, 1):
            unlisted = len(self._faults) - index if index == len(faults) else 0
            more = f" (and {unlisted:,} more)" if unlisted else ""
            room = width - metrics.horizontalAdvance(more)
            lines.append((metrics.elidedText(text, Qt.TextElideMode.ElideRight, room) + more, ink))
        return lines or [(metrics.elidedText(self.advice, Qt.TextElideMode.ElideRight, width), "muted")]

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRect(2 * MARGIN, MARGIN, self.width() - 4 * MARGIN, self.fontMetrics().height())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("band"))
            painter.fillRect(0, 0, self.width(), 1, theme.color("faint"))
            for index, (text, ink) in enumerate(self.lines(line.width())):
                painter.setPen(theme.color(ink))
                painter.drawText(line.translated(0, index * line.height()), Qt.AlignmentFlag.AlignVCenter, text)
