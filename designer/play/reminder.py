"""What a player must not miss about the ship in front, with a way to take any hits that are due."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import theme, widgets
from rules.play.state import ShipState


class Reminder(QWidget):
    def __init__(self, take: Callable[[], None], dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.words = widgets.label(wrap=True)
        by_hand = widgets.button("Marked by Hand", dismiss, "You have marked the damage yourself.")
        self._answers = widgets.holding(widgets.row(widgets.button("Take It Now", take), by_hand, spacing=4))
        self._shown = ("", False)
        self.setLayout(widgets.column(self.words, self._answers, margin=6))
        self.hide()

    def show_ship(self, ship: ShipState | None) -> None:
        shown = (ship.condition.reminder, bool(ship.hits_due)) if ship and ship.standing != "lost" else ("", False)
        if shown != self._shown:
            words, due = self._shown = shown
            self.words.setText(words)
            self._answers.setVisible(due)
            self.setVisible(bool(words))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("danger" if self._shown[1] else "caution"))
