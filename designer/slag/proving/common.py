"""Controls and choices that the proving ground's pages share."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QWidget,
)

from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.desk import Desk
from designer.window.library import picker
from rules.slag.model import SlagDesign

DICE = [("none", "No dice"), ("1d6", "Add 1d6−3 hits"), ("2d6", "Roll 2d6")]
WORDS_ONLY = {"name": "", "author": "", "notes": "", "target_size": None}


def fighting_form(design: SlagDesign) -> SlagDesign:
    """The design without what makes no difference in a fight, so that renaming a ship restarts nothing."""
    return design.model_copy(update=WORDS_ONLY)


def pick_ship(parent: QWidget, desk: Desk, title: str) -> SlagDesign | None:
    chosen = picker.choose_designs(parent, desk, title, ["slag"], several=False)
    return next((design for design in chosen if isinstance(design, SlagDesign)), None)


def narrow_combo(name: str, choices: widgets.Choices = (), letters: int = 6) -> QComboBox:
    """One that gives way when the window is small."""
    box = widgets.combo(name, choices)
    box.setMinimumWidth(box.fontMetrics().averageCharWidth() * letters + 30)
    box.setToolTip(widgets.tip(name))
    box.setMaxVisibleItems(20)
    return box


def spin(name: str, highest: int, prefix: str = "") -> NumberBox:
    return NumberBox(name, NumberFormat(maximum=highest, prefix=prefix))


def tick(text: str, help: str = "") -> QCheckBox:
    return widgets.named(QCheckBox(text), text, toolTip=widgets.tip(help))
