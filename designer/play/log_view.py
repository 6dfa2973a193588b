"""The game's log, with a line for the players' own notes."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from designer.play.seat import Seat
from designer.window.controls import widgets
from rules import limits
from rules.play import edits
from rules.play.model import LogEntry
from rules.wording import printable


def _line(entry: LogEntry) -> str:
    return f"T{entry.turn}  {f'{entry.ship}: ' if entry.ship else ''}{printable(entry.text)}"


def _line_taken_out(before: tuple[LogEntry, ...], after: tuple[LogEntry, ...]) -> int | None:
    """Its place, if that is all the difference."""
    place = next(
        (place for place, (old, new) in enumerate(zip(before, after, strict=False)) if old is not new), len(after)
    )
    return place if len(before) == len(after) + 1 and before[place + 1 :] == after[place:] else None


class LogView(QWidget):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self._shown: tuple[LogEntry, ...] = ()
        self.lines = widgets.named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "Log", undoRedoEnabled=False)
        self.lines.setPlaceholderText("Marks and hits are logged here.")
        self.lines.setMaximumBlockCount(limits.LOG_ENTRIES)
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(widgets.em(self, 2.5))
        # With a ground of its own, the panel behind it is not repainted as the log grows.
        self.lines.verticalScrollBar().setAutoFillBackground(True)
        self.note = widgets.named(
            QLineEdit(), "Note", placeholderText="Add a note to the log", maxLength=limits.LOG_TEXT
        )
        self.note.returnPressed.connect(self._add_note)
        self.setLayout(widgets.column(self.lines, self.note, spacing=3))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def _add_note(self) -> None:
        if self.seat.document.edit("Add a note", lambda play: edits.noted(play, self.note.text())):
            self.note.clear()

    def refresh(self) -> None:
        """Setting all of a long log afresh would slow every mark."""
        log, before = self.seat.game.play.log, self._shown
        self._shown = log
        if log is before:
            return
        if len(log) > 1 and before and log[-2] is before[-1] and len(log) == min(len(before) + 1, limits.LOG_ENTRIES):
            self.lines.appendPlainText(_line(log[-1]))
        elif (gone := _line_taken_out(before, log)) is not None:
            cursor = QTextCursor(self.lines.document().findBlockByNumber(gone))
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            cursor.removeSelectedText()
            # A line goes with the break before it, and the first has none.
            if gone == 0:
                cursor.deleteChar()
        else:
            self.lines.setPlainText("\n".join(map(_line, log)))
        self.lines.moveCursor(QTextCursor.MoveOperation.End)
