"""A change to a ship, and its locks, in words."""

from collections import Counter

from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Part, Ship
from rules.wording import counted, listed, sentence

MOST_NAMED = 3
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
        swap = f"Swap {_counted(removed)} for {_counted(added)}" if removed else f"Add {_counted(added)}, at no cost"
        displaced = gone & come if len(new.engines) > len(old.engines) else None
        return f"{swap}, and move {_counted(displaced)}" if displaced else swap
    arrivals = [new.at[cell] for cell in cells]
    if len(arrivals) == 1:
        return f"Move {_name(new, arrivals[0])} {LAYER_WORDS[arrivals[0].layer]}"
    lead, *others = sorted(arrivals, key=lambda part: (part.layer == "external", not part.system.weapon, part.cell))
    where = "forward" if lead.layer == "external" else LAYER_WORDS[lead.layer]
    return sentence(f"move {_name(new, lead)} {where}, in exchange for {listed(_name(new, it) for it in others)}")


def lock_on(ship: Ship, cell: Cell) -> str:
    box = ship.at[cell].box
    return "This box is locked." if box.locked else "Its system is locked." * (box.system in ship.design.locked_systems)


def describe_locks(ship: Ship) -> str:
    """Such as "Locked: Bridge and 2 × Armor. Kept aboard: Jump Drive"."""
    boxes = Counter(part.system.name for part in ship.parts if part.box.locked)
    systems = [ship.systems[code].name if code in ship.systems else code for code in ship.design.locked_systems]
    in_place = _counted(boxes) if len(boxes) <= MOST_NAMED else counted(boxes.total(), "box", "boxes")
    said = [f"Locked: {in_place}."] if boxes else []
    said += [f"Kept aboard: {listed(systems, most=MOST_NAMED)}."] if systems else []
    return " ".join(said) or "Nothing is locked."
