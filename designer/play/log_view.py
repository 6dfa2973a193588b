"""The game's log, with a line for the players' own notes."""

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from designer.play.log_lines import LogLines
from designer.play.seat import Seat
from designer.window.controls import widgets
from rules import limits
from rules.play import edits


class LogView(QWidget):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self.lines = LogLines()
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(widgets.em(self, 2.5))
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
        self.lines.show_log(self.seat.game.play.log)
