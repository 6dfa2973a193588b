"""A change to a ship, in words."""

from collections import Counter

from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Part, Ship
from rules.wording import listed, sentence

MOUNT_WORDS = {"standard": "", "spine": "spine ", "array": "array "}
LAYER_WORDS = {"external": "to the outside", "internal": "inside", "core": "into the core"}


def changed_cells(before: SlagDesign, after: SlagDesign) -> frozenset[Cell]:
    return frozenset(box.cell for box in set(before.boxes) ^ set(after.boxes))


def _name(ship: Ship, part: Part) -> str:
    if part.system.mountable:
        return f"{MOUNT_WORDS[part.box.mount]}{part.system.name} ({ship.label_of(part)})"
    return f"dedicated {part.system.name}" if part.dedicated else part.system.name


def _counted(names: Counter[str]) -> str:
    return listed(name if count == 1 else f"{count} × {name}" for name, count in names.items())


def describe(before: SlagDesign, after: SlagDesign) -> str:
    """Such as "Swap spine Particle Beam (P8s) for spine Graser (G7s)"."""
    old, new, cells = Ship(before), Ship(after), sorted(changed_cells(before, after))
    gone, come = (Counter(_name(ship, ship.at[cell]) for cell in cells if cell in ship.at) for ship in (old, new))
    if added := come - gone:
        removed = gone - come
        return f"Swap {_counted(removed)} for {_counted(added)}" if removed else f"Add {_counted(added)}, at no cost"
    arrivals = [new.at[cell] for cell in cells]
    if len(arrivals) == 1:
        return f"Move {_name(new, arrivals[0])} {LAYER_WORDS[arrivals[0].layer]}"
    lead, *others = sorted(arrivals, key=lambda part: (part.layer == "external", not part.system.weapon, part.cell))
    where = "forward" if lead.layer == "external" else LAYER_WORDS[lead.layer]
    return sentence(f"move {_name(new, lead)} {where}, in exchange for {listed(_name(new, it) for it in others)}")
