"""Adds designs to a fleet, from anywhere in the window."""

from collections.abc import Sequence
from functools import reduce

from designer.files import json_writer
from designer.window.document.document import Document
from rules.fleet import edits
from rules.fleet.game import GAME
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design
from rules.report import evaluate


def enlist(document: Document[Fleet, Roster], designs: Sequence[Design]) -> bool:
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
