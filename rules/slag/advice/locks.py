"""What advice must leave alone."""

from collections import Counter

from rules.slag.model import SlagDesign
from rules.slag.ship import Part, Ship

# A duel does not show what these are for, so they stay without being locked.
ROLE_SYSTEMS = ("JD", "FB", "HG", "JG")


def is_replaceable(ship: Ship, part: Part) -> bool:
    kept = part.box.locked or part.box.system in ship.design.locked_systems
    sole_purpose = part.code in ROLE_SYSTEMS and (part.code != "JD" or ship.count["JD"] == 1)
    return not (kept or sole_purpose)


def keeps_locks(before: SlagDesign, after: SlagDesign) -> bool:
    def locked_kinds(design: SlagDesign) -> Counter[object]:
        return Counter((box.system, box.mount, box.tech) for box in design.boxes if box.system in before.locked_systems)

    return all(box in after.boxes for box in before.boxes if box.locked) and locked_kinds(before) <= locked_kinds(after)
