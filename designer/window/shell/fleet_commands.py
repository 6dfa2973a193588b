"""Add to Fleet, from a design's tab or from the library."""

from collections.abc import Sequence
from typing import Any

from designer.fleet.enlisting import enlist
from designer.window.controls import dialogs
from designer.window.document.document import Document
from designer.window.shell.open_tabs import OpenTabs
from rules.fleet.game import GAME
from rules.fleet.model import Fleet
from rules.model import Design
from rules.wording import printable


def add_to_fleet(tabs: OpenTabs, designs: Sequence[Design]) -> None:
    """Asks which fleet, if any is open."""
    if not designs:
        return
    fleets = [tab for tab in tabs.design_tabs() if isinstance(tab.document.design, Fleet)]
    names = [f"{number}. {printable(tab.document.design.name)}" for number, tab in enumerate(fleets, 1)]
    index = dialogs.pick_one(tabs, "Add to Fleet", "Fleet", [*names, "A new fleet"]) if fleets else 0
    if index is not None:
        tab = fleets[index] if index < len(fleets) else tabs.add_document(Document(GAME.new()))
        tabs.setCurrentWidget(tab)
        fleet: Document[Any] = tab.document
        enlist(fleet, designs)
