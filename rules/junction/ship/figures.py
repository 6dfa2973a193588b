"""A ship's stat block, meters and energy budget, and its components in words."""

import math
from collections.abc import Iterator
from typing import Any

from catalog.junction.ships import COMMAND, JUMPS, MORALE, PROPELLANTS, SHIP, WEAPONS
from catalog.junction.weapons import SIZES
from rules.budget import Budget
from rules.game import Figure, Meter, Summary
from rules.junction.ship import crew, criticals, model
from rules.junction.ship.ship import Fitted, Ship
from rules.wording import counted, number

NOT_CHECKED = (
    "Ship construction limits are not checked: Hullwright has the combat rules, but not the ship construction rules. "
    "Enter the ratings that you worked out."
)
ENERGY_USES = {
    "Sensors and ECM": ("sensors", "ecm"),
    "Weapons": criticals.WEAPON_SECTIONS,
    "Drives": ("drives",),
    "Jumps": ("jump_drives",),
    "Other": ("command", "uplinks", "magazines", "others", "tanks", "power_plants"),
}


def stats(ship: Ship) -> dict[str, Any]:
    exact = ("energy_made", "acceleration", "delta_v", "sensors", "ecm", "load_price")
    whole = ("crew", "crew_needed", "morale", "repair_points")
    tables = {
        name.lower(): [
            {"from": faces[0], "to": faces[-1], "hit": hit.name, "repair": hit.repair} for faces, hit in entries
        ]
        for name, entries in criticals.tables(ship).items()
    }
    figures = {key: float(getattr(ship, key)) for key in exact} | {key: getattr(ship, key) for key in whole}
    demand = int(ship.energy_demand) if ship.energy_demand % 1 == 0 else float(ship.energy_demand)
    return {"volume": float(ship.design.volume), **figures, "energy_demand": demand, "critical_tables": tables}


def summary(ship: Ship) -> Summary:
    """Only the guided weapons have known prices, so the cost is always a floor."""
    return Summary("Ship", ship.load_price, math.ceil(ship.design.volume), partial=True)


def morale_working(ship: Ship) -> str:
    if crew.fixed_morale(ship.design.crew) is not None:
        return f"This crew stays at {ship.morale:+}, whatever the situation."
    lines = (MORALE[line] for line in crew.ticked_lines(ship.design))
    changes = "".join(f"; {line.name[0].lower()}{line.name[1:]} {line.change:+}" for line in lines)
    return f"Base {ship.design.morale:+}{changes}."


def figures(ship: Ship) -> list[Figure]:
    design, entered = ship.design, "As entered."

    def rated(label: str, name: str, figure: str, section: str) -> Figure:
        value, own = getattr(ship, name), ship.total(figure, section)
        working = f"{number(own)} of its own + {number(value - own)} from a Shipmind and stations that leave no choice."
        return Figure(label, number(value), working)

    shown = [
        Figure("Volume", number(design.volume), entered),
        Figure("Signature", f"{design.signature:,}", entered),
        Figure("Protection", f"{design.protection:,}", entered),
        Figure("Morale", f"{ship.morale:+}", morale_working(ship)),
        rated("Accel.", "acceleration", "acceleration", "drives"),
        rated("Delta-v", "delta_v", "delta_v", "tanks"),
        rated("Sensors", "sensors", "rating", "sensors"),
        rated("ECM", "ecm", "rating", "ecm"),
    ]
    if ship.shipmind:
        working = "On shots that can miss: 10%, and 5% for each point of morale above 0."
        shown.append(Figure("Shipmind", f"{ship.extra_misses}% more misses", working, False))
    if ship.load:
        shown.append(Figure("Price of guided weapons", number(ship.load_price), "The ship's own is not known.", False))
    return shown


def meters(ship: Ship) -> list[Meter]:
    shown = [
        Meter(
            "Energy", float(ship.energy_demand), float(ship.energy_made), "Everything at once, against what is made."
        ),
        Meter("Crew at posts", ship.crew_needed, ship.crew, "Command and stations, against the whole crew."),
    ]
    if hull := ship.design.volume:
        shown.append(Meter("Volume", float(ship.fitted_volume), float(hull), "The components, against the hull."))
    return shown + [
        Meter(f"{size.name} weapons", ship.loaded(key), ship.room(key), "Against the room in VLS and magazines.")
        for key, size in SIZES.items()
        if ship.loaded(key) or ship.room(key)
    ]


def energy_budget(ship: Ship) -> Budget:
    return Budget("energy", ship.energy_made, [(use, ship.energy_of(*keys)) for use, keys in ENERGY_USES.items()])


def _gun_words(gun: model.Gun) -> Iterator[str]:
    kind = WEAPONS[gun.type]
    yield f"attack {gun.attack:,}, range {gun.precision}/{gun.guaranteed}/{gun.probable}"
    if gun.special:
        yield f"{kind.special.lower()} {gun.special}{kind.suffix}"
    if gun.count > 1:
        yield f"{gun.attack * gun.count:,} together within {gun.precision}"


def brief_rating(row: Fitted) -> str:
    """The one figure that is lost with a unit of the row."""
    match unit := row.unit:
        case model.Gun():
            return f"attack {unit.attack:,}"
        case model.PowerPlant():
            return f"{unit.output:,} energy"
        case model.Drive():
            return f"acceleration {number(unit.acceleration)}"
        case model.JumpDrive() | model.Electronics():
            return f"rating {unit.rating:,}"
        case model.Tank():
            return f"delta-v {number(unit.delta_v)}"
    return ""


def rating_text(ship: Ship, row: Fitted) -> str:
    """What one unit of the row does."""
    match unit := row.unit:
        case model.Gun():
            return "; ".join(_gun_words(unit))
        case model.PowerPlant():
            return f"makes {unit.output:,} energy a turn"
        case model.Drive():
            return f"acceleration {number(unit.acceleration)}"
        case model.JumpDrive():
            slowly = f"; charges slowly on {number(unit.energy / 10)} energy" if unit.energy else ""
            spent = ship.energy_each(row)
            cheaper = f"; {number(spent)} energy with the Shipmind" if spent != unit.energy else ""
            return f"jump rating {unit.rating:,}{cheaper}; away in {counted(JUMPS[unit.type].turns, 'turn')}{slowly}"
        case model.Electronics():
            return f"rating {unit.rating:,}"
        case model.Tank():
            return f"delta-v {number(unit.delta_v)}" + "; hazardous when it leaks" * PROPELLANTS[unit.type].hazardous
        case model.Store():
            return f"holds {unit.light_room:,} light and {unit.heavy_room:,} heavy"
        case model.Catapult():
            return f"velocity {unit.velocity:,}, rate of fire {unit.rate_of_fire:,}"
        case model.CommandModule(type="shipmind"):
            return "+2 ECM, +2 sensors, +1 acceleration, and 10% off combat jumps"
        case model.CommandModule():
            module = COMMAND[unit.type]
            return f"needs {module.crew} crew" + ("" if module.military else "; runs no weapon or ECM")
    allies = math.floor(unit.volume * SHIP.allies_per_uplink_volume)
    return f"assists {counted(allies, 'ally', 'allies')}" if row.section == "uplinks" else ""
