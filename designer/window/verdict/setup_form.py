"""The terms of a battle, as one small form. They are remembered for each game."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from designer.window import preferences
from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.verdict.arena import Arena, Term

Control = QComboBox | NumberBox | QCheckBox


class SetupForm(QWidget):
    changed = Signal()

    def __init__(self, arena: Arena) -> None:
        super().__init__()
        self._key = f"battle-setup-{arena.game}"
        self.terms: dict[str, Any] = {}
        self._controls = [(term, self._control(term)) for term in arena.terms]
        fields, ticks = QGridLayout(), []
        fields.setVerticalSpacing(2)
        for column, (term, control) in enumerate(self._controls):
            control.setToolTip(widgets.tip(term.help))
            if isinstance(control, QCheckBox):
                ticks.append(control)
            else:
                fields.addWidget(widgets.label(term.label, muted=True), 0, column)
                fields.addWidget(control, 1, column)
                fields.setColumnStretch(column, bool(term.choices))
        scope = widgets.label("Shared by all tabs", muted=True)
        self.setLayout(widgets.column(fields, widgets.row(*ticks, widgets.STRETCH, scope, spacing=16)))
        self.load()

    def _control(self, term: Term) -> Control:
        if term.choices:
            box = widgets.combo(term.label, term.choices)
            box.setMinimumWidth(widgets.em(box, 4))
            box.currentIndexChanged.connect(lambda: self._set(term, box.currentData()))
            return box
        if term.most:
            count = NumberBox(term.label, NumberFormat(term.least, term.most))
            count.valueChanged.connect(lambda: self._set(term, count.whole()))
            return count
        tick = widgets.named(QCheckBox(term.label), term.label)
        tick.toggled.connect(partial(self._set, term))
        return tick

    def load(self) -> None:
        saved = preferences.table(self._key)
        for term, control in self._controls:
            value = self.terms[term.key] = saved[term.key] if term.allows(saved.get(term.key)) else term.default
            with QSignalBlocker(control):
                if isinstance(control, QComboBox):
                    widgets.choose(control, value)
                elif isinstance(control, NumberBox):
                    control.set_value(int(value))
                else:
                    control.setChecked(bool(value))

    def _set(self, term: Term, value: object) -> None:
        self.terms[term.key] = value
        preferences.store(self._key, self.terms)
        self.changed.emit()

    def summary(self) -> str:
        """The ticks that are on, the numbers, and any choice that is not the usual one."""
        words = []
        for term, control in self._controls:
            value = self.terms[term.key]
            if isinstance(control, QComboBox):
                words += [f"{term.label}: {control.currentText().lower()}"] * (value != term.default)
            elif value or term.most:
                words.append(f"{term.label}: {value}" if term.most else term.label)
        return " · ".join(words)
