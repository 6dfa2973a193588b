"""Chooses what goes on the table, beside a preview of it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from designer.window.controls import widgets
from designer.window.exchange.live_pages import LivePages
from designer.window.exchange.remembered import last_kit, remember
from rules import registry
from rules.model import Design
from templates.kit.choices import CHOICES, Kit

Errand = Literal["counters", "pdf", "print"]
BUTTONS: dict[Errand, tuple[str, str]] = {
    "counters": ("Export Counters as PNG…", "A picture of each counter, in colour, for a virtual tabletop."),
    "pdf": ("Export PDF…", "The PDF opens in Hullwright again, as the whole design."),
    "print": ("Print…", ""),
}
# Under each heading, the label and the help for each of the kit's choices.
ROWS = {
    "Ships": {
        "roster": ("&Roster", "Every ship, with its number, its cost and its page."),
        "ships": ("Re&cords", "Packed records are smaller, and go wherever they fit."),
        "cards": ("Small craft as car&ds", "Fighters and the like, many to a page."),
    },
    "Counters": {
        "counters": ("C&ounters to cut out", "For the ships, and for all that they launch or drop."),
        "side": ("&Side", "Each side has a pattern, so that black and white will do."),
        "counters_show": ("S&how", "An opponent knows a ship's apparent Size and its kind of engine."),
        "counter_size": ("Si&ze", "The map's hexes are made to hold a counter of this size."),
    },
    "Table": {
        "aid": ("Play &aid", "The order of the turn, and the tables that play needs."),
        "map": ("Hex &map", "Sheets to join, with terrain counters and a turn track."),
    },
    "Printing": {
        "paper": ("&Paper", ""),
        "colour": ("Co&lour", "Otherwise black and white."),
    },
}


def _hides_ships(designs: Sequence[Design]) -> bool:
    every = (it for design in designs for it in (design, *(inner for _, inner in design.designs_within())))
    return any(registry.game(kind).tabletop.glimpse for kind in {design.game for design in every})


class KitDialog(QDialog):
    """Once it is accepted, `errand` says which button did it. Enter presses the one that it was opened for."""

    def __init__(self, parent: QWidget, designs: Sequence[Design], name: str, errand: Errand) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Game Kit: {name}")
        self.designs, self.errand = designs, errand
        self.preview = LivePages(self, "several")
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self.form = QFormLayout()
        self.form.setSpacing(8)
        kit = last_kit(designs)
        for heading, rows in ROWS.items():
            title = widgets.label(heading, bold=True)
            title.setContentsMargins(0, 10 if self.form.rowCount() else 0, 0, 0)
            self.form.addRow(title)
            for choice, (label, help) in rows.items():
                self._add(choice, label, getattr(kit, choice)).setToolTip(widgets.tip(help))
        self.form.setRowVisible(self.controls["counters_show"], _hides_ships(designs))
        self.buttons = {
            key: widgets.button(text, partial(self._go, key), help) for key, (text, help) in BUTTONS.items()
        }
        self.buttons[errand].setDefault(True)
        self._lay_out()
        self._changed()

    def _add(self, choice: str, label: str, value: object) -> QWidget:
        if choice in CHOICES:
            box = self.controls[choice] = widgets.combo(label.replace("&", ""), CHOICES[choice].items())
            widgets.choose(box, value)
            box.currentIndexChanged.connect(self._changed)
            self.form.addRow(label, box)
        else:
            tick = self.controls[choice] = QCheckBox(label)
            tick.setChecked(bool(value))
            tick.toggled.connect(self._changed)
            self.form.addRow(tick)
        return self.controls[choice]

    def _lay_out(self) -> None:
        bar = widgets.row(self.preview.note, self.preview.zoom)
        bar.setStretchFactor(self.preview.note, 1)
        body = widgets.row(self.form, widgets.column(bar, self.preview.view), spacing=16)
        body.setStretch(1, 1)
        counters, *others = self.buttons.values()
        buttons = widgets.row(counters, widgets.STRETCH, *others, widgets.button("Cancel", self.reject))
        self.setLayout(widgets.column(body, buttons, margin=12, spacing=10))
        room = self.screen().availableSize()
        self.resize(min(widgets.em(self, 80), room.width() - 60), min(widgets.em(self, 50), room.height() - 70))

    @property
    def kit(self) -> Kit:
        choices: dict[str, Any] = {
            choice: control.isChecked() if isinstance(control, QCheckBox) else control.currentData()
            for choice, control in self.controls.items()
        }
        return Kit(**choices)

    def _changed(self) -> None:
        kit = self.kit
        for errand in ("pdf", "print"):
            self.buttons[errand].setEnabled(not kit.is_empty)
        self.preview.show(self.designs, kit)

    def _go(self, errand: Errand) -> None:
        self.errand = errand
        remember(self.designs, self.kit)
        self.accept()

    def done(self, result: int) -> None:
        self.preview.stop()
        super().done(result)
