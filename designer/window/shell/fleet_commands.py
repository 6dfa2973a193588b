"""Add to Fleet, from a design's tab or from the library."""

from collections.abc import Sequence
from typing import Any

from designer.window.controls import dialogs
from designer.window.document.document import Document
from designer.window.shell.open_tabs import OpenTabs
from rules import registry
from rules.model import Design
from rules.wording import printable


def add_to_fleet(tabs: OpenTabs, designs: Sequence[Design]) -> None:
    """Asks which fleet, if any is open."""
    # Fleets load a game's rules, which the start screen does not need.
    from designer.fleet.enlisting import enlist

    if not designs:
        return
    fleets = [tab for tab in tabs.design_tabs() if tab.document.design.game == "fleet"]
    names = [f"{number}. {printable(tab.document.design.name)}" for number, tab in enumerate(fleets, 1)]
    index = dialogs.pick_one(tabs, "Add to Fleet", "Fleet", [*names, "A new fleet"]) if fleets else 0
    if index is not None:
        tab = fleets[index] if index < len(fleets) else tabs.add_document(Document(registry.game("fleet").new()))
        tabs.setCurrentWidget(tab)
        fleet: Document[Any] = tab.document
        enlist(tabs, fleet, designs)
