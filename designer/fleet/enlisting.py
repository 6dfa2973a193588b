"""Adds designs to a fleet, from anywhere in the window."""

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QInputDialog

from designer.files import json_writer
from designer.window.document import Document
from rules.fleet import edits
from rules.fleet.game import GAME
from rules.fleet.model import Fleet
from rules.model import Design
from rules.report import evaluate
from rules.wording import printable

if TYPE_CHECKING:
    from designer.window.main_window import MainWindow


def enlist(document: Document, designs: Sequence[Design]) -> bool:
    def add(fleet: Fleet) -> Fleet:
        first = evaluate(designs[0])
        if not fleet.ships and not first.game.fleet_rules and fleet.points == GAME.new().points:
            # The usual total of a new fleet means nothing in a game that has no fleet rules.
            fleet = fleet.but(points=None)
        fleet = reduce(edits.enlist, designs, fleet)
        # Refuses a fleet too large to save.
        json_writer.dumps(fleet)
        return fleet

    return bool(designs) and document.edit("Add to the fleet", add)


def add_to_fleet(window: "MainWindow", designs: Sequence[Design]) -> None:
    """Asks which fleet, if any is open."""
    if not designs:
        return
    tabs = [tab for tab in window.design_tabs() if isinstance(tab.document.design, Fleet)]
    names = [f"{number}. {printable(tab.document.design.name)}" for number, tab in enumerate(tabs, 1)] + ["A new fleet"]
    name, accepted = (
        QInputDialog.getItem(window, "Add to Fleet", "Fleet", names, editable=False) if tabs else (names[0], True)
    )
    if accepted:
        tab = tabs[names.index(name)] if name != names[-1] else window.add_document(Document(GAME.new()))
        window.tabs.setCurrentWidget(tab)
        enlist(tab.document, designs)
