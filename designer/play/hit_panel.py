"""Take a Hit: says what struck the ship, and then leads through its dice and picks. It is one step to undo."""

from collections.abc import Mapping
from itertools import pairwise
from random import Random
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from designer.play.seat import Seat
from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat, finish_typing
from rules.play.marks import Marks
from rules.play.state import ShipState
from rules.play.table import PASS, AnswerWanted, Pick, Roll, Table
from rules.play.tracker import Outcome, Setting, Tracker
from rules.wording import printable


class HitForm(QWidget):
    """A field for each of a game's settings. Tab comes to them from `before`."""

    def __init__(self, before: QWidget) -> None:
        super().__init__()
        self._before = before
        self.settings: list[Setting] = []
        self.fields: dict[str, QComboBox | NumberBox] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)

    def show_settings(self, settings: list[Setting]) -> None:
        if settings == self.settings:
            return
        self.settings, self.fields = settings, {}
        while self._form.rowCount():
            self._form.removeRow(0)
        for setting in settings:
            field: QComboBox | NumberBox
            if setting.choices:
                field = widgets.combo(setting.label, enumerate(map(printable, setting.choices)))
                field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
                field.setMaxVisibleItems(30)
                field.currentIndexChanged.connect(lambda index, setting=setting: self._preset(setting, index))
            else:
                field = NumberBox(setting.label, NumberFormat(setting.low, setting.high), setting.low)
            self.fields[setting.id] = field
            self._form.addRow(widgets.label(setting.label), field)
        for earlier, later in pairwise([self._before, *self.fields.values()]):
            self.setTabOrder(earlier, later)
        for setting in settings:
            self._preset(setting, 0)

    def focus_first(self) -> None:
        """So that typing replaces its number. A new field is not yet shown, and could not take the focus."""
        if first := next(iter(self.fields.values()), None):
            first.show()
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def _preset(self, setting: Setting, index: int) -> None:
        for key in {key for presets in setting.presets for key in presets}:
            field, presets = self.fields[key], setting.presets[index]
            self._form.setRowVisible(field, presets.get(key, 0) is not None)
            if isinstance(field, NumberBox) and presets.get(key) is not None:
                field.set_value(presets[key])

    def choose(self, chosen: Mapping[str, int]) -> None:
        for key, value in chosen.items():
            field = self.fields[key]
            field.set_value(value) if isinstance(field, NumberBox) else field.setCurrentIndex(value)

    @property
    def chosen(self) -> dict[str, int]:
        return {key: it.whole() if isinstance(it, NumberBox) else it.currentIndex() for key, it in self.fields.items()}


class HitPanel(QWidget):
    # It has a new question, or none.
    asked = Signal()

    def __init__(self, seat: Seat, before: QWidget) -> None:
        super().__init__()
        self.seat, self.rng = seat, Random()
        self.ask: Roll | Pick | None = None
        # The ship as the hit has left it so far.
        self.so_far: Marks | None = None
        self._target: ShipState | None = None
        self._answers: list[int | str] = []
        self._enemies: list[Tracker[Any]] = []
        self.form = HitForm(before)
        self.begin = widgets.button("Step by Step", self._begin, "You roll the dice and make the picks.")
        whole = widgets.button("All for Me", lambda: self._begin(auto=True), "The program rolls and picks.")
        self.question, self.told = widgets.label(bold=True, wrap=True), widgets.label(muted=True, wrap=True)
        self.die = NumberBox("Your roll", NumberFormat(), None)
        self.enter = widgets.button("Enter", self._take_die)
        self.passing = widgets.button("Pass", lambda: self.answer(PASS))
        self.one = widgets.button("Roll", self._settle_one)
        rest = widgets.button("Finish for Me", lambda: self._play(auto=True))
        self.setting_up = widgets.holding(widgets.column(self.form, widgets.row(self.begin, whole)))
        answers = widgets.row(self.die, self.enter, self.passing, self.one)
        ends = widgets.row(rest, widgets.button("Cancel", self.cancel))
        self.asking = widgets.holding(widgets.column(self.told, self.question, answers, ends))
        self.setLayout(widgets.column(self.setting_up, self.asking))
        self.asking.hide()

    def refresh(self) -> None:
        ship = self.seat.ship
        if self.ask and ship is not self._target:
            self.seat.document.said.emit("The hit was called off, and none of it was marked.")
            self.cancel()
        if self.isVisible() and not self.ask:
            self.form.show_settings(
                ship.tracker.hit_settings(ship.marks, self.seat.game.enemies_of(ship)) if ship else []
            )

    def _begin(self, *, auto: bool = False) -> None:
        finish_typing()
        if ship := self.seat.ship:
            self._target, self._answers, self._enemies = ship, [], self.seat.game.enemies_of(ship)
            self._play(auto=auto)

    def answer(self, answer: int | str) -> None:
        self._answers.append(answer)
        self._play()

    def _take_die(self) -> None:
        self.die.finish()
        if self.die.value() is not None:
            self.answer(self.die.whole())

    def _settle_one(self) -> None:
        if self.ask:
            self.answer(self.ask.thrown(self.rng) if isinstance(self.ask, Roll) else self.ask.advice())

    def _play(self, *, auto: bool = False) -> None:
        ship = self._target
        assert ship
        table = Table(self._answers, self.rng if auto else None, picks=auto)
        try:
            marks = ship.tracker.take_hit(ship.marks, self.form.chosen, self._enemies, table)
        except AnswerWanted as wanted:
            self.told.setText(" ".join(table.said[-3:]))
            self._show(wanted.ask, table.so_far)
        else:
            self.cancel()
            self.seat.accept("Take a hit", Outcome(marks, " ".join(table.said)))

    def cancel(self) -> None:
        self._show(None, None)

    def _show(self, ask: Roll | Pick | None, so_far: Marks | None) -> None:
        self.ask, self.so_far = ask, so_far
        self.seat.held = "Finish the hit or cancel it. Then you can turn to another ship." if ask else ""
        self.setting_up.setVisible(ask is None)
        self.asking.setVisible(ask is not None)
        self.told.setVisible(bool(self.told.text()))
        for control in (self.die, self.enter):
            control.setVisible(isinstance(ask, Roll))
        self.passing.setVisible(isinstance(ask, Pick) and bool(ask.passing))
        if isinstance(ask, Roll):
            self.question.setText(f"{ask.question}.")
            self.one.setText("Roll")
            self.die.set_value(None, NumberFormat(ask.low, ask.high, unset=f"{ask.low}–{ask.high}"))
            self.die.setFocus()
        elif ask:
            self.question.setText(ask.question)
            self.one.setText("Pick for Me")
            self.passing.setText(ask.passing)
        self.asked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(self.ask, Roll):
            self._take_die()
        elif not self.ask:
            self._begin()
