"""A dialog that picks designs from the library."""

from collections.abc import Collection

from PySide6.QtWidgets import QAbstractItemView, QDialog, QDialogButtonBox, QWidget

from designer.window.controls import widgets
from designer.window.library.browser import Browser
from rules.model import Design

Button = QDialogButtonBox.StandardButton


def pick_designs(parent: QWidget, games: Collection[str], *, several: bool = True) -> list[Design]:
    dialog, browser = QDialog(parent), Browser(games)
    dialog.setWindowTitle("Choose from the Library")
    if not several:
        browser.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
    buttons.button(Button.Ok).setEnabled(False)
    browser.selection_changed.connect(lambda: buttons.button(Button.Ok).setEnabled(browser.selected_count() > 0))
    browser.activated.connect(dialog.accept)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(widgets.column(browser, buttons, margin=10))
    dialog.resize(parent.window().size() * 0.88)
    designs = browser.selected_designs() if dialog.exec() else []
    dialog.deleteLater()
    return designs


def pick_design(parent: QWidget, games: Collection[str]) -> Design | None:
    return next(iter(pick_designs(parent, games, several=False)), None)
