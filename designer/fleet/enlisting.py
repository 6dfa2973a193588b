"""Adds designs to a fleet, from anywhere in the window."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtWidgets import QWidget

from designer.files import json_writer
from designer.fleet.differences import differences
from designer.window.controls import dialogs
from designer.window.document.document import Document
from rules.fleet import edits
from rules.fleet.game import GAME
from rules.fleet.model import Fleet, Squadron
from rules.fleet.roster import Roster
from rules.model import Design
from rules.report import evaluate
from rules.wording import printable


def with_additions(fleet: Fleet, designs: Sequence[Design]) -> Fleet:
    if not fleet.ships and not evaluate(designs[0]).game.fleet_rules and fleet.points == GAME.new().points:
        # The usual total of a new fleet means nothing in a game that has no fleet rules.
        fleet = fleet.but(points=None)
    return reduce(edits.enlist, designs, fleet)


def enlist(parent: QWidget, document: Document[Fleet, Roster], designs: Sequence[Design]) -> bool:
    """A changed version of a ship that the fleet has may take its place."""
    replacements: dict[int, Design] = {}
    additions = []
    for design in designs:
        index = edits.namesake_of(document.design, design)
        answer = "Add" if index is None or index in replacements else _ask(parent, document.design.ships[index], design)
        if answer is None:
            return False
        if answer == "Replace" and index is not None:
            replacements[index] = design
        else:
            additions.append(design)

    def add(fleet: Fleet) -> Fleet:
        for index, design in replacements.items():
            fleet = edits.replace(fleet, index, design)
        fleet = with_additions(fleet, additions)
        # Refuses a fleet too large to save.
        json_writer.dumps(fleet)
        return fleet

    return bool(designs) and document.edit("Add to the fleet", add)


def _ask(parent: QWidget, squadron: Squadron, design: Design) -> str | None:
    text = (
        f"The fleet has a different “{printable(design.name)}”. In this one: "
        f"{printable(differences(squadron.design, design))}."
        "\n\nIf you replace it, its ships keep their names and berths."
    )
    return dialogs.ask(parent, "Already in the fleet", text, "Replace", "Keep Both")
