"""What the player asks of a new ship. It is remembered."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from designer.slag.propose.wishes import Wishes
from designer.slag.settings import TECH_CHOICES
from designer.window import preferences
from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from rules import limits
from rules.errors import DesignError
from rules.slag.advice.brief import Brief

KEY = "propose-slag"
USUAL = Brief(16)
JUMP_CHOICES = [(None, "If it needs one"), (True, "Yes"), (False, "No")]
MOST_ASKED = 99


class BriefForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._saved = saved = USUAL._asdict() | preferences.table(KEY)
        self.points = self._number("Points", "points", NumberFormat(0, limits.POINTS, decimals=1))
        self.tech = self._choice("Tech level", "tech", TECH_CHOICES)
        self.jump = self._choice("Jump Drive", "jump", JUMP_CHOICES)
        self.thrust = self._number("Least thrust", "thrust", NumberFormat(1, MOST_ASKED, unset="Any"))
        self.fighters = self._number("Fighters", "fighters", NumberFormat(1, MOST_ASKED, unset="None"))
        self.no_missiles = QCheckBox("No &missiles")
        self.no_missiles.setChecked(saved["missiles"] is False)
        self.optional = QCheckBox("May use optional s&ystems")
        self.optional.setChecked(saved["optional_systems"] is True)
        self.wishes = Wishes(*(saved[key] if isinstance(saved[key], list) else () for key in ("systems", "without")))
        self.remark = widgets.label(muted=True, wrap=True)
        self.jump.setToolTip(widgets.tip("From Size 1, a ship of Medium or High tech needs one, or must be carried."))
        self.fighters.setToolTip(widgets.tip("It has Fighter Bays for so many ships of Size 0, bought separately."))
        self._lay_out()
        for signal in (self.no_missiles.toggled, self.optional.toggled, self.wishes.changed):
            signal.connect(self._keep)
        self._explain()

    def _lay_out(self) -> None:
        form = QFormLayout(verticalSpacing=8, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(widgets.label("The ship", bold=True, scale=1.1))
        form.addRow("Po&ints", self.points)
        form.addRow("&Tech level", self.tech)
        form.addRow(self.remark)
        heading = widgets.label("Must-haves", bold=True, scale=1.1)
        heading.setContentsMargins(0, 10, 0, 0)
        form.addRow(heading)
        for label, field in (("&Jump Drive", self.jump), ("&Least thrust", self.thrust), ("&Fighters", self.fighters)):
            form.addRow(label, field)
        for widget in (self.no_missiles, self.optional, self.wishes):
            form.addRow(widget)
        self.remark.setMinimumHeight(widgets.em(self, 2))
        self.setLayout(widgets.column(form, widgets.STRETCH))

    def _number(self, name: str, key: str, form: NumberFormat) -> NumberBox:
        value = self._saved[key]
        if type(value) not in (int, float) or not form.allows(value):
            value = getattr(USUAL, key)
        box = NumberBox(name, form, form.tidy(Decimal(str(value))) if value or not form.unset else None)
        box.valueChanged.connect(self._keep)
        return box

    def _choice(self, name: str, key: str, choices: list[tuple[Any, str]]) -> QComboBox:
        box, value = widgets.combo(name, choices), self._saved[key]
        widgets.choose(box, next((it for it, _ in choices if it == value), getattr(USUAL, key)))
        box.currentIndexChanged.connect(self._keep)
        return box

    @property
    def brief(self) -> Brief:
        return Brief(
            float(self.points.value() or 0),
            self.tech.currentData(),
            self.jump.currentData(),
            self.thrust.whole(),
            self.fighters.whole(),
            not self.no_missiles.isChecked(),
            self.optional.isChecked(),
            tuple(self.wishes.required.elements()),
            tuple(self.wishes.forbidden),
        )

    def _keep(self) -> None:
        preferences.store(KEY, self.brief._asdict())
        self._explain()
        self.changed.emit()

    def _explain(self) -> None:
        self.remark.clear()
        # The dialog says what is wrong.
        with suppress(DesignError):
            self.brief.check()
            self.remark.setText(self.brief.remark())
