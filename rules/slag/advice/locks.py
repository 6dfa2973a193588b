"""What advice must leave alone."""

from collections import Counter
from collections.abc import Collection

from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Part, Ship

# A duel does not show what these are for, so they stay without being locked.
ROLE_SYSTEMS = ("JD", "FB", "HG", "JG")


def with_locks(design: SlagDesign, cells: Collection[Cell], locked: bool) -> SlagDesign:
    return design.but(boxes=tuple(box.but(locked=locked) if box.cell in cells else box for box in design.boxes))


def with_system_locks(design: SlagDesign, codes: Collection[str], locked: bool) -> SlagDesign:
    before = set(design.locked_systems)
    after = before.union(codes) if locked else before.difference(codes)
    return design if after == before else design.but(locked_systems=sorted(after))


def is_replaceable(ship: Ship, part: Part) -> bool:
    kept = part.box.locked or part.box.system in ship.design.locked_systems
    sole_purpose = part.code in ROLE_SYSTEMS and (part.code != "JD" or ship.count["JD"] == 1)
    return not (kept or sole_purpose)


def keeps_locks(before: SlagDesign, after: SlagDesign) -> bool:
    def locked_kinds(design: SlagDesign) -> Counter[object]:
        return Counter((box.system, box.mount, box.tech) for box in design.boxes if box.system in before.locked_systems)

    return all(box in after.boxes for box in before.boxes if box.locked) and locked_kinds(before) <= locked_kinds(after)


def advised(design: SlagDesign, advice: SlagDesign) -> SlagDesign | None:
    """The design with the boxes of the advice, and its own locks. None if it has since locked what that changes."""
    laid_out = design.but(boxes=advice.without_locks().boxes, midline=advice.midline)
    after = with_locks(laid_out, {box.cell for box in design.boxes if box.locked}, True)
    return after if keeps_locks(design, after) else None
