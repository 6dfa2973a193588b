"""The lines of a game's log. A text edit would set all that it shows afresh at every mark."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QResizeEvent, QStaticText, QTextOption
from PySide6.QtWidgets import QAbstractScrollArea

from designer.window.controls import theme, widgets
from rules.play.model import LogEntry
from rules.wording import printable

MARGIN, GAP = 4, 5
EMPTY = "Marks and hits are logged here."


def _line(entry: LogEntry) -> str:
    return f"T{entry.turn}  {f'{entry.ship}: ' if entry.ship else ''}{printable(entry.text)}"


class _Row:
    """An entry, wrapped to the view's width."""

    def __init__(self, entry: LogEntry, view: "LogLines") -> None:
        self.entry, self.words = entry, QStaticText(_line(entry))
        self.words.setTextFormat(Qt.TextFormat.PlainText)
        self.words.setTextOption(view.wrapping)
        self.words.setTextWidth(view.viewport().width() - 2 * MARGIN)
        self.words.prepare(font=view.font())
        self.height = round(self.words.size().height()) + GAP


class LogLines(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.wrapping = QTextOption()
        self.wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._log: Sequence[LogEntry] = ()
        # By the identity of their entries, which are slow to hash.
        self._known: dict[int, _Row] = {}
        self._rows: list[_Row] = []
        self._depth = 0
        # The rows in view, each with its top.
        self._in_view: dict[_Row, int] = {}
        self.setAccessibleName("Log")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(widgets.action(self, "Copy the Log", lambda: QGuiApplication.clipboard().setText(self.text())))
        # A bar that came and went would change the width, and so the height that called for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # With a ground of its own, the panel behind it is not repainted as the log grows.
        self.verticalScrollBar().setAutoFillBackground(True)

    def text(self) -> str:
        return "\n".join(map(_line, self._log))

    def show_log(self, log: Sequence[LogEntry]) -> None:
        """It scrolls to the end, and a screen reader is told the last line."""
        if log is not self._log:
            self._log = log
            self.setAccessibleDescription(_line(log[-1]) if log else EMPTY)
            self._lay_out()

    def _lay_out(self) -> None:
        known, bar = self._known, self.verticalScrollBar()
        self._rows = [known.get(id(entry)) or _Row(entry, self) for entry in self._log]
        self._known = {id(row.entry): row for row in self._rows}
        self._depth = MARGIN + sum([row.height for row in self._rows])
        end = max(0, self._depth - self.viewport().height())
        with QSignalBlocker(bar):
            bar.setMaximum(end)
            bar.setValue(end)
        self._look()

    def _look(self) -> None:
        top, height = self._depth - self.verticalScrollBar().value(), self.viewport().height()
        in_view = {}
        for row in reversed(self._rows):
            if top < 0:
                break
            top -= row.height
            if top < height:
                in_view[row] = top
        before, self._in_view = self._in_view, in_view
        self._repaint_from(before)

    def _repaint_from(self, before: dict[_Row, int]) -> None:
        """Rows that have only moved are not painted again."""
        viewport, now = self.viewport(), self._in_view
        shift = next((top - before[row] for row, top in now.items() if row in before), None)
        if shift is None:
            viewport.update()
            return
        viewport.scroll(0, shift)
        for row, top in now.items() ^ {(row, top + shift) for row, top in before.items()}:
            viewport.update(0, top, viewport.width(), row.height)

    def _fit(self) -> None:
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.verticalScrollBar().setSingleStep(widgets.em(self, 1))
        self._lay_out()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._look()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._known = {}
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._known = {}
            self._fit()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        stale = event.rect()
        first, last = stale.top(), stale.bottom()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(stale, theme.color("paper"))
            painter.setPen(theme.color("ink"))
            for row, top in self._in_view.items():
                if first - row.height < top <= last:
                    painter.drawStaticText(MARGIN, top, row.words)
        if not self._log:
            widgets.paint_notice(self.viewport(), EMPTY)
