"""Beside the sheet: the ship's figures as they stand, its gauges, help with hits, and the log."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QMenu, QPushButton, QWidget

from designer.play import menus
from designer.play.hit_panel import HitPanel
from designer.play.log_view import LogView
from designer.play.reminder import Reminder
from designer.play.seat import Seat
from designer.window.controls import widgets
from designer.window.controls.display import Display, Item, words
from designer.window.controls.lettering import CENTRE, scaled
from designer.window.controls.number_box import NumberBox, NumberFormat
from rules.play.marks import HITS_DUE
from rules.play.state import ShipState
from rules.play.tracker import Tracker
from rules.wording import printable

ACROSS, ROW_LINES = 4, 2.6


class Figures(Display):
    """Labelled numbers. Those that damage has changed stand out."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Figures now")
        self.shown: list[tuple[str, str, bool]] = []

    def show_ship(self, ship: ShipState | None) -> None:
        now, built = (ship.condition.figures, ship.tracker.as_built.figures) if ship else ({}, {})
        before, self.shown = self.shown, [(label, value, value != built[label]) for label, value in now.items()]
        if before != self.shown:
            self.setFixedHeight(self._rows * self.face.em(ROW_LINES))
            self.setAccessibleDescription(", ".join(f"{label} {value}" for label, value in now.items()))
            self.redraw()

    @property
    def _rows(self) -> int:
        return -(-len(self.shown) // ACROSS)

    def items(self, width: int, height: int) -> Iterator[Item]:
        small, large, tall = scaled(self.face, 0.88), scaled(self.face, 1.45, bold=True), self.face.em(ROW_LINES)
        across = -(-len(self.shown) // max(1, self._rows))
        for index, (label, value, changed) in enumerate(self.shown):
            (row, col), wide = divmod(index, across), width // across
            upper = col * wide, row * tall, wide, small.height
            lower = col * wide, (row + 1) * tall - 3 - large.height, wide, large.height
            yield words(upper, label, "muted", small, CENTRE, shrink=True)
            yield words(lower, value, "mark" if changed else "ink", large, CENTRE, shrink=True)


class Gauges(QWidget):
    """A control for each number or choice that players change often. Tab comes to them from `before`."""

    def __init__(self, seat: Seat, before: QWidget) -> None:
        super().__init__()
        self.seat, self._before = seat, before
        self._tracker: Tracker[Any] | None = None
        self._controls: dict[str, QComboBox | NumberBox] = {}
        self._shows_a_wreck = False
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)

    def _build(self, tracker: Tracker[Any] | None) -> None:
        self._tracker, self._controls, self._shows_a_wreck = tracker, {}, False
        while self._form.rowCount():
            self._form.removeRow(0)
        for key, spot in tracker.spots.items() if tracker else ():
            if not spot.gauge:
                continue
            control: QComboBox | NumberBox
            if spot.kind == "choice":
                control = widgets.combo(spot.name, spot.states.items())
                control.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
                control.activated.connect(lambda index, key=key, spot=spot: self._set(key, list(spot.states)[index]))
            else:
                control = NumberBox(spot.name, NumberFormat(spot.low, spot.high))
                control.valueChanged.connect(partial(self._set, key))
            self._controls[key] = control
            self._form.addRow(widgets.label(spot.name), control)
        self._order_tabs()

    def _order_tabs(self) -> None:
        if self.window() is self._before.window():
            for earlier, later in pairwise([self._before, *self._controls.values()]):
                self.setTabOrder(earlier, later)

    def showEvent(self, event: QShowEvent) -> None:
        self._order_tabs()

    def _set(self, key: str, value: object) -> None:
        self.seat.set(key, str(value), merge=True)

    def show_ship(self, ship: ShipState | None) -> None:
        if (tracker := ship.tracker if ship else None) is not self._tracker:
            self._build(tracker)
        is_wreck = ship is not None and ship.standing == "lost"
        for key, control in self._controls.items():
            value = ship.value_at(key) if ship else None
            if isinstance(control, QComboBox) and is_wreck != self._shows_a_wreck:
                # A wreck is neither under thrust nor running its screens.
                self._form.setRowVisible(control, not is_wreck)
            control.blockSignals(True)
            if isinstance(control, NumberBox):
                control.set_value(int(value or 0))
            elif value != control.currentData():
                widgets.choose(control, value)
            control.blockSignals(False)
        self._shows_a_wreck = is_wreck


class ShipPanel(QWidget):
    def __init__(self, seat: Seat, sheet: QWidget) -> None:
        super().__init__()
        self.seat = seat
        self.name, self.verdict = widgets.OneLine(), widgets.OneLine(muted=True, ground="window")
        self.name.setFont(widgets.scaled_font(self, 1.3, bold=True))
        self.figures, self.gauges, self.log = Figures(), Gauges(seat, sheet), LogView(seat)
        self.reminder = Reminder(self._take_what_is_due, partial(seat.set, HITS_DUE, None))
        self.crew_button = QPushButton()
        self.hit_button = widgets.button(
            "Take a Hit", self._show_hit, "Leads through a hit. You can always mark by hand."
        )
        self.hit_button.setCheckable(True)
        self.crew, self.more = QMenu(self), QMenu(self)
        self.crew.aboutToShow.connect(partial(menus.fill_orders, self.crew, seat))
        self.more_button = QPushButton("More")
        self.crew_button.setMenu(self.crew)
        self.more_button.setMenu(self.more)
        self.hit = HitPanel(seat, self.more_button)
        buttons = widgets.column(self.crew_button, widgets.row(self.hit_button, self.more_button, spacing=4), spacing=4)
        head = widgets.column(self.name, self.verdict, spacing=0)
        self.setLayout(widgets.column(head, self.figures, self.reminder, self.gauges, buttons, self.hit, self.log))
        self.hit.hide()
        self._tracker: Tracker[Any] | None = None

    def _show_hit(self) -> None:
        self.hit.cancel()
        self.hit.setVisible(self.hit_button.isChecked())
        self.hit.refresh()
        if self.hit.isVisible():
            self.hit.form.focus_first()

    def _take_what_is_due(self) -> None:
        if ship := self.seat.ship:
            self.hit_button.setChecked(True)
            self._show_hit()
            self.hit.form.choose(ship.tracker.due_hit(ship.marks))
            self.hit.begin.click()

    def show_ship(self, ship: ShipState | None) -> None:
        """It may be as a hit has left it so far."""
        self.name.setText(printable(ship.label) if ship else "")
        self.verdict.setText(f"{ship.verdict} · {printable(ship.report.summary.kind)}" if ship else "")
        self.figures.show_ship(ship)
        self.reminder.show_ship(ship)
        self.gauges.show_ship(ship)
        self.more_button.setEnabled(ship is not None)
        if ship is None or ship.tracker is not self._tracker:
            self._tracker = ship.tracker if ship else None
            self.hit_button.setEnabled(bool(ship and ship.tracker.hit_settings({}, [])))
            self.crew_button.setVisible(bool(ship and ship.tracker.orders_title))
            self.crew_button.setText(ship.tracker.orders_title if ship else "")
            if self.hit_button.isChecked() and not self.hit_button.isEnabled():
                self.hit_button.setChecked(False)
                self.hit.hide()
