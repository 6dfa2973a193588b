"""Legal designs that will not work as hoped, and advice."""

from collections import Counter
from collections.abc import Iterator

from rules.checks import Checks, Fault
from rules.slag import fixes, formulas
from rules.slag.geometry import edge_neighbours
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship, targets
from rules.wording import counted, listed

checks = Checks[SlagDesign, Ship]()


@checks.warning("slag.no-bridge", "Bridge", to_do=True)
def no_bridge(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """From Size 1 up, a ship has a Bridge."""
    if ship.size >= 1 and not ship.count["B"]:
        with_one = ship.sensors_from(ship.count | Counter(B=1))
        effect = f", which lowers sensors from {with_one} to {ship.sensors}" if with_one > ship.sensors else ""
        yield Fault(
            f"Size {ship.size} wants 1 Bridge; this ship has 0{effect}.",
            (),
            fixes.add(ship, "B", "Add a Bridge"),
        )


@checks.warning("slag.no-sensors", "Sensors", to_do=True)
def no_sensors(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has Sensors."""
    if not ship.count["S"]:
        with_one = ship.sensors_from(ship.count | Counter(S=1))
        arc = " outside the spine arc" if ship.count["SS"] and not ship.is_base else ""
        message = f"With no Sensors the rating is {ship.sensors}{arc}; one would make it {with_one}."
        yield Fault(message, (), fixes.add(ship, "S", "Add Sensors"))


@checks.warning("slag.empty-bay", "Fighter Bay, Hangar")
def empty_bay(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A bay or hangar holds something at the ship's Size."""
    for system in (ship.systems[code] for code in ship.fitted):
        if system.berths is not None and not ship.berths_of(system):
            message = f"A {system.name} holds nothing at Size {ship.size}; it needs Size {1 - system.berths}."
            yield Fault(message, targets(ship.having(system.code)))


@checks.warning("slag.harmless-weapon", "Weapon options")
def harmless_weapon(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A weapon has damage 1 or more."""
    for part in ship.parts:
        if part.system.weapon and part.box.mount != "array":
            damage = ship.damage_of(part)
            if damage is not None and damage < 1:
                yield Fault(f"This {part.system.name} has damage {damage}; it takes 1 to do harm.", targets([part]))


def _under_streamlined(ship: Ship) -> bool:
    return 0 < ship.count["SR"] < ship.streamlining_required and not ship.count["FS"]


@checks.warning("slag.streamlining", "Streamlining")
def streamlining(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship with any Streamlining has enough to enter atmosphere, or a Force Screen."""
    if _under_streamlined(ship):
        yield Fault(
            f"Size {ship.size} needs {ship.streamlining_required} Streamlining to enter atmosphere; "
            f"this ship has {ship.count['SR']}.",
            targets(ship.having("SR")),
            fixes.add(ship, "SR", "Add the missing Streamlining", _under_streamlined),
        )


@checks.warning("slag.base-scout", "Scout Sensors")
def base_scout(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A base has no Scout Sensors, which it cannot use."""
    if ship.is_base and ship.count["SS"]:
        scouts = ship.having("SS")
        message = f"Scout Sensors do nothing on a base; this one has {len(scouts)}."
        yield Fault(message, targets(scouts), fixes.change("Make them Sensors", scouts, system="S"))


@checks.warning("slag.no-lifepods", "Lifepods", to_do=True)
def no_lifepods(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A civilian ship of Size 2 or more has Lifepods."""
    if ship.design.role == "civilian" and ship.size >= 2 and not ship.count["LP"]:
        message = f"A civilian of Size {ship.size} should have Lifepods; this one has 0."
        yield Fault(message, (), fixes.add(ship, "LP", "Add Lifepods"))


@checks.warning("slag.rival-fields", "Optional Ship Systems")
def rival_fields(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has only one of Nuclear Dampers, Force Screens and an Absorption Field."""
    kinds = [code for code in ("ND", "FS", "AF") if ship.count[code]]
    if len(kinds) > 1:
        yield Fault(
            f"Only 1 of ND, FS and AF runs at a time; this ship has {listed(kinds)}.",
            targets(ship.having(*kinds)),
        )


@checks.advice("slag.free-boxes", "Setup", to_do=True)
def free_boxes(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship fills its Size, since those boxes are free."""
    if ship.free_boxes:
        boxes = counted(ship.free_boxes, "more box", "more boxes")
        yield Fault(f"Size {ship.size} has room for {boxes} at no extra cost.")


@checks.advice("slag.past-target", "Setup")
def past_target(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship is no larger than the Size that it is being built for."""
    target = ship.design.target_size
    if target is not None and ship.size > target:
        yield Fault(
            f"You are building for Size {target}, which holds {formulas.boxes_at(target)} boxes; "
            f"this ship has {len(ship.body)}.",
            ("/target_size",),
        )


@checks.advice("slag.surplus-sensors", "Sensors")
def surplus_sensors(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Every Sensors box adds to the rating."""
    count, needed = ship.count["S"], sensors_needed(ship)
    if needed < count:
        message = (
            f"This ship has {count} Sensors boxes, but {needed} would give the same rating of {ship.sensors}; "
            "the rest are spares."
        )
        yield Fault(message, targets(ship.having("S")))


def sensors_needed(ship: Ship) -> int:
    """The fewest Sensors boxes that give its rating."""
    needed = ship.count["S"]
    while needed > 1 and ship.sensors_from(Counter({**ship.count, "S": needed - 1})) == ship.sensors:
        needed -= 1
    return needed


@checks.advice("slag.surplus-ec", "Electronic Countermeasures")
def surplus_countermeasures(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has no more than the two EC that count."""
    if ship.count["EC"] > formulas.EC_LIMIT:
        yield Fault(
            f"Only {formulas.EC_LIMIT} EC count; this ship has {ship.count['EC']}.",
            targets(ship.having("EC")),
        )


@checks.advice("slag.passengers", "Cargo, Quarters")
def passengers(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A warship has no Cargo or Quarters, which do nothing in battle."""
    if ship.design.role == "warship" and (count := ship.count["C"] + ship.count["Q"]):
        yield Fault(
            f"Cargo and Quarters do nothing in battle; this warship has {count}.",
            targets(ship.having("C", "Q")),
        )


@checks.advice("slag.no-jump-drive", "Setup")
def no_jump_drive(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship of Medium or High tech has a Jump Drive, or else it must be carried."""
    if must_be_carried(ship):
        fate = "it needs a berth on a carrier or a base" if fits_a_bay(ship) else "no bay can carry it to a battle"
        yield Fault(
            f"At {ship.level.name} tech with no Jump Drive, {fate}.",
            (),
            fixes.add(ship, "JD", "Add a Jump Drive"),
        )


def fits_a_bay(ship: Ship) -> bool:
    return ship.size <= 1


def must_be_carried(ship: Ship) -> bool:
    return ship.level.jump_parsecs is not None and not ship.is_base and not ship.count["JD"]


@checks.advice("slag.antimatter-neighbour", "Antimatter drive")
def antimatter_neighbour(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """An Antimatter drive shares no edge with another, a Bridge or an inner Hull."""
    drives = [engine for engine in ship.engines if engine.code == "AM"]
    pairs = [
        (drive, near)
        for drive in drives
        for near in map(ship.at.get, edge_neighbours(drive.cell))
        if near and (near.code in ("AM", "B") or (near.code == "H" and near.layer != "external"))
    ]
    if pairs:
        names = listed(dict.fromkeys(near.system.name for _, near in pairs))
        marked = sorted({part.cell: part for pair in pairs for part in pair}.values())
        yield Fault(f"A damaged Antimatter drive explodes, and here one is next to: {names}.", targets(marked))


@checks.advice("slag.exposed-vitals", "Layering")
def exposed_vitals(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """From Size 2 up, a Hull or Bridge is on an inner layer."""
    vitals = ship.having("H", "B")
    if ship.size >= 2 and vitals and all(part.layer == "external" for part in vitals):
        message = "No Hull or Bridge is on an inner layer, where it would last longer."
        yield Fault(message, targets(vitals))
